/* The explainer and the generator agree on variants that nobody has designed. */
#include "support/boards.h"
#include "support/crosscheck.h"
#include "support/support.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { INVENTED_TYPES = 5 };

/* On a larger board, the rare moves only make the test slow. */
enum { SMALL_BOARD = 64 };

typedef struct inventor {
    uint64_t seed;
    int files, ranks;
    const test_board *board; /* NULL for a rectangle */
    char yaml[8192];
} inventor;

static int below(inventor *maker, int limit) {
    return (int)(test_random(&maker->seed) % (uint64_t)limit);
}
static bool one_in(inventor *maker, int odds) { return below(maker, odds) == 0; }

__attribute__((format(printf, 2, 3))) static void say(inventor *maker, const char *format, ...) {
    const size_t used = strlen(maker->yaml);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(maker->yaml + used, sizeof maker->yaml - used, format, arguments);
    va_end(arguments);
}

/* One of the choices between bars, once in `odds` times. */
static bool maybe(inventor *maker, int odds, const char *choices) {
    if (!one_in(maker, odds)) {
        return false;
    }
    int count = 1;
    for (const char *next = choices; *next; next++) {
        count += *next == '|';
    }
    for (int skipped = below(maker, count); skipped > 0; skipped--) {
        choices = strchr(choices, '|') + 1;
    }
    say(maker, "%.*s", (int)strcspn(choices, "|"), choices);
    return true;
}

static void invent_steps(inventor *maker) {
    if (one_in(maker, 6)) {
        say(maker, "steps: [[%d, %d], [%d, %d]]", below(maker, 5) - 2, 1 + below(maker, 2),
            1 + below(maker, 2), -below(maker, 3));
        return;
    }
    maybe(maker, 1,
          "step: [0, 1]|step: [1, 1]|step: [0, 1]|step: [1, 1]|step: [1, 2]|step: [0, 2]|"
          "step: [2, 2]|step: [1, 3]|step: [[0, 1], [1, 1]]");
}

static void invent_leg(inventor *maker, int legs_left) {
    invent_steps(maker);
    if (legs_left == 0) {
        maybe(maker, 3, ", range: 2"); /* a third long leg only makes the test slow */
    } else if (one_in(maker, 5)) {
        maybe(maker, 1,
              ", range: any, over: 1|, range: any, over: 1|, range: 4, over: 1|, range: any, over: "
              "2");
        maybe(maker, 3, ", landing: 1|, run_up: 1|, landing: [2, 3]");
        maybe(maker, 4,
              ", screen: {side: enemy}|, screen: {side: own}|, screen: {pieces: [a, b]}|"
              ", screen: {side: enemy, capture: true}");
    } else {
        maybe(maker, 2, ", range: any|, range: any|, range: 2|, range: [2, 4]");
    }
    if (legs_left == 0 || !one_in(maker, 3)) {
        maybe(maker, 3, ", only: move|, only: capture");
        return;
    }
    maybe(maker, 2, ", stop: false");
    maybe(maker, 5, ", via: capture|, via: screen|, via: [empty, capture]");
    say(maker, ", then: {");
    maybe(
        maker, 3,
        "turn: left, |turn: sideways, |turn: alternating, |turn: same, |turn: back, |turn: any, ");
    invent_leg(maker, legs_left - 1);
    say(maker, "}");
}

