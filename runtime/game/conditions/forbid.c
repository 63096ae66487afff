/* `forbid`, and the moves whose `required` effect fails.
 *
 * What a condition says of the position alone is asked once, and what it says of the mover alone
 * becomes a mask. The generator asks about the moves that get through those. A clause that must
 * make a move in order to judge it filters the finished list instead. */
#include "game/conditions/analyse.h"
#include "game/conditions/picks.h"
#include "game/conditions/verbs.h"
#include "game/moves/unpack.h"
#include "game/state/list.h"

static bool is_bad_afterwards(const rule_context *at) {
    move_trial trial;
    if (!trial_begin(at, &trial)) {
        return false;
    }
    const bool bad =
        at->clause->required ? trial.record.failed : test_holds(&trial.after, at->terms->leaving);
    trial_end(&trial);
    return bad;
}

/* A threat names no promotion. Where it needs one, any that is allowed makes it real. */
static bool is_bad_however_promoted(rule_context *at) {
    const gry_position *position = at->position;
    const bool is_threat =
        types_have(&traits_of(position)->ever_royal, gry_piece_type(at->victim)) &&
        !(at->occasions & ON_PROMOTION) && at->origin != GRY_NO_SQUARE;
    const promotion_rule *promotion = &piece_spec(position, at->piece)->promotion;
    if (!is_threat || promotion->optional || types_empty(&promotion->to[at->side]) ||
        !squares_have(&promotion->zone.of[at->side], at->target)) {
        return is_bad_afterwards(at);
    }
    const gry_move move = at->move ? at->move : move_make(FORM_PLAIN, at->origin, at->target);
    bool bad = true;
    FOR_EACH_TYPE (type, &promotion->to[at->side]) {
        at->move = move_with_type(move, type);
        bad = bad && is_bad_afterwards(at);
    }
    return bad;
}

static inline bool is_forbidden(rule_context *at) {
    const clause *written = at->clause;
    if (!binds_side(written, at->side)) {
        return false;
    }
    if (written->required) {
        return (kinds_of(at->occasions & ON_TURN) & kinds_of(written->occasions)) &&
               is_bad_however_promoted(at);
    }
    return move_is_on(at, written->occasions) && test_holds(at, at->terms->condition) &&
           (!at->terms->leaving || is_bad_however_promoted(at));
}

static const char *veto(const game_rule *self, gry_position *position, gry_side side,
                        const gry_move_parts *move) {
    rule_context at = context_of_move(self, position, side, move);
    if (!is_forbidden(&at)) {
        return NULL;
    }
    return position->work.plainly ? reason_for(&at, "forbids this move") : "";
}

static bool vetoes_plain(const game_rule *self, gry_position *position, gry_square from,
                         gry_square to) {
    rule_context at = context_of_plain_move(self, position, from, to);
    return is_forbidden(&at);
}

/* A rule is not asked to disarm the checks that it asks about itself. Returns what to restore. */
static rule_set begin_asking(const game_rule *self, gry_position *position) {
    const rule_set vetoing = position->work.vetoing;
    position->work.vetoing |= self->bit;
    return vetoing;
}

static bool applies(const game_rule *self, gry_position *position) {
    const clause *written = self->config;
    const rule_set vetoing = begin_asking(self, position);
    bool may_forbid = position->work.plainly || binds_side(written, turn_of(position));
    for (const term *test = first_conjunct(written->compiled.condition);
         test && may_forbid && !position->work.plainly; test = test->next) {
        if (!(test->needs & NEEDS_OF_A_MOVE)) {
            rule_context at = context_of_side(self, position, turn_of(position));
            may_forbid = test_holds(&at, test);
        }
    }
    position->work.vetoing = vetoing;
    return may_forbid;
}

