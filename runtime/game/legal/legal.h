/* The legal moves: the generator's, as the rules in force add to them, forbid them or end the game.
 * Failures are recorded in the position. */
#ifndef GRYPHON_GAME_LEGAL_LEGAL_H
#define GRYPHON_GAME_LEGAL_LEGAL_H

#include "game/state/engine.h"

static inline rule_set rules_that_may_decide(const gry_position *position) {
    const gry_rules *rules = position->rules;
    return rules->having.decide & ~(position->state.passes ? 0 : rules->traits.end_by_pass);
}

/* Whether a rule has ended the game, even if moves remain. `outcome` may be NULL, and is set only
 * if one has. */
bool rules_decide(gry_position *position, gry_outcome *outcome);

static inline bool position_decided(gry_position *position, gry_outcome *outcome) {
    return position->rules->having.decide && rules_decide(position, outcome);
}

/* Appends to `list`, or with a NULL list only counts, as if the game had not ended. */
uint64_t legal_gather(gry_position *position, const move_request *request, gry_move_list *list);

/* Whether that would find a move, if no rule preferred some. With every_move that is no matter. */
bool legal_exists(gry_position *position, const move_request *request);

static inline void legal_list(gry_position *position, const move_request *request,
                              gry_move_list *list) {
    position_renew_budget(position);
    if (position_decided(position, NULL)) {
        return;
    }
    if (traits_of(position)->filtered) {
        legal_gather(position, request, list);
    } else {
        position->rules->engine->list(position, request, list);
    }
}

static inline uint64_t legal_count(gry_position *position, const move_request *request) {
    position_renew_budget(position);
    if (position_decided(position, NULL)) {
        return 0;
    }
    return traits_of(position)->filtered ? legal_gather(position, request, NULL)
                                         : position->rules->engine->count(position, request);
}

#endif
