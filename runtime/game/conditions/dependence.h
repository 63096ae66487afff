/* Which moves could change whether a clause that keeps to the board forbids a capture of the king.
 * They are plain moves by the king's side that leave the king and the captor where they are. Every
 * piece only leaps and slides. For one width: see bitboard.h. */
#ifndef GRYPHON_GAME_CONDITIONS_DEPENDENCE_H
#define GRYPHON_GAME_CONDITIONS_DEPENDENCE_H

#include "game/conditions/select.h"
#include "game/conditions/verbs.h"

/* Only a move from one of `from`, or to one of `to`, can. */
typedef struct dependence {
    bitboard from, to;
} dependence;

ALWAYS_INLINE void depend_on_squares(dependence *on, bitboard squares) {
    on->from |= squares;
    on->to |= squares;
}

/* The captor's side's can only be taken, and the king's can only move. */
ALWAYS_INLINE void depend_on_pieces(const rule_context *at, dependence *on, bitboard pieces) {
    const bitboard captors = side_bits(&at->position->board, at->side);
    on->from |= pieces & ~captors;
    on->to |= pieces & captors;
}

ALWAYS_INLINE void depend_on_paths(const rule_context *at, dependence *on, bitboard pieces,
                                   gry_square square) {
    FOR_EACH_BIT (each, pieces) {
        if (entry_has(mover_on(at->position, each.square)->origins, square, each.square)) {
            depend_on_squares(on, segment(shape_of(at->position), each.square, square) &
                                      ~bits_only(square));
        }
    }
}

/* Where the relation has no upper bound: as many of `others` that see the square as it asks for, or
 * else none. It holds for as long as they do. */
ALWAYS_INLINE bitboard find_witnesses(const gry_position *position, const term *relation,
                                      gry_square square, bitboard others) {
    bitboard found = NO_BITS;
    FOR_EACH_BIT (each, relation->most == INT32_MAX ? others : NO_BITS) {
        found |= regular_sees(position, mover_on(position, each.square), each.square, square)
                     ? bits_only(each.square)
                     : NO_BITS;
        if (bits_count(found) >= (uint64_t)relation->least) {
            return found;
        }
    }
    return NO_BITS;
}

/* For the square of the king or of the captor, and a pick of pieces. */
static void depend_on_sight(rule_context *at, dependence *on, const term *relation,
                            gry_square square) {
    gry_position *position = at->position;
    if (relation->kind == PICK_ATTACKS) {
        depend_on_squares(on,
                          sight_of(position, position->board.at[square], square, false, ALL_BITS));
        return;
    }
    const bitboard others =
        counted_observers(at, relation, square, select_pieces(at, relation->parts, ALL_BITS));
    const bitboard near = others & possible_observers(position, square);
    const bitboard witnesses = find_witnesses(position, relation, square, near);
    const bitboard may_come = others & ~side_bits(&position->board, at->side);
    depend_on_pieces(at, on, bits_any(witnesses) ? witnesses : near | may_come);
    depend_on_paths(at, on, bits_any(witnesses) ? witnesses : near, square);
}

static void depend_on_pick(rule_context *at, dependence *on, const term *pick, bitboard among);

/* A part matters only on the squares that the fixed parts, and those before it, leave open. */
static void depend_on_parts(rule_context *at, dependence *on, const term *whole, bitboard among) {
    FOR_EACH_PART (part, whole) {
        among = whole->kind == TERM_ALL_OF && is_fixed_by_move(part) ? select_among(at, part, among)
                                                                     : among;
    }
    FOR_EACH_PART (part, whole) {
        depend_on_pick(at, on, part, among);
        const bitboard held = part->next ? select_among(at, part, among) : NO_BITS;
        among &= whole->kind == TERM_ANY_OF ? ~held : held;
    }
}

static void depend_on_pick(rule_context *at, dependence *on, const term *pick, bitboard among) {
    const bitboard changeable = among & ~bits_only(at->origin) & ~bits_only(at->target);
    if (!bits_any(among) || is_fixed_by_move(pick)) {
        return;
    }
    if (pick->kind <= TERM_NOT) {
        depend_on_parts(at, on, pick, among);
    } else if (!is_relation(pick->kind)) {
        depend_on_squares(on, changeable);
    } else if (pick->kind <= PICK_ATTACKS && pick->parts->kind == PICK_PIECES &&
               pick->as.source == KIND_UNCHANGED && !bits_any(changeable)) {
        FOR_EACH_BIT (each, among) {
            depend_on_sight(at, on, pick, each.square);
        }
    } else {
        depend_on_squares(on, ALL_BITS);
    }
}

/* Any other test is of the capture itself. */
static void depend_on_test(rule_context *at, dependence *on, const term *test) {
    if (test->kind <= TERM_NOT) {
        FOR_EACH_PART (part, test) {
            depend_on_test(at, on, part);
        }
    } else if (test->kind == TEST_COUNT) {
        depend_on_pick(at, on, test->parts, bits_of(&shape_of(at->position)->everywhere));
    } else if (test->kind < TEST_COUNT) {
        depend_on_pick(at, on, test->parts,
                       bits_only(test->kind <= TEST_ORIGIN ? at->origin : at->target));
    }
}

#endif
