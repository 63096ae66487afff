/* The safe outcomes of a move whose effect may leave a choice. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_OUTCOMES_H
#define GRYPHON_GAME_GENERATOR_OUTCOMES_H

#include "game/conditions/choices.h"
#include "game/generator/harmless.h"
#include "game/generator/tally.h"
#include "game/generator/trial.h"

NEVER_INLINE bitboard unsafe_outcomes(gry_position *position, gry_piece piece, bitboard squares) {
    FOR_EACH_BIT (each, squares) {
        const gry_piece old = put_on_board(position, each.square, piece);
        squares &= are_kings_safe(position, turn_of(position)) ? ~bits_only(each.square) : ALL_BITS;
        put_on_board(position, each.square, old);
    }
    return squares;
}

/* The one king, if it is safe and no rule can disarm or arm an attacker; else GRY_NO_SQUARE. */
ALWAYS_INLINE gry_square safe_king(const movegen *gen, bool is_safe_now) {
    return is_safe_now && !gen->rules->traits.disarming ? lone_king(gen->position, gen->us)
                                                        : GRY_NO_SQUARE;
}

/* Those of the squares on which the king stays safe once they hold `piece`, which may be GRY_EMPTY.
 * `king` is from safe_king: only a new attacker or a lost shield can then harm it. */
ALWAYS_INLINE bitboard safe_outcomes(const movegen *gen, gry_piece piece, bitboard squares,
                                     gry_square king) {
    gry_position *position = gen->position;
    bitboard doubtful = squares;
    if (king != GRY_NO_SQUARE && !is_sole_royal(position, piece)) {
        doubtful &= piece == GRY_EMPTY ? paths_towards(position, king, gry_opponent(gen->us))
                                       : threatening_squares(gen, piece, king);
    }
    return bits_any(doubtful) ? squares & ~unsafe_outcomes(position, piece, doubtful) : squares;
}

ALWAYS_INLINE void emit_landings(movegen *gen, gry_move move, gry_piece piece, bitboard squares,
                                 gry_square king) {
    gen->count += emit_scaled(gen->position, gen->list, move_with_extra(move, 0, piece),
                              (gry_move)1 << MOVE_EXTRA_SQUARE_SHIFT,
                              safe_outcomes(gen, piece, squares, king));
}

/* With the move supposed as far as its choice. */
NEVER_INLINE void emit_choices(movegen *gen, gry_move move, const outcome_set *open,
                               bool is_safe_now) {
    gry_position *position = gen->position;
    if (open->piece == GRY_EMPTY) {
        FOR_EACH_BIT (each,
                      safe_outcomes(gen, GRY_EMPTY, open->as_is, safe_king(gen, is_safe_now))) {
            emit_one(gen, move_with_extra(move, each.square, position->board.at[each.square]));
        }
        return;
    }
    if (open->lifted != GRY_NO_SQUARE) {
        put_on_board(position, open->lifted, GRY_EMPTY);
        is_safe_now = are_kings_safe(position, gen->us);
    }
    const gry_square king = safe_king(gen, is_safe_now);
    if (bits_any(open->as_is)) {
        emit_landings(gen, move, open->piece, open->as_is, king);
    }
    FOR_EACH_TYPE (type, &open->promotions) {
        emit_landings(gen, move, gry_piece_make(type, gry_piece_side(open->piece)), open->promoting,
                      king);
    }
    if (open->lifted != GRY_NO_SQUARE) {
        put_on_board(position, open->lifted, open->piece);
    }
}

NEVER_INLINE void emit_outcomes_made(movegen *gen, gry_move move) {
    gry_position *position = gen->position;
    gry_move_list *list = gen->list ? gen->list : &position->work.spare;
    const size_t first = list->count;
    choices_add(position, list, move);
    KEEP_MOVES(list, first, outcome, is_safe_once_made(position, outcome));
    if (!gen->list) {
        gen->count += list->count - first;
        list->count = first;
    }
}

NEVER_INLINE void emit_outcomes(movegen *gen, gry_move move) {
    supposition so;
    supposed reached = SUPPOSED_IN_PART;
    if (may_suppose(gen->position, move)) {
        reached = suppose_move(&so, gen->position, move);
        const bool is_known =
            so.change_count == 0 && bits_have(targets_safe_by_masks(gen, so.from), so.to);
        const bool safe =
            reached != SUPPOSED_IN_PART && (is_known || are_kings_safe(gen->position, gen->us));
        if (safe && (reached == SUPPOSED_WHOLE || so.outcomes.optional)) {
            emit_one(gen, move);
        }
        if (reached == SUPPOSED_TO_CHOICE) {
            emit_choices(gen, move, &so.outcomes, safe);
        }
        suppose_no_more(&so);
    }
    if (reached == SUPPOSED_IN_PART) {
        emit_outcomes_made(gen, move);
    }
}

#endif
