/* Finding legal moves backwards from their target, as notation needs. */
#ifndef GRYPHON_GAME_LEGAL_FIND_H
#define GRYPHON_GAME_LEGAL_FIND_H

#include "game/state/engine.h"

/* The legal board moves (not castlings, drops or passes) of the side to move's pieces of `type`
 * that begin on any of `among` and end on `to`. Every form of each is listed, but if `extra` is not
 * 0 those with another move_extra may be missing. The list is the position's own, and lasts until
 * the next search. After a failure (see gry_position_status) it is empty. */
const gry_move_list *position_find_among(gry_position *position, gry_type type, gry_square to,
                                         const square_set *among, gry_move extra);
/* Likewise the legal drops on `to`: those of `type` at least, or with GRY_NO_TYPE all. */
const gry_move_list *position_find_drops(gry_position *position, gry_type type, gry_square to);

/* Likewise the legal castlings. */
const gry_move_list *position_find_castlings(gry_position *position);

/* Likewise every legal move, which is the way to passes and to all that rule hooks add. */
const gry_move_list *position_find_all(gry_position *position);

/* Whether any value at all is a legal move here. It is a search like the others. */
bool move_is_legal(gry_position *position, gry_move move);
bool position_has_move(gry_position *position);
/* The same as if the game had not ended. */
bool position_could_move(gry_position *position);

#endif
