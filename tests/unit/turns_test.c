/* Whole turns, and a variant's options, through the public API. */
#include "support/support.h"

#include <string.h>

static uint64_t count_turns(gry_position *position, int32_t turns) {
    const gry_side player = gry_position_turn(position);
    gry_move_list list = {0};
    uint64_t lines = 0;
    gry_position_moves(position, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        gry_undo undo;
        gry_position_make(position, list.moves[i], &undo);
        const int32_t left = turns - (gry_position_turn(position) != player);
        lines += left == 0 ? 1 : count_turns(position, left);
        gry_position_undo(position, &undo);
    }
    gry_move_list_release(&list);
    return lines;
}

/* The published count for English draughts, in which a move is all of its jumps. */
START_TEST(draughts_has_the_published_count) {
    gry_rules *rules = test_rules("checkers");
    gry_position *position = test_position(rules, NULL);
    ck_assert_uint_eq(count_turns(position, 7), 179740);
    gry_position_free(position);
    gry_rules_free(rules);
}
END_TEST

START_TEST(the_part_is_in_the_hash) {
    gry_rules *rules = test_rules("monster");
    gry_position *first = test_position(rules, "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    gry_position *second = test_position(rules, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 part:2");
    ck_assert_uint_ne(gry_position_hash(first), gry_position_hash(second));
    gry_position_set_turn(second, GRY_WHITE);
    ck_assert_uint_eq(gry_position_hash(first), gry_position_hash(second));
    gry_position_free(first);
    gry_position_free(second);
    gry_rules_free(rules);
}
END_TEST

/* Counted by a separate brute-force program. */
START_TEST(choices_add_up) {
    gry_rules *half = test_rules("cwda black=knights");
    gry_error error;
    ck_assert_ptr_null(gry_rules_choose(NULL, half, "white=kings", &error));
    ck_assert_int_eq(error.code, GRY_BAD_RULES);
    gry_rules *whole = gry_rules_choose(NULL, half, "white=clobberers", &error);
    ck_assert_str_eq(gry_rules_name(whole), "cwda");
    ck_assert_str_eq(gry_rules_full_name(whole), "cwda white=clobberers black=knights");
    ck_assert_str_eq(gry_rules_option(whole, 1)->chosen, "knights");
    ck_assert_ptr_null(gry_rules_option(whole, 2));
    gry_position *position = test_position(whole, NULL);
    ck_assert_uint_eq(test_perft(position, 3), 22500);
    gry_position_free(position);
    gry_rules_free(whole);
    gry_rules_free(half);
}
END_TEST

START_TEST(rules_from_text_take_choices) {
    gry_rules *usual =
        test_rules_from("{extends: chess, options: {pass: {no: {}, yes: {passing: always}}}}");
    gry_rules *chosen = gry_rules_choose(NULL, usual, "pass=yes", NULL);
    gry_position *position = test_position(chosen, NULL);
    ck_assert_uint_eq(test_perft(position, 1), 21);
    gry_position_free(position);
    gry_rules_free(chosen);
    gry_rules_free(usual);
}
END_TEST

START_TEST(a_threat_by_way_of_a_swap_names_its_piece) {
    gry_error error;
    ck_assert_ptr_null(gry_rules_load_string(
        NULL,
        "{extends: chess, start: 4k3/5p2/8/8/8/8/1P6/4K3 w - - 0 1, rules: [messigny], "
        "turns: {parts: {white: 2}, safety: turn-end}}",
        &error));
    ck_assert_ptr_nonnull(strstr(error.message, "in check from the pawn on b2"));
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = test_suite_of("turns", &tests);
    tcase_add_test(tests, draughts_has_the_published_count);
    tcase_add_test(tests, the_part_is_in_the_hash);
    tcase_add_test(tests, choices_add_up);
    tcase_add_test(tests, rules_from_text_take_choices);
    tcase_add_test(tests, a_threat_by_way_of_a_swap_names_its_piece);
    return suite;
}
