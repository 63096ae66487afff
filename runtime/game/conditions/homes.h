/* Where each piece is at home. */
#ifndef GRYPHON_GAME_CONDITIONS_HOMES_H
#define GRYPHON_GAME_CONDITIONS_HOMES_H

#include "game/state/rule.h"

/* Where the variant's start has such a piece: of several, the one on the colour of `from`, or
 * if there are more than two, on its file. One that the start lacks is at home on its far rank. */
gry_square find_home(const gry_position *position, gry_piece piece, gry_square from);

/* The same from a table, once there is one. GRY_NO_SQUARE if there is no such piece or square. */
static inline gry_square home_of(const gry_position *position, gry_piece piece, gry_square from) {
    const int16_t *homes = tables_of(position)->homes;
    if (piece <= GRY_WALL || from == GRY_NO_SQUARE) {
        return GRY_NO_SQUARE;
    }
    return homes ? homes[piece * shape_of(position)->squares + from]
                 : find_home(position, piece, from);
}

/* The `learn_start` hook that makes a table of them. */
void homes_tabulate(const game_rule *self, gry_rules *rules, gry_position *start);

#endif
