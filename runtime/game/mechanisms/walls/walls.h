/* Walls that are placed with a move, or in place of one. These are hooks of the game_rule. */
#ifndef GRYPHON_GAME_MECHANISMS_WALLS_WALLS_H
#define GRYPHON_GAME_MECHANISMS_WALLS_WALLS_H

#include "game/mechanisms/mechanism.h"

bool walls_extend(gry_position *position, gry_move wanted, gry_move_list *list, size_t first);
void walls_add_passes(gry_position *position, gry_move_list *list, bool stuck);
void walls_complete(gry_position *position, undo_record *record, gry_move_kind kind);
/* Where a wall may go, such as "an empty square". */
const char *walls_place_in_words(wall_placing placing);

gry_code walls_explain(explanation *ex);

#endif
