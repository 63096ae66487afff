/* Any mix of mechanisms, plugins and pieces gives sound games. */
#include "game/threats/royals.h"
#include "support/crosscheck.h"
#include "support/mixer.h"
#include "support/support.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MIXES = 150, LONGEST_GAME = 120, MOST_TEXTS = 24 };

typedef struct mixed_game {
    mix variant;
    const test_board *board; /* NULL for a rectangle */
    gry_rules *rules;
    char *description;
    gry_game *game;
    gry_position *position;
    gry_move_list moves;
    uint64_t seed;
} mixed_game;

static void require(const mixed_game *play, bool holds, const char *what, const char *detail) {
    if (!holds) {
        char fen[GRY_FEN_CAPACITY];
        gry_position_write_fen(play->position, fen, sizeof fen);
        ck_abort_msg("%s: %.1500s\nin %.400s\n%.1800s", what, detail, fen, play->variant.yaml);
    }
}

static bool is_described(const mixed_game *play, const char *words) {
    return strstr(play->description, words) != NULL;
}

/* A text that reads back as its move is no other move's. */
static void check_texts(mixed_game *play) {
    const size_t stride = 1 + play->moves.count / MOST_TEXTS;
    require(play, test_list_is_written_alike(play->position, &play->moves, stride),
            "the list is not written as its moves are", "");
    for (size_t i = test_random(&play->seed) % stride; i < play->moves.count; i += stride) {
        for (gry_notation style = GRY_NOTATION_UCI; style <= GRY_NOTATION_SAN; style++) {
            char text[GRY_MOVE_CAPACITY];
            gry_move read = 0;
            gry_move_write(play->position, play->moves.moves[i], style, text, sizeof text);
            gry_move_parse(play->position, text, &read, NULL);
            require(play, read == play->moves.moves[i], "a move does not read back", text);
        }
    }
}

static void check_fen(const mixed_game *play) {
    char fen[GRY_FEN_CAPACITY];
    gry_error error = {0};
    gry_position_write_fen(play->position, fen, sizeof fen);
    gry_position *afresh = gry_position_new(play->rules, fen, &error);
    require(play, afresh && gry_position_hash(afresh) == gry_position_hash(play->position),
            "the FEN does not read back", error.message);
    gry_position_free(afresh);
}

static void check_castling_sentence(const mixed_game *play) {
    for (int32_t wing = 0; wing < 2; wing++) {
        const gry_square file = wing * (gry_rules_files(play->rules) - 1);
        const gry_move_parts asked = gry_parts_make(GRY_MOVE_CASTLING, GRY_NO_SQUARE, file);
        gry_error error = {0};
        const gry_code code = gry_position_explain(play->position, &asked, NULL, &error);
        if (code == GRY_OK && is_described(play, "The first may not leave")) {
            require(play, !gry_position_in_check(play->position) || !play->rules->traits.sole_royal,
                    "castling leaves a check", "");
        } else if (code == GRY_CASTLING && strstr(error.message, "would cross")) {
            require(play, is_described(play, "may not leave, cross"), "not described",
                    error.message);
        }
    }
}

/* The word for what a result means to a side. */
static const char *fate_of(gry_result result, gry_side side) {
    return result == GRY_DRAWN ? "draws" : result == gry_win_for(side) ? "wins" : "loses";
}

static void check_ending_is_described(const mixed_game *play, gry_outcome outcome) {
    static const char *const sentences[][2] = {
        {"check-count", "wins by giving"},   {"explosion", "explodes the enemy"},
        {"extinction", " when it "},         {"goal", "wins by bringing"},
        {"repetition", "repeated position"}, {"move-limit", "With no capture"},
        {"passes", "Two passes in a row"}};
    const char *how = outcome.termination;
    for (size_t i = 0; i < sizeof sentences / sizeof *sentences; i++) {
        require(play, strcmp(how, sentences[i][0]) != 0 || is_described(play, sentences[i][1]),
                "an ending is not described", how);
    }
    if (strcmp(how, "insufficient-material") == 0) {
        require(play, is_described(play, "is drawn when") || is_described(play, "evens the count"),
                "an ending is not described", how);
    }
    const bool draws_win = is_described(play, "Every draw counts as");
    require(play, !draws_win || outcome.result != GRY_DRAWN, "a draw does not count", how);
    const bool mate = strcmp(how, "checkmate") == 0;
    if (mate || (strcmp(how, "stalemate") == 0 && !draws_win && !is_described(play, "fewer"))) {
        char sentence[64];
        (void)snprintf(sentence, sizeof sentence, " %s %s.",
                       mate                             ? "checkmated"
                       : play->rules->traits.has_royals ? "stalemated"
                                                        : "no move",
                       fate_of(outcome.result, gry_position_turn(play->position)));
        require(play, is_described(play, sentence), "an ending is described otherwise", sentence);
    }
}

