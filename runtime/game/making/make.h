/* Making the moves that need a journal; simple.h has the others. A failure inside a plugin is
 * recorded in the position. */
#ifndef GRYPHON_GAME_MAKING_MAKE_H
#define GRYPHON_GAME_MAKING_MAKE_H

#include "game/mechanisms/passant/passant.h"
#include "game/state/engine.h"
#include "game/state/journal.h"
#include "game/state/move.h"

void position_make_in_full(gry_position *position, gry_move move, undo_record *record);

/* Where plain moves `shifts_simply`: writes one that was made so into the journal, and lets the
 * rules follow it. */
void position_follow_simple_move(gry_position *position, gry_move move, undo_record *record);
/* Completes a simple move that might be answered en passant. */
void position_note_advance(gry_position *position, const undo_record *record);

#endif