/* A move that looks, repeats, or measures one leg by another. */
static void invent_rare_move(inventor *maker) {
    if (maybe(maker, 4,
              "step: [1, 2], repeat: any, turn: any|step: [0, 2], repeat: [2, 3], turn: 90|"
              "step: [0, 1], stop: false, then: {step: [1, 1]}, repeat: any, over: {total: 1}|"
              "step: [1, 1], range: 2, over: 1, screen: {capture: true}, repeat: any, turn: any|"
              "step: [1, 2], range: 5, curve: {alternating: 127}|"
              "step: any, stop: false, via: screen, then: {step: same}|"
              "step: [0, 1], range: any, over: any, screen: {side: own}|"
              "step: [1, 1], range: 4, over: any, screen: {side: enemy, capture: true}")) {
        return;
    }
    invent_steps(maker);
    maybe(maker, 2, ", range: any|, range: 3|, range: any, until: edge|, range: 3, over: any");
    maybe(maker, 6, ", same_for_black: true");
    if (maybe(maker, 3, ", look_for: screen|, look_for: [empty, edge]|, look_for: capture")) {
        say(maker, ", then: {");
    } else {
        maybe(maker, 1,
              ", then: {look_for: screen, |, then: {look_for: [edge, capture], |"
              ", via: screen, then: {|, then: {from: edge, repeat: 3, |, then: {into: far half, ");
    }
    maybe(maker, 1, "step: same|step: same, range: same|step: [0, 1], range: same|step: [1, 1]");
    maybe(maker, 2, ", turn: back|, turn: [45, 90]|, turn: {except: 0}|, turn: {right: 135}");
    say(maker, "}");
}

static void invent_piece(inventor *maker, char letter) {
    say(maker, "  %c: {letter: %c", letter, letter - 'a' + 'A');
    maybe(maker, 12, ", plugin: rose|, plugin: locust");
    maybe(maker, 8,
          ", captures: [a, k]|, captures: {except: k}|, captures_own: true|, capturable: false|"
          ", on_capturing: stays|, on_capturing: dies|, on_capturing: changes-side|, region: own "
          "half");
    maybe(maker, letter == 'a' ? 2 : 1000000,
          ", promotes: [b, c]|, promotes: {to: b, zone: far half, optional: true}");
    say(maker, ", moves: [");
    for (int rules = 1 + below(maker, 3); rules > 0; rules--) {
        say(maker, "{");
        maybe(maker, 8, "first: true, |from: own half, |into: far half, |victims: [b, k], ");
        if (maker->files * maker->ranks <= SMALL_BOARD && one_in(maker, 3)) {
            invent_rare_move(maker);
        } else if (
            !maybe(maker, 12,
                   "step: [1, 1], range: any, curve: alternating|step: [1, 2], range: any, curve: "
                   "circling|"
                   "step: [0, 1], range: 3, rifle: true|step: [0, 1], range: [2, 3], only: move, "
                   "en_passant: grants|"
                   "step: [1, 1], en_passant: takes|step: [1, 2], directions: [forward, left]")) {
            invent_leg(maker, 2);
        }
        say(maker, rules > 1 ? "}, " : "}");
    }
    say(maker, "]}\n");
}

static void invent_start(inventor *maker) {
    const int squares = maker->files * maker->ranks;
    char board[GRY_MAX_SQUARES] = {0};
    for (int count = 2 + below(maker, 8); count > 0; count--) {
        const char letter = (char)('a' + (one_in(maker, 3) ? 0 : below(maker, INVENTED_TYPES)));
        board[below(maker, squares)] = letter;
        board[below(maker, squares)] = (char)(letter - 'a' + 'A');
        board[below(maker, squares)] = one_in(maker, 8) ? '*' : '\0';
    }
    board[below(maker, squares / 2)] = 'k';
    board[squares / 2 + below(maker, squares / 2)] = 'K';
    say(maker, "start: \"");
    int empty = 0;
    for (int square = 0; square < squares; square++) {
        const bool last_of_rank = (square + 1) % maker->files == 0;
        empty += !board[square];
        if (empty > 0 && (board[square] || last_of_rank)) {
            say(maker, "%d", empty);
            empty = 0;
        }
        say(maker, "%.1s%s", &board[square], last_of_rank && square + 1 < squares ? "/" : "");
    }
    say(maker, " w - - 0 1\"\n");
}

/* The board's own array, with an invented piece for each man but the kings. */
static void use_other_board(inventor *maker) {
    maker->files = maker->ranks = strstr(maker->board->keys, "side=7") ? 13 : 8;
    say(maker, "name: invented\n%sboard: {", maker->board->more);
    for (const char *at = maker->board->keys; *at; at++) {
        say(maker, *at == '=' ? ": " : *at == ';' ? "," : "%c", *at);
    }
    say(maker, "}\nstart: ");
    for (const char *at = maker->board->pieces; *at; at++) {
        const char *man = strchr("PNBRQpnbrq", *at);
        say(maker, "%c", man ? (*man < 'a' ? 'A' : 'a') + below(maker, INVENTED_TYPES) : *at);
    }
    say(maker, " w - - 0 1\n");
}

