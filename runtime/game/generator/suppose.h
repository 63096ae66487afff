/* Supposing a move: making it and its effects on the board alone, which is all that the king's
 * safety depends on in a variant that `supposes`. conditions/effects.c has the real ones, and the
 * tests hold the two to the same answers. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_SUPPOSE_H
#define GRYPHON_GAME_GENERATOR_SUPPOSE_H

#include "game/conditions/holds.h"
#include "game/conditions/verbs.h"
#include "game/generator/attacks.h"
#include "game/making/simple.h"

enum { MAX_SUPPOSED = 16 };

/* An effect's outcomes: `piece` lands on one of `as_is`, or promotes on one of `promoting`. If it
 * is GRY_EMPTY, what stands on one of `as_is` goes. */
typedef struct outcome_set {
    bitboard as_is, promoting;
    type_set promotions;
    gry_piece piece;
    gry_square lifted; /* where it comes from, or GRY_NO_SQUARE */
    bool optional;
} outcome_set;

typedef enum supposed {
    SUPPOSED_WHOLE,
    SUPPOSED_TO_CHOICE, /* with nothing left to do but one of the outcomes */
    SUPPOSED_IN_PART    /* so the move must be made in earnest */
} supposed;

typedef struct supposition {
    gry_position *position;
    gry_square from, to;
    gry_piece piece, victim;
    int32_t change_count;
    change changes[MAX_SUPPOSED];
    outcome_set outcomes;
} supposition;

/* Where the variant `supposes`. */
static bool are_kings_safe(gry_position *position, gry_side side) {
    const game_traits *traits = traits_of(position);
    const gry_side them = gry_opponent(side);
    FOR_EACH_BIT (each,
                  bits_of(&position->board.pieces[gry_piece_make(traits->sole_royal, side)])) {
        if ((traits->disarming
                 ? armed_attacker(position, each.square, them)
                 : plain_attacker(position, each.square, them, NO_BITS,
                                  occupied_bits(&position->board))) != GRY_NO_SQUARE) {
            return false;
        }
    }
    return true;
}

ALWAYS_INLINE void toggle_on_board(gry_position *position, gry_square square, gry_piece piece) {
    if (piece != GRY_EMPTY) {
        bits_toggle(&position->board.pieces[piece], bits_only(square));
        bits_toggle(&position->board.groups[tables_of(position)->group_of[piece]],
                    bits_only(square));
    }
}

/* board_put for one width, which need not find the square's word. */
ALWAYS_INLINE gry_piece put_on_board(gry_position *position, gry_square square, gry_piece piece) {
    const gry_piece old = position->board.at[square];
    toggle_on_board(position, square, old);
    toggle_on_board(position, square, piece);
    position->board.at[square] = (uint8_t)piece;
    return old;
}

ALWAYS_INLINE void suppose_piece(supposition *so, gry_square square, gry_piece piece) {
    so->changes[so->change_count++] =
        (change){(uint8_t)square, (uint8_t)put_on_board(so->position, square, piece), 0};
}

ALWAYS_INLINE bool has_room(const supposition *so, uint64_t changes) {
    return (uint64_t)so->change_count + changes <= MAX_SUPPOSED;
}

ALWAYS_INLINE bool is_sole_royal(const gry_position *position, gry_piece piece) {
    return gry_piece_type(piece) == traits_of(position)->sole_royal;
}

/* Sorts out the squares on which the piece that lands would promote. */
NEVER_INLINE supposed offer_promotions(supposition *so) {
    outcome_set *open = &so->outcomes;
    const promotion_rule *rule = &piece_spec(so->position, open->piece)->promotion;
    const gry_side side = gry_piece_side(open->piece);
    open->promotions = rule->to[side];
    open->promoting = open->as_is & bits_of(&rule->zone.of[side]);
    open->as_is &= rule->optional ? ALL_BITS : ~open->promoting;
    types_remove(&open->promotions, traits_of(so->position)->sole_royal);
    /* One promotion alone may leave no choice. */
    return types_empty(&open->promotions) || types_sole(&open->promotions) ? SUPPOSED_IN_PART
                                                                           : SUPPOSED_TO_CHOICE;
}

