/* A move that the generator only supposes, or spares a trial, is judged as if it were made. */
#include "game/state/position.h"
#include "support/crosscheck.h"
#include "support/grammar.h"
#include "support/support.h"

#include <stdio.h>

enum { VARIANTS = 200, PLIES = 60 };

/* It never applies, but reads more than the board, so every move in doubt must be made. */
#define IDLE_CLAUSE ", {forbid: capture, if: {move_number: {at_least: 9000}}}"

static const char *const starts[] = {
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "1r2k3/P1p2nP1/3b1q2/1N2p3/3P2n1/1Q1B4/p3RPp1/3K4 w - - 0 1"};

static gry_rules *load(const char *base, const char *clauses, const char *more) {
    char yaml[2048];
    (void)snprintf(yaml, sizeof yaml, "{extends: %s, rules: [%s%s]}", base, clauses, more);
    return gry_rules_load_string(NULL, yaml, NULL);
}

static uint64_t count_lines(gry_position *position, const char *clauses) {
    uint64_t count = 0;
    gry_error error;
    ck_assert_msg(gry_position_perft(position, 2, &count, &error) == GRY_OK, "%s: %s",
                  error.message, clauses);
    return count;
}

static void play_both(gry_position *quick, gry_position *plain, uint64_t seed,
                      const char *clauses) {
    gry_move_list moves = {0};
    for (int ply = 0; ply < PLIES; ply++) {
        char fen[GRY_FEN_CAPACITY];
        gry_position_write_fen(quick, fen, sizeof fen);
        ck_assert_msg(count_lines(quick, clauses) == count_lines(plain, clauses), "%s\n%s", fen,
                      clauses);
        if (ply % 20 == 19) {
            crosscheck_position(quick, seed, clauses);
        }
        gry_position_moves(quick, &moves, NULL);
        if (moves.count == 0) {
            break;
        }
        const gry_move move = moves.moves[test_random(&seed) % moves.count];
        gry_undo undo;
        gry_position_make(quick, move, &undo);
        gry_position_make(plain, move, &undo);
    }
    gry_move_list_release(&moves);
}

/* Clauses may clash, or leave the wrong side in check, so it invents until it has a game. */
static bool check_invention(const char *base, const char *fen, uint64_t *seed) {
    const invented_clause clauses = invent_board_clauses(seed);
    gry_rules *quick = load(base, clauses.yaml, "");
    gry_rules *plain = load(base, clauses.yaml, IDLE_CLAUSE);
    gry_position *one =
        quick && plain && quick->traits.supposes ? gry_position_new(quick, fen, NULL) : NULL;
    gry_position *other = one ? gry_position_new(plain, fen, NULL) : NULL;
    const bool is_playable = other != NULL;
    if (is_playable) {
        ck_assert(!plain->traits.supposes);
        play_both(one, other, *seed, clauses.yaml);
    }
    gry_position_free(one);
    gry_position_free(other);
    gry_rules_free(quick);
    gry_rules_free(plain);
    return is_playable;
}

START_TEST(supposed_moves_count_as_made_ones) {
    static const char *const others[] = {"capablanca", "crazyhouse", "grand", "knightmate"};
    uint64_t seed = random_mix((uint64_t)_i);
    const bool is_chess = _i % 5 != 0;
    int tries = 0;
    while (!check_invention(is_chess ? "chess" : others[_i / 5 % 4],
                            is_chess ? starts[_i % 2] : NULL, &seed)) {
        ck_assert_int_lt(++tries, 50);
    }
}
END_TEST

Suite *test_suite(void) {
    TCase *tests;
    Suite *suite = test_suite_of("supposing", &tests);
    tcase_add_loop_test(tests, supposed_moves_count_as_made_ones, 0, crosscheck_scaled(VARIANTS));
    return suite;
}
