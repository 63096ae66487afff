/* How a game stands: every ending together, in order of precedence. gryphon.h has the calls, and
 * these are quick tests for the code that replays many games. */
#ifndef GRYPHON_GAME_ENDINGS_OUTCOME_H
#define GRYPHON_GAME_ENDINGS_OUTCOME_H

#include "game/endings/endings.h"
#include "game/endings/material.h"
#include "game/state/history.h"
#include "game/state/move.h"

/* Whether gry_game_outcome would give an automatic end, for a caller that knows of a legal move. */
bool game_has_ended_with_a_move(gry_game *game);

/* Whether a rule against repetition or lack of progress might apply. */
static inline bool game_is_idling(const gry_game *game) {
    const game_traits *traits = traits_of(game->position);
    return game->visits[game->length].repetitions >= traits->idle_repetitions ||
           game->position->state.clock >= (uint32_t)traits->idle_plies;
}

/* False if the last move only took a piece to an empty square. */
static inline bool material_may_be_new(const gry_game *game) {
    if (game->length == 0 || game->receipt_count > 0) {
        return true;
    }
    const undo_record *last = game_record(game, game->length - 1);
    return last->change_count == NO_JOURNAL
               ? last->captured != GRY_EMPTY
               : last->change_count != 2 || !move_is_plain(last->move) ||
                     (last->changes[0].marks & CHANGE_BY_CAPTURE);
}

/* A quick test that is true wherever gry_game_outcome could first give an automatic end, or a
 * claim for want of progress. */
static inline bool game_may_be_adjudicated(const gry_game *game) {
    const gry_position *position = game->position;
    const game_traits *traits = traits_of(position);
    if (game_is_idling(game) || rules_do(position->rules, ADJUDICATES) ||
        (rules_do(position->rules, ADJUDICATES_MATERIAL) && material_may_be_new(game))) {
        return true;
    }
    if (traits->dead) {
        return !material_that_mates(position) && material_is_dead(position);
    }
    return position->rules->spec.endings.extinction_count && extinction_is_mutual(position);
}

#endif