ALWAYS_INLINE bool promotes_on_any(const gry_position *position, gry_piece piece,
                                   bitboard squares) {
    const promotion_rule *rule = &piece_spec(position, piece)->promotion;
    return bits_any(squares & bits_of(&rule->zone.of[gry_piece_side(piece)])) &&
           !types_empty(&rule->to[gry_piece_side(piece)]);
}

/* The piece lands on one of the squares, or with GRY_EMPTY clears one. */
ALWAYS_INLINE supposed suppose_one_of(supposition *so, const clause *written, gry_piece piece,
                                      bitboard squares, gry_square lifted) {
    if (!bits_any(squares)) {
        return SUPPOSED_WHOLE;
    }
    squares = written->chooses ? squares : bits_only(bits_first(squares));
    const bool promotes =
        written->promotes && piece > GRY_WALL && promotes_on_any(so->position, piece, squares);
    if (promotes || written->optional || bits_several(squares)) {
        so->outcomes = (outcome_set){squares, NO_BITS, {{0}}, piece, lifted, written->optional};
        return promotes ? offer_promotions(so) : SUPPOSED_TO_CHOICE;
    }
    if (lifted != GRY_NO_SQUARE) {
        suppose_piece(so, lifted, GRY_EMPTY);
    }
    suppose_piece(so, bits_first(squares), piece);
    return SUPPOSED_WHOLE;
}

ALWAYS_INLINE bitboard select_empty(rule_context *at, const term *pick, bitboard also) {
    const bitboard empty = ~occupied_bits(&at->position->board) | also;
    return select_among(at, pick, empty & bits_of(&shape_of(at->position)->everywhere));
}

ALWAYS_INLINE supposed suppose_put(supposition *so, rule_context *at) {
    const clause *written = at->clause;
    const bool is_victim = written->source == PUT_VICTIM;
    const gry_piece piece = piece_to_put(at, is_victim ? so->victim : GRY_EMPTY);
    if (piece == GRY_EMPTY || is_sole_royal(so->position, piece) ||
        (is_victim && (so->victim == GRY_EMPTY || is_sole_royal(so->position, so->victim)))) {
        return SUPPOSED_WHOLE;
    }
    at->homing = piece;
    at->homing_from = so->to;
    const bitboard squares = select_empty(at, at->terms->squares, NO_BITS);
    return is_victim || written->chooses || !bits_several(squares)
               ? suppose_one_of(so, written, piece, squares, GRY_NO_SQUARE)
               : SUPPOSED_IN_PART;
}

ALWAYS_INLINE bitboard select_any_piece(rule_context *at) {
    const board *squares = &at->position->board;
    return select_among(at, at->terms->pieces,
                        side_bits(squares, GRY_WHITE) | side_bits(squares, GRY_BLACK));
}

NEVER_INLINE supposed suppose_teleport(supposition *so, rule_context *at) {
    const bitboard pieces = select_any_piece(at);
    if (bits_count(pieces) != 1) {
        return bits_any(pieces) ? SUPPOSED_IN_PART : SUPPOSED_WHOLE;
    }
    at->homing_from = bits_first(pieces);
    at->homing = so->position->board.at[at->homing_from];
    return suppose_one_of(so, at->clause, at->homing, select_empty(at, at->terms->squares, pieces),
                          at->homing_from);
}

NEVER_INLINE supposed suppose_swap(supposition *so, rule_context *at) {
    const bitboard ones = select_everywhere(at, at->terms->pieces);
    const bitboard others = select_everywhere(at, at->terms->squares);
    if (bits_any(ones) && bits_any(others)) {
        const gry_piece one = so->position->board.at[bits_first(ones)];
        const gry_piece other = so->position->board.at[bits_first(others)];
        if (one != GRY_WALL && other != GRY_WALL) {
            suppose_piece(so, bits_first(ones), other);
            suppose_piece(so, bits_first(others), one);
        }
    }
    return SUPPOSED_WHOLE;
}

