/* The generator's way with compiled picks and tests: on sets of squares, from the pieces' tables.
 * For one width: see bitboard.h. */
#ifndef GRYPHON_GAME_CONDITIONS_SELECT_H
#define GRYPHON_GAME_CONDITIONS_SELECT_H

#include "game/conditions/relate.h"
#include "game/threats/royals.h"

/* Each gives those of `among` that one kind of pick holds. */
typedef bitboard selector(rule_context *at, const term *pick, bitboard among);
static selector *const selectors[TERM_KINDS];

ALWAYS_INLINE bitboard select_among(rule_context *at, const term *pick, bitboard among) {
    return selectors[pick->kind](at, pick, among);
}

ALWAYS_INLINE bitboard select_everywhere(rule_context *at, const term *pick) {
    return select_among(at, pick, bits_of(&shape_of(at->position)->everywhere));
}

static bitboard select_all_of(rule_context *at, const term *pick, bitboard among) {
    for (const term *part = pick->parts; part && bits_any(among); part = part->next) {
        among = select_among(at, part, among);
    }
    return among;
}

static bitboard select_any_of(rule_context *at, const term *pick, bitboard among) {
    bitboard left = among;
    for (const term *part = pick->parts; part && bits_any(left); part = part->next) {
        left &= ~select_among(at, part, left);
    }
    return among & ~left;
}

static bitboard select_not(rule_context *at, const term *pick, bitboard among) {
    return among & ~select_among(at, pick->parts, among);
}

static bitboard select_region(rule_context *at, const term *pick, bitboard among) {
    return among & bits_of(&pick->squares.of[at->side]);
}

static bitboard select_pieces(rule_context *at, const term *pick, bitboard among) {
    const gry_position *position = at->position;
    among &= (sides_have(pick->bits, GRY_WHITE, at->side) ? side_bits(&position->board, GRY_WHITE)
                                                          : NO_BITS) |
             (sides_have(pick->bits, GRY_BLACK, at->side) ? side_bits(&position->board, GRY_BLACK)
                                                          : NO_BITS);
    if (pick->sole_type) {
        return among & bits_of_kind(position, gry_piece_make(pick->sole_type, GRY_WHITE));
    }
    if (types_are_all(&pick->types)) {
        return among;
    }
    bitboard found = NO_BITS;
    for (int32_t word = 0; word < TYPE_WORDS; word++) {
        for (uint64_t rest = pick->types.words[word]; rest; rest &= rest - 1) {
            const gry_type type = word * 64 + __builtin_ctzll(rest);
            if (type > position->rules->spec.type_count) {
                break;
            }
            found |= bits_of_kind(position, gry_piece_make(type, GRY_WHITE));
        }
    }
    return found & among;
}

static bitboard select_vacant(rule_context *at, const term *pick, bitboard among) {
    const board *squares = &at->position->board;
    return among & (pick->kind == PICK_WALL ? bits_of(&squares->pieces[GRY_WALL])
                                            : ~occupied_bits(squares));
}

NEVER_INLINE bitboard royals_of_either_side(const gry_position *position) {
    const royal_squares white = royals_find(position, GRY_WHITE);
    const royal_squares black = royals_find(position, GRY_BLACK);
    return bits_of(&white.each) | bits_of(&black.each);
}

static bitboard select_royal(rule_context *at, MAYBE_UNUSED const term *pick, bitboard among) {
    const gry_type sole = traits_of(at->position)->sole_royal;
    return among & (sole ? bits_of_kind(at->position, gry_piece_make(sole, GRY_WHITE))
                         : royals_of_either_side(at->position));
}

static bitboard select_marked(rule_context *at, const term *pick, bitboard among) {
    const gry_position *position = at->position;
    among &= side_bits(&position->board, GRY_WHITE) | side_bits(&position->board, GRY_BLACK);
    if (pick->kind != PICK_COUNTER) {
        return among &
               bits_of(pick->kind == PICK_UNMOVED ? &position->unmoved : &position->promoted);
    }
    FOR_EACH_BIT (each, among) {
        const int32_t count = counter_in_marks(pick->counter, position->counters[each.square]);
        among &= is_within(pick, count) ? ALL_BITS : ~bits_only(each.square);
    }
    return among;
}

