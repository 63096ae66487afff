/* Which pieces are royal just now, and whether they are safe. The generator and the explainer each
 * bring their own way of finding attackers. */
#ifndef GRYPHON_GAME_THREATS_ROYALS_H
#define GRYPHON_GAME_THREATS_ROYALS_H

#include "game/state/engine.h"

typedef struct royal_squares {
    square_set each;  /* none of these may be attacked */
    square_set duple; /* nor all of one group of these at once */
} royal_squares;

royal_squares royals_find(const gry_position *position, gry_side side);

/* The squares on which no capture of a royal of this side may end. */
square_set royals_havens(const gry_position *position, gry_side side);

typedef struct threat {
    gry_square royal, attacker; /* both GRY_NO_SQUARE if a royal is already gone */
} threat;

/* A piece that threatens the royal on that square, or GRY_NO_SQUARE. */
gry_square royal_attacker(gry_position *position, gry_square royal, attack_finder finder);

/* `found` may be NULL in these. */
bool royals_threatened(gry_position *position, gry_side side, attack_finder finder, threat *found);

/* Makes the move, and says whether the player's royals come through it, as far as they must
 * at that point of the turn. */
bool royals_survive(gry_position *position, gry_move move, attack_finder finder, threat *found);

static inline bool move_is_safe(gry_position *position, gry_move move) {
    return !traits_of(position)->has_royals || position->rules->engine->is_safe(position, move);
}

static inline bool side_in_check(gry_position *position, gry_side side) {
    return traits_of(position)->has_royals && position->rules->engine->in_check(position, side);
}

/* Of the side to move, which the position remembers. */
static inline bool position_in_check(gry_position *position) {
    if (position->state.check == CHECK_UNKNOWN) {
        position->state.check = side_in_check(position, turn_of(position)) ? CHECK_YES : CHECK_NO;
    }
    return position->state.check == CHECK_YES;
}

/* Of the player who chooses the next move, whichever side's piece that moves. */
static inline bool player_in_check(gry_position *position) {
    return position->progress.moves_enemy ? side_in_check(position, player_of(position))
                                          : position_in_check(position);
}

/* Whether the other side is in check once the move is made. */
bool move_gives_check(gry_position *position, gry_move move, attack_finder finder);

#endif