static void check_endings(const mixed_game *play) {
    gry_outcome outcome;
    gry_error error;
    require(play, gry_game_outcome(play->game, &outcome, &error) == GRY_OK, "no outcome",
            error.message);
    if (outcome.result != GRY_ONGOING) {
        check_ending_is_described(play, outcome);
        /* A royal is lost only to an explosion, to a rule that lets a check stand, or with the
         * spare ones that kept it from being royal. */
        require(play,
                strcmp(outcome.termination, "royal-captured") != 0 ||
                    is_described(play, "bikjang") || is_described(play, "Check applies to"),
                "a royal was taken", "");
        return;
    }
    const bool checked_out = gry_position_checks_left(play->position, GRY_WHITE) == 0 ||
                             gry_position_checks_left(play->position, GRY_BLACK) == 0;
    const bool idle =
        is_described(play, "a claim after 3 moves") && gry_position_clock(play->position) >= 6;
    require(play, play->moves.count > 0 && !checked_out && !idle, "the game should be over", "");
}

/* Whatever describe says of dead material must hold at least of two lone kings. */
static void check_dead_material_sentence(mixed_game *play) {
    const int32_t files = gry_rules_files(play->rules);
    char fen[256];
    size_t used = (size_t)snprintf(fen, sizeof fen, "k%d", files - 1);
    for (int32_t rank = gry_rules_ranks(play->rules) - 2; rank > 0; rank--) {
        used += (size_t)snprintf(fen + used, sizeof fen - used, "/%d", files);
    }
    (void)snprintf(fen + used, sizeof fen - used, "/2K%d w", files - 3);
    gry_position *bare = gry_position_new(play->rules, fen, NULL);
    gry_outcome outcome = {0};
    if (bare && is_described(play, "The game is drawn when")) {
        gry_position_outcome(bare, &outcome, NULL);
        require(play, outcome.result != GRY_ONGOING, "lone kings play on", fen);
    }
    gry_position_free(bare);
}

static bool write_to_stream(void *stream, const char *text, size_t length) {
    return fwrite(text, 1, length, stream) == length;
}

static void check_game_reads_back(const mixed_game *play) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    gry_game_write_pgn(play->game, NULL, 0, write_to_stream, stream, NULL);
    fclose(stream);
    gry_reader *reader = gry_reader_new_text(text, length, GRY_FORMAT_PGN, NULL);
    gry_referee *referee = gry_referee_new(NULL, play->rules, 0, NULL);
    const gry_record *record = NULL;
    const gry_verdict *verdict = NULL;
    gry_reader_next(reader, &record, NULL);
    gry_referee_judge(referee, record, &verdict, NULL);
    require(play, verdict && !verdict->error,
            verdict && verdict->error ? verdict->error->message : "no verdict", text);
    require(play,
            gry_position_hash(gry_game_position(verdict->game)) ==
                gry_position_hash(play->position),
            "the game reads back as another", text);
    gry_referee_free(referee);
    gry_reader_free(reader);
    free(text);
}

/* The explainer tries each wall, each whole turn, every move for the best, and each loan. */
static int cost_of_a_position(const gry_rules *rules) {
    if (rules->spec.turns.safe_at_end || rules->spec.walls.placing || rules->having.measure) {
        return 8;
    }
    return rules->having.grant ? 3 : 1;
}

static void play_game(mixed_game *play) {
    play->game = test_game(play->rules, NULL);
    play->position = gry_game_position(play->game);
    check_dead_material_sentence(play);
    const int longest = LONGEST_GAME / cost_of_a_position(play->rules);
    for (int ply = 0;; ply++) {
        gry_error error = {0};
        gry_position_moves(play->position, &play->moves, &error);
        require(play, error.code == GRY_OK, "no list", error.message);
        const char *broken = position_broken_invariant(play->position);
        require(play, !broken, "an invariant is broken", broken);
        check_fen(play);
        check_endings(play);
        check_castling_sentence(play);
        const bool ended = play->moves.count == 0 || ply == longest;
        if (ended ||
            test_random(&play->seed) % (gry_position_in_check(play->position) ? 3 : 16) == 0) {
            crosscheck_position(play->position, play->seed, play->variant.yaml);
            check_texts(play);
        }
        if (ended) {
            break;
        }
        const gry_move move = play->moves.moves[test_random(&play->seed) % play->moves.count];
        require(play, gry_game_play(play->game, move, &error) == GRY_OK, "not played",
                error.message);
    }
    check_game_reads_back(play);
    gry_game_free(play->game);
}