static bitboard select_same_kind(rule_context *at, MAYBE_UNUSED const term *pick, bitboard among) {
    return among & bits_of_kind(at->position, at->subject);
}

static bitboard select_square(rule_context *at, const term *pick, bitboard among) {
    return among & bits_if_any(context_square(at, pick->kind));
}

/* Each kind of piece among the candidates gives `kind: same` another meaning. */
NEVER_INLINE bitboard relate_each_kind(rule_context *at, const term *relation, bitboard among) {
    const board *squares = &at->position->board;
    const gry_piece subject = at->subject;
    const bitboard pieces = side_bits(squares, GRY_WHITE) | side_bits(squares, GRY_BLACK);
    bitboard found = NO_BITS;
    while (bits_any(among)) {
        at->subject = squares->at[bits_first(among)];
        const bitboard alike =
            among & (at->subject > GRY_WALL ? bits_of(&squares->pieces[at->subject]) : ~pieces);
        found |= relate(at, relation, alike, select_everywhere(at, relation->parts));
        among &= ~alike;
    }
    at->subject = subject;
    return found;
}

static bitboard select_related(rule_context *at, const term *relation, bitboard among) {
    if (!bits_any(among) || !position_spend(at->position)) {
        return NO_BITS;
    }
    return relation->parts->needs & NEEDS_SUBJECT
               ? relate_each_kind(at, relation, among)
               : relate(at, relation, among, select_everywhere(at, relation->parts));
}

/* A test that `is_of_mover` holds of the squares that its pick holds. */
static bitboard select_tested(rule_context *at, const term *test, bitboard among) {
    return select_among(at, test->parts, among);
}

static selector *const selectors[TERM_KINDS] = {[TERM_ALL_OF] = select_all_of,
                                                [TERM_ANY_OF] = select_any_of,
                                                [TERM_NOT] = select_not,
                                                [PICK_REGION] = select_region,
                                                [PICK_PIECES] = select_pieces,
                                                [PICK_EMPTY] = select_vacant,
                                                [PICK_WALL] = select_vacant,
                                                [PICK_ROYAL] = select_royal,
                                                [PICK_UNMOVED] = select_marked,
                                                [PICK_PROMOTED] = select_marked,
                                                [PICK_COUNTER] = select_marked,
                                                [PICK_SAME_KIND] = select_same_kind,
                                                [PICK_MOVER... PICK_LAST_VICTIM] = select_square,
                                                [PICK_ATTACKED_BY... PICK_SAME_CELL_AS] =
                                                    select_related,
                                                [TEST_MOVER] = select_tested,
                                                [TEST_ORIGIN] = select_tested};

static void select_squares(rule_context *at, const term *pick, const square_set *among,
                           square_set *found) {
    *found = bits_to_set(select_among(at, pick, bits_of(among)));
}

ALWAYS_INLINE bool selects(rule_context *at, const term *pick, gry_square square) {
    return square != GRY_NO_SQUARE && bits_any(select_among(at, pick, bits_only(square)));
}

ALWAYS_INLINE bool selects_piece(rule_context *at, const term *pick, gry_square square,
                                 gry_piece piece) {
    return square == GRY_NO_SQUARE || at->position->board.at[square] == piece
               ? selects(at, pick, square)
               : absent_piece_is(at, pick, square, piece);
}

static bool compiled_test_holds(rule_context *at, const term *test) {
    switch (test->kind) {
    case TERM_ALL_OF:
    case TERM_ANY_OF:
        FOR_EACH_PART (part, test) {
            if (compiled_test_holds(at, part) == (test->kind == TERM_ANY_OF)) {
                return test->kind == TERM_ANY_OF;
            }
        }
        return test->kind == TERM_ALL_OF;
    case TERM_NOT:
        return !compiled_test_holds(at, test->parts);
    case TEST_MOVER:
        return selects_piece(at, test->parts, at->mover, at->piece);
    case TEST_ORIGIN:
    case TEST_TARGET:
        return selects(at, test->parts, test->kind == TEST_ORIGIN ? at->origin : at->target);
    case TEST_VICTIM:
        return selects_piece(at, test->parts, at->victim_square, at->victim);
    case TEST_COUNT:
        return is_within(test, (int32_t)bits_count(select_everywhere(at, test->parts)));
    default:
        return test_interpret(at, test);
    }
}

#endif