/* `remove`, `convert` and `change`. */
ALWAYS_INLINE supposed suppose_replacing(supposition *so, rule_context *at) {
    const clause *written = at->clause;
    const gry_piece royal = gry_piece_make(traits_of(so->position)->sole_royal, GRY_WHITE);
    const bitboard pieces = select_any_piece(at) & ~bits_of_kind(so->position, royal);
    if (written->verb == VERB_REMOVE && written->chooses) {
        return suppose_one_of(so, written, GRY_EMPTY, pieces, GRY_NO_SQUARE);
    }
    if (has_choice(written) || !has_room(so, bits_count(pieces))) {
        return SUPPOSED_IN_PART;
    }
    FOR_EACH_BIT (each, pieces) {
        const gry_piece piece = replacement_for(at, so->position->board.at[each.square]);
        if (!is_sole_royal(so->position, piece)) {
            suppose_piece(so, each.square, piece);
        }
    }
    return SUPPOSED_WHOLE;
}

ALWAYS_INLINE bool is_supposed_on(rule_context *at) {
    const uint32_t occasions = at->clause->occasions;
    return move_is_on(at, occasions & ~(uint32_t)ON_CHECK) ||
           ((occasions & ON_CHECK) && !are_kings_safe(at->position, gry_opponent(at->side)));
}

ALWAYS_INLINE supposed suppose_effect(supposition *so, const game_rule *rule, gry_move move) {
    const clause *written = rule->config;
    rule_context at = context_of_shift(rule, so->position, so->from, so->to, so->piece, so->victim);
    at.occasions |= move_type(move) ? ON_PROMOTION : 0U;
    at.made = true;
    context_follow(&at, so->to);
    if (!binds_side(written, at.side) || !is_supposed_on(&at) ||
        !(is_always(at.terms->condition) || compiled_test_holds(&at, at.terms->condition))) {
        return SUPPOSED_WHOLE;
    }
    return !has_room(so, 2)                 ? SUPPOSED_IN_PART
           : written->verb == VERB_PUT      ? suppose_put(so, &at)
           : written->verb == VERB_TELEPORT ? suppose_teleport(so, &at)
           : written->verb == VERB_SWAP     ? suppose_swap(so, &at)
                                            : suppose_replacing(so, &at);
}

/* Whether the move can be supposed: it is plain, but for a promotion. */
ALWAYS_INLINE bool may_suppose(const gry_position *position, gry_move move) {
    return FAVOURS_SPEED && traits_of(position)->supposes && !position->work.plainly &&
           move_is_plain(move & ~((gry_move)0xFF << MOVE_TYPE_SHIFT));
}

/* Whatever it returns, only the board has changed, and suppose_no_more must follow. */
ALWAYS_INLINE supposed suppose_move(supposition *so, gry_position *position, gry_move move) {
    so->position = position;
    so->from = move_from(move);
    so->to = move_to(move);
    so->piece = position->board.at[so->from];
    so->victim = shift_on_board(position, so->from, so->to);
    so->change_count = 0;
    if (move_type(move)) {
        suppose_piece(so, so->to, gry_piece_make(move_type(move), gry_piece_side(so->piece)));
    }
    supposed reached = SUPPOSED_WHOLE;
    FOR_EACH_RULE (rule, position->rules, traits_of(position)->changing & ~position->work.idle) {
        reached = reached == SUPPOSED_WHOLE ? suppose_effect(so, rule, move) : SUPPOSED_IN_PART;
    }
    return reached;
}

ALWAYS_INLINE void suppose_no_more(const supposition *so) {
    gry_position *position = so->position;
    for (int32_t i = so->change_count - 1; i >= 0; i--) {
        put_on_board(position, so->changes[i].place, so->changes[i].old);
    }
    unshift_on_board(position, so->from, so->to, so->victim);
}

#endif
