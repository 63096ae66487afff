/* `prefer`, `check`, `end` and a granted pass. */
#include "game/conditions/picks.h"
#include "game/conditions/verbs.h"
#include "game/mechanisms/mechanism.h"
#include "game/moves/unpack.h"

#include <stdlib.h>

/* A castling is as long as its two pieces' moves together. */
static int32_t squared_length(const rule_context *at) {
    const topology *shape = shape_of(at->position);
    if (at->origin == GRY_NO_SQUARE) {
        return 0;
    }
    if (at->partner == GRY_NO_SQUARE) {
        return squared_distance(shape, at->origin, at->target);
    }
    const int32_t steps = king_distance(shape, at->origin, at->target) +
                          king_distance(shape, at->partner, at->target) + 1;
    return steps * steps;
}

/* A move that the clause does not speak of measures least. */
static int32_t measure_move(const game_rule *self, gry_position *position, gry_move move) {
    rule_context at = context_of_value(self, position, move);
    const measure by = (measure)at.clause->value;
    if (!move_is_on(&at, at.clause->occasions) || !test_holds(&at, at.terms->condition)) {
        return INT32_MIN;
    }
    int32_t size = by == PREFER_LONGEST || by == PREFER_SHORTEST ? squared_length(&at) : 0;
    bool counts = true;
    move_trial trial;
    if ((at.terms->leaving || at.terms->pieces) && trial_begin(&at, &trial)) {
        counts = !at.terms->leaving || test_holds(&trial.after, at.terms->leaving);
        if (at.terms->pieces) {
            const square_set squares = pick_squares(&trial.after, at.terms->pieces);
            size = squares_count(&squares);
        }
        trial_end(&trial);
    }
    return !counts ? INT32_MIN : by == PREFER_SHORTEST || by == PREFER_FEWEST ? -size : size;
}

static const char *shortfall(const game_rule *self, gry_position *position, gry_move move) {
    const rule_context at = context_of_value(self, position, move);
    return reason_for(&at, "prefers another move");
}

static bool binds_mover(const game_rule *self, gry_position *position) {
    return binds_side(self->config, turn_of(position));
}

void make_preferring(game_rule *rule, MAYBE_UNUSED const clause *written) {
    rule->applies = binds_mover;
    rule->measure = measure_move;
    rule->shortfall = shortfall;
}

static inline bool holds_for(rule_context at) {
    return binds_side(at.clause, at.side) && test_holds(&at, at.terms->condition);
}

/* A clause that asks about check is not asked in turn. */
static gry_square threatens(const game_rule *self, gry_position *position, gry_square target,
                            MAYBE_UNUSED gry_side by) {
    const rule_set vetoing = position->work.vetoing;
    position->work.vetoing |= self->bit;
    const bool checked =
        !(vetoing & self->bit) && holds_for(context_of_piece(self, position, target));
    position->work.vetoing = vetoing;
    return checked ? target : GRY_NO_SQUARE;
}

/* The side that has just moved is asked first. */
static bool decide(const game_rule *self, gry_position *position, gry_outcome *outcome) {
    const clause *written = self->config;
    gry_side side = gry_opponent(turn_of(position));
    for (int32_t asked = 0; asked < 2; asked++, side = gry_opponent(side)) {
        if (holds_for(context_of_side(self, position, side))) {
            return game_ends(outcome, result_of((gry_fate)written->value, side),
                             written->termination);
        }
    }
    return false;
}

static void offer_claim(const game_rule *self, gry_position *position, MAYBE_UNUSED gry_game *game,
                        gry_outcome *outcome) {
    if (outcome->result == GRY_ONGOING && decide(self, position, outcome)) {
        outcome->finality = GRY_CLAIMABLE;
    }
}

static void add_pass(const game_rule *self, collection *found) {
    if (holds_for(context_of_side(self, found->position, found->side))) {
        gry_move_parts pass = gry_parts_make(GRY_MOVE_PASS, GRY_NO_SQUARE, GRY_NO_SQUARE);
        pass.flags = ((const clause *)self->config)->even_in_check ? GRY_MOVE_IGNORES_CHECK : 0;
        collect_compound(found, &pass, NULL, 0);
    }
}

static bool needs_pass(const term *condition) {
    bool needs = false;
    for (const term *test = first_conjunct(condition); test; test = test->next) {
        needs |= test->kind == TEST_LAST_MOVE && test->bits == MOVES_PASSES;
    }
    return needs;
}

void make_judging(gry_rules *rules, game_rule *rule, const clause *written) {
    if (written->verb == VERB_CHECK) {
        /* Two lone royals may be in check by it, and so be mated. */
        rule->footprint = (footprint){THREATENS | WINS_GAMES, .changes = MOVES_ALL};
        rule->threatens = threatens;
    } else if (written->verb == VERB_END) {
        rule->footprint.does = written->value == GRY_DRAW ? 0 : WINS_GAMES;
        rules->traits.end_by_pass |= needs_pass(written->compiled.condition) ? rule->bit : 0;
        rule->decide = written->is_claim ? NULL : decide;
        rule->judge = written->is_claim ? offer_claim : NULL;
    } else {
        rule->footprint = (footprint){written->even_in_check ? IGNORES_CHECK | TAKES_ROYALS : 0,
                                      .adds = MOVES_PASSES};
        rule->add_moves = add_pass;
    }
}
