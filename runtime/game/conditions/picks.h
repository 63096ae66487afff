/* The two ways to tell what a pick holds and whether a test does, which the tests check against
 * each other. */
#ifndef GRYPHON_GAME_CONDITIONS_PICKS_H
#define GRYPHON_GAME_CONDITIONS_PICKS_H

#include "game/conditions/context.h"
#include "game/state/engine.h"

/* The explainer's: one square at a time, from the term as it is written. The generator's is in
 * select.h and holds.h, and leaves to this the tests that have no pick. */
bool pick_interpret(rule_context *at, const term *pick, gry_square square);
void pick_interpret_all(rule_context *at, const term *pick, square_set *found);
bool test_interpret(rule_context *at, const term *test);

/* The rest take the way that suits the context. */
static inline bool is_compiled(const rule_context *at) {
    return at->terms == &at->clause->compiled;
}

static inline square_set pick_squares(rule_context *at, const term *pick) {
    const gry_rules *rules = at->position->rules;
    square_set found;
    if (is_compiled(at)) {
        rules->engine->select(at, pick, &rules->shape.everywhere, &found);
    } else {
        pick_interpret_all(at, pick, &found);
    }
    return found;
}

static inline bool test_holds(rule_context *at, const term *test) {
    if (is_always(test)) {
        return true;
    }
    return is_compiled(at) ? at->position->rules->engine->holds(at, test)
                           : test_interpret(at, test);
}

/* Whether the pick holds a piece that is yet to be dropped on the square, or was taken there. */
bool absent_piece_is(rule_context *at, const term *pick, gry_square square, gry_piece piece);

/* Whether the context's move is any of those of these that are ON_REQUEST. */
bool move_is_on_request(rule_context *at, uint32_t occasions);

static inline bool move_is_on(rule_context *at, uint32_t occasions) {
    return (at->occasions & occasions) ||
           ((occasions & ON_REQUEST) && move_is_on_request(at, occasions));
}

/* Makes the context's move, whoever is to move. If it returns true, `after` is the context of the
 * position that results, and trial_end must follow. */
typedef struct move_trial {
    undo_record record;
    position_state state;
    rule_context after;
} move_trial;

bool trial_begin(const rule_context *at, move_trial *trial);
void trial_end(move_trial *trial);

static inline bool is_within(const term *bounded, int32_t count) {
    return count >= bounded->least && count <= bounded->most;
}

#endif
