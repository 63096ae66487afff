#include "game/mechanisms/passing.h"

#include "game/mechanisms/mechanism.h"
#include "game/threats/royals.h"

static void read_passing(reader *in) {
    for (gry_side side = GRY_WHITE; side <= GRY_BLACK; side++) {
        const node *passing = reader_side(in, node_get(in->root, "passing"), side);
        in->spec->passing[side] = (passing_rule)reader_choice(
            in, passing, WORDS("never", "when-stuck", "always"), PASS_NEVER);
    }
}

static void add_passes(gry_position *position, gry_move_list *list, bool stuck) {
    const gry_side us = turn_of(position);
    const gry_move pass = move_make(FORM_PASS, 0, 0);
    const square_set pieces = board_side(&position->board, us);
    if (position->rules->spec.passing[us] == (stuck ? PASS_WHEN_STUCK : PASS_ALWAYS) &&
        !squares_empty(&pieces) && move_is_safe(position, pass)) {
        list_add(position, list, pass);
    }
}

gry_code pass_explain(explanation *ex) {
    const gry_position *position = ex->position;
    const passing_rule passing = position->rules->spec.passing[turn_of(position)];
    const square_set pieces = board_side(&position->board, turn_of(position));
    ex->move = move_make(FORM_PASS, 0, 0);
    if (ex->asked->extra_piece != GRY_EMPTY && (traits_of(position)->all.extends & MOVES_PASSES)) {
        return GRY_OK;
    }
    ex->last_resort = passing == PASS_WHEN_STUCK;
    return passing == PASS_NEVER || squares_empty(&pieces)
               ? REFUSE(ex, GRY_RULE, "%s may not pass", side_name(turn_of(position)))
               : GRY_OK;
}

static bool decide(MAYBE_UNUSED const game_rule *self, gry_position *position,
                   gry_outcome *outcome) {
    return position->state.passes >= 2 && game_ends(outcome, GRY_DRAWN, "passes");
}

/* Passes that another rule adds end the game too. */
static bool compile(game_rule *self, gry_rules *rules) {
    self->decide = rules->traits.all.adds & MOVES_PASSES ? decide : NULL;
    rules->traits.end_by_pass |= self->bit;
    return true;
}

static void say_passing(words *out, const char *who, passing_rule rule) {
    if (rule != PASS_NEVER) {
        say_sentence(out, "%s may pass%s", who,
                     rule == PASS_WHEN_STUCK ? " when there is no other move" : "");
    }
}

static void describe_play(const game_rule *self, words *out) {
    const passing_rule *passing = out->variant->passing;
    if (passing[GRY_WHITE] == passing[GRY_BLACK]) {
        say_passing(out, "A player", passing[GRY_WHITE]);
    } else {
        say_passing(out, "White", passing[GRY_WHITE]);
        say_passing(out, "Black", passing[GRY_BLACK]);
    }
    if (passing[GRY_WHITE] || passing[GRY_BLACK] ||
        (self->decide && out->variant->written.clause_count > 0)) {
        say_sentence(out, "Two passes in a row end the game");
    }
}

static void install(gry_rules *rules) {
    const bool passes = rules->spec.passing[GRY_WHITE] || rules->spec.passing[GRY_BLACK];
    rules_add(rules, (game_rule){"passing", .footprint = {.adds = passes ? MOVES_PASSES : 0},
                                 .compile = compile, .add_passes = passes ? add_passes : NULL,
                                 .describe_play = describe_play});
}

const mechanism passing_mechanism = {WORDS("passing"), NULL, false, read_passing, install};