static void invent_rectangle(inventor *maker) {
    maker->files = one_in(maker, 6) ? 16 : 2 + below(maker, 13);
    maker->ranks = maker->files == 16 ? 16 : 4 + below(maker, 9);
    say(maker, "name: invented\nboard: {files: %d, ranks: %d%s%s}\n", maker->files, maker->ranks,
        one_in(maker, 4) ? ", wrap: files" : "", one_in(maker, 8) ? ", stops_riders: rank 3" : "");
    invent_start(maker);
}

static void invent_variant(inventor *maker) {
    maker->yaml[0] = '\0';
    (maker->board ? use_other_board : invent_rectangle)(maker);
    maybe(maker, 4,
          "hands: {captures: true}\ndrops: true\n|captures: {explode: true}\n|captures: {forced: "
          "true}\n|"
          "stranding: forbidden\n|passing: when-stuck\n|check: {giving: forbidden}\n|"
          "check: {last_royals: {pieces: e, at_most: any}}\n|check: {last_royals: {pieces: a, "
          "duple: true}}\n");
    say(maker, "pieces:\n  k: {letter: K, royal: true, ");
    maybe(maker, 1,
          "like: king}\n|like: king}\n|like: [king, knight]}\n|like: [wazir, bishop]}\n|like: "
          "[king, horse]}\n|"
          "like: [king, grasshopper]}\n");
    for (int type = 0; type < INVENTED_TYPES; type++) {
        invent_piece(maker, (char)('a' + type));
    }
}

/* Chance also makes starts with the wrong side in check, moves with too many paths, and keys
 * that contradict each other. */
static bool is_fair_refusal(const gry_error *error) {
    return strstr(error->message, "is in check") || strstr(error->message, "too many paths") ||
           strstr(error->message, "has no meaning") || strstr(error->message, "between layers");
}

static void check_invention(int number, const test_board *board) {
    inventor maker = {.seed = (uint64_t)number * 1000003, .board = board};
    gry_rules *rules = NULL;
    while (!rules) {
        gry_error error;
        invent_variant(&maker);
        rules = gry_rules_load_string(NULL, maker.yaml, &error);
        ck_assert_msg(rules || is_fair_refusal(&error), "%u:%u: %s\n%.3000s", error.line,
                      error.column, error.message, maker.yaml);
    }
    crosscheck_games(rules, maker.seed, 12, maker.yaml);
    gry_rules_free(rules);
}

START_TEST(invented_variants_agree) { check_invention(_i, NULL); }
END_TEST

START_TEST(so_do_those_on_other_boards) {
    check_invention(_i, &test_boards[_i % TEST_BOARD_COUNT]);
}
END_TEST

/* A collected piece that moves only past others is not stranded. */
START_TEST(a_piece_that_needs_another_can_move_again) {
    gry_rules *rules = gry_rules_load_string(
        NULL,
        "{extends: chess, stranding: forbidden, pieces: {knight: {moves: "
        "[{step: [0, 1], look_for: capture, then: {step: [0, 1], range: same}}]}}}",
        NULL);
    ck_assert_ptr_nonnull(rules);
    gry_position *position = test_position(rules, "7k/8/8/3p4/3N4/8/8/K7 w - - 0 1");
    uint64_t count = 0;
    gry_position_count_moves(position, &count, NULL);
    ck_assert_uint_eq(count, 3 + 1); /* the king's moves, and Nxd5 */
    gry_position_free(position);
    gry_rules_free(rules);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests;
    Suite *suite = test_suite_of("invented", &tests);
    tcase_add_loop_test(tests, invented_variants_agree, 0, crosscheck_scaled(150));
    tcase_add_loop_test(tests, so_do_those_on_other_boards, 0,
                        crosscheck_scaled(3 * TEST_BOARD_COUNT));
    tcase_add_test(tests, a_piece_that_needs_another_can_move_again);
    return suite;
}
