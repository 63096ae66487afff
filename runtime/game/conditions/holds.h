/* The generator's way with compiled tests. For one width: see bitboard.h. */
#ifndef GRYPHON_GAME_CONDITIONS_HOLDS_H
#define GRYPHON_GAME_CONDITIONS_HOLDS_H

#include "game/conditions/select.h"

ALWAYS_INLINE bool selects(rule_context *at, const term *pick, gry_square square) {
    return square != GRY_NO_SQUARE && bits_any(select_among(at, pick, bits_only(square)));
}

ALWAYS_INLINE bool selects_piece(rule_context *at, const term *pick, gry_square square,
                                 gry_piece piece) {
    return square == GRY_NO_SQUARE || at->position->board.at[square] == piece
               ? selects(at, pick, square)
               : absent_piece_is(at, pick, square, piece);
}

/* Each tells whether one kind of test holds. */
typedef bool tester(rule_context *at, const term *test);
static tester *const testers[TERM_KINDS];

ALWAYS_INLINE bool compiled_test_holds(rule_context *at, const term *test) {
    const bool is_negated = test->kind == TERM_NOT;
    test = is_negated ? test->parts : test;
    return testers[test->kind](at, test) != is_negated;
}

static bool test_joined(rule_context *at, const term *test) {
    FOR_EACH_PART (part, test) {
        if (compiled_test_holds(at, part) == (test->kind == TERM_ANY_OF)) {
            return test->kind == TERM_ANY_OF;
        }
    }
    return test->kind == TERM_ALL_OF;
}

static bool test_mover(rule_context *at, const term *test) {
    return selects_piece(at, test->parts, at->mover, at->piece);
}

static bool test_victim(rule_context *at, const term *test) {
    return selects_piece(at, test->parts, at->victim_square, at->victim);
}

static bool test_square(rule_context *at, const term *test) {
    return selects(at, test->parts, test->kind == TEST_ORIGIN ? at->origin : at->target);
}

static bool test_count(rule_context *at, const term *test) {
    return is_within(test, (int32_t)bits_count(select_everywhere(at, test->parts)));
}

static bool test_move(rule_context *at, const term *test) { return move_is_on(at, test->bits); }

static bool test_any_kind(rule_context *at, const term *test) {
    return compiled_test_holds(at, test);
}

static tester *const testers[TERM_KINDS] = {[TERM_ALL_OF... TERM_ANY_OF] = test_joined,
                                            [TERM_NOT] = test_any_kind,
                                            [TEST_MOVER] = test_mover,
                                            [TEST_ORIGIN... TEST_TARGET] = test_square,
                                            [TEST_VICTIM] = test_victim,
                                            [TEST_COUNT] = test_count,
                                            [TEST_MOVE] = test_move,
                                            [TEST_LAST_MOVE... TERM_KINDS - 1] = test_interpret};

#endif