/* Captures are so few that a mask would cost more than it saves. */
static suspect_moves suspects(const game_rule *self, gry_position *position, square_set *from) {
    const clause *written = self->config;
    if (!applies(self, position)) {
        return SUSPECT_NO_MOVE;
    }
    if (!(kinds_of(written->occasions) & MOVES_QUIET)) {
        return SUSPECT_CAPTURES;
    }
    const rule_set vetoing = begin_asking(self, position);
    rule_context at = context_of_side(self, position, turn_of(position));
    bool exact = (written->occasions & ON_MOVE) == ON_MOVE && is_compiled(&at);
    for (const term *test = first_conjunct(written->compiled.condition); test; test = test->next) {
        if (test->is_of_mover && is_compiled(&at)) {
            position->rules->engine->select(&at, test, from, from);
        }
        exact &= test->is_of_mover || !(test->needs & NEEDS_OF_A_MOVE);
    }
    position->work.vetoing = vetoing;
    return exact ? FORBIDDEN_MOVES_FROM : SUSPECT_MOVES_FROM;
}

static suspect_moves suspects_captures(MAYBE_UNUSED const game_rule *self,
                                       MAYBE_UNUSED gry_position *position,
                                       MAYBE_UNUSED square_set *from) {
    return SUSPECT_CAPTURES;
}

/* Whether `applies` can ever spare a position the clause. */
static bool asks_of_position(const clause *written) {
    bool asks = !binds_side(written, GRY_WHITE) || !binds_side(written, GRY_BLACK);
    for (const term *test = first_conjunct(written->compiled.condition); test; test = test->next) {
        asks |= !(test->needs & NEEDS_OF_A_MOVE);
    }
    return asks;
}

static bool is_struck(const game_rule *self, gry_position *position, gry_move move) {
    rule_context at = context_of_value(self, position, move);
    return is_forbidden(&at);
}

static void filter(const game_rule *self, gry_position *position, gry_move_list *list,
                   size_t first) {
    const rule_set vetoing = begin_asking(self, position);
    if (is_about_checks(self->config) && !position->work.plainly) {
        first = position->rules->engine->sort_checks_last(position, list, first);
    }
    KEEP_MOVES(list, first, move, !is_struck(self, position, move));
    position->work.vetoing = vetoing;
}

/* Whether the condition has `unless: {victim: royal}`. */
static bool spares_royal_victims(const term *condition) {
    bool spares = false;
    for (const term *test = first_conjunct(condition); test; test = test->next) {
        const term *unless = test->kind == TERM_NOT ? test->parts : NULL;
        for (const term *part = unless && unless->kind == TERM_ANY_OF ? unless->parts : unless;
             part; part = part->next) {
            spares |= part->kind == TEST_VICTIM && part->parts->kind == PICK_ROYAL &&
                      part->parts->bits == SIDE_EITHER;
        }
    }
    return spares;
}

static uint32_t what_it_judges(const clause *written) {
    const term *condition = written->compiled.condition;
    if (written->occasions == MOVES_CAPTURES && condition->is_of_victim &&
        clause_reads_only_board(written)) {
        return JUDGES_VICTIM;
    }
    return (written->occasions & ON_REQUEST) ||
                   (condition->needs & (NEEDS_TARGET | NEEDS_VICTIM | NEEDS_MOVE))
               ? 0
               : JUDGES_CAPTOR;
}

/* A rule about giving check cannot also decide what a check is. */
void make_forbidding(game_rule *rule, const clause *written) {
    const uint32_t kinds = kinds_of(written->occasions);
    const bool looks_ahead = clause_needs(written) & NEEDS_TRIAL;
    const bool disarms = !written->still_checks && !looks_ahead && (kinds & MOVES_CAPTURES);
    rule->footprint.does |=
        FORBIDS_MOVES | (disarms ? DISARMS : 0U) |
        (clause_reads_only_board(written) ? KEEPS_TO_BOARD : 0U) |
        (spares_royal_victims(written->compiled.condition) ? SPARES_CHECKS : 0U);
    rule->veto = veto;
    rule->vetoes_plain = vetoes_plain;
    if (looks_ahead || written->required || written->compiled.leaving ||
        (kinds & (MOVES_DROPS | MOVES_PASSES))) {
        rule->applies = written->required ? NULL : applies;
        rule->filter = filter;
        rule->ignores = MOVES_ON_BOARD & ~kinds;
    } else {
        rule->compile = disarms ? fold_forbidding : NULL;
        rule->suspects =
            kinds & MOVES_QUIET || asks_of_position(written) ? suspects : suspects_captures;
        rule->footprint.does |= what_it_judges(written);
    }
}