static bool is_unsuited_to_board(const char *message) {
    return strstr(message, "only on a rectangle") || strstr(message, "needs a rectangular") ||
           strstr(message, "between layers") || strstr(message, "cannot be joined") ||
           strstr(message, "which is a hole") || strstr(message, "is off the board");
}

/* The cross-check tries each move with each wall, each whole turn, and all moves for the best. */
static bool is_too_slow(const mixed_game *play) {
    return play->board && play->board->large &&
           (strstr(play->variant.yaml, "walls") || strstr(play->variant.yaml, "turns") ||
            strstr(play->variant.yaml, "prefer"));
}

static bool is_clash(const char *message) {
    return strstr(message, "cannot be used together") || strstr(message, "only one rule of");
}

/* Chance may also put a royal in check at the start, or set one key two ways. That is no refusal of
 * the mix. */
static bool load_mix(mixed_game *play) {
    gry_error error;
    do {
        do {
            play->variant = mix_features(&play->seed, play->board);
        } while (is_too_slow(play));
        play->rules = gry_rules_load_string(NULL, play->variant.yaml, &error);
    } while (!play->rules &&
             (strstr(error.message, "is in check") || strstr(error.message, "has no meaning") ||
              (play->board && is_unsuited_to_board(error.message))));
    ck_assert_msg(play->rules || (is_clash(error.message) && error.line > 0), "%u:%u: %s\n%.3000s",
                  error.line, error.column, error.message, play->variant.yaml);
    return play->rules != NULL;
}

static mixed_game in_play;

/* An assertion in the library does not know which mix it was. */
static void name_the_mix(MAYBE_UNUSED int number) {
    (void)!write(STDERR_FILENO, in_play.variant.yaml, strlen(in_play.variant.yaml));
}

/* Every third mix is on another board than a rectangle. */
static bool load_numbered_mix(mixed_game *play, int number) {
    *play = (mixed_game){.seed = random_mix((uint64_t)number),
                         .board = number % 3 ? NULL : &test_boards[number / 3 % TEST_BOARD_COUNT]};
    return load_mix(play);
}

static void play_numbered_mix(int number) {
    mixed_game *play = &in_play;
    (void)signal(SIGABRT, name_the_mix);
    if (load_numbered_mix(play, number)) {
        const size_t size = gry_rules_describe(play->rules, NULL, 0) + 1;
        play->description = malloc(size);
        gry_rules_describe(play->rules, play->description, size);
        play_game(play);
        free(play->description);
        gry_rules_free(play->rules);
        gry_move_list_release(&play->moves);
    }
}

START_TEST(mixes_are_sound) { play_numbered_mix(_i); }
END_TEST

/* These once failed. Their numbers hold while the features and the grammar stay as they are. */
START_TEST(so_are_those_that_were_not) {
    static const int numbers[] = {830, 910, 1563, 1886, 2037, 2202, 2750, 3226, 10027, 10149};
    play_numbered_mix(numbers[_i]);
}
END_TEST

START_TEST(few_mixes_are_refused) {
    const int count = crosscheck_scaled(MIXES) > MIXES ? crosscheck_scaled(MIXES) : MIXES;
    int refused = 0;
    for (int number = 0; number < count; number++) {
        refused += !load_numbered_mix(&in_play, number);
        gry_rules_free(in_play.rules);
    }
    printf("%d of %d mixes refused\n", refused, count);
    ck_assert_int_lt(refused, count / 20);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests;
    Suite *suite = test_suite_of("mixes", &tests);
    char *last = getenv("GRYPHON_MIXES"); /* FIRST-LAST, to play those again */
    if (last) {
        const int first = (int)strtol(last, &last, 10);
        tcase_add_loop_test(tests, mixes_are_sound, first,
                            1 + (*last ? (int)strtol(last + 1, NULL, 10) : first));
    } else {
        tcase_add_loop_test(tests, mixes_are_sound, 0, crosscheck_scaled(MIXES));
        tcase_add_loop_test(tests, so_are_those_that_were_not, 0, 10);
        tcase_add_test(tests, few_mixes_are_refused);
    }
    return suite;
}
