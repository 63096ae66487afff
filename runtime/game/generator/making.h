/* Making and undoing a move in one width. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_MAKING_H
#define GRYPHON_GAME_GENERATOR_MAKING_H

#include "game/generator/checks.h"
#include "game/making/simple.h"

ALWAYS_INLINE bool may_be_answered(const gry_position *position, gry_square from, gry_square to) {
    const mover *piece = mover_on(position, to);
    const bool advances = bits_have(bits_of(&piece->advance_from), from);
    return advances & bits_any(bits_at(piece->answered_from, to) &
                               side_bits(&position->board, turn_of(position)));
}

NEVER_INLINE void make_with_journal(gry_position *position, gry_move move, undo_record *record) {
    if (move_is_plain(move_without_extra(move)) && traits_of(position)->shifts_simply) {
        make_simply(position, move_from(move), move_to(move), record);
        position_follow_simple_move(position, move, record);
    } else {
        position_make_in_full(position, move, record);
    }
}

/* Every call in here is the last thing that it does, so the common way saves no registers. */
ALWAYS_INLINE void make(gry_position *position, gry_move move, undo_record *record,
                        bool notes_check) {
    if (!is_simple(position, move)) {
        make_with_journal(position, move, record);
        return;
    }
    make_simply(position, move_from(move), move_to(move), record);
    if (notes_check && traits_of(position)->masks_suffice) {
        const turn_context now = context_of(position);
        if (now.king != GRY_NO_SQUARE) {
            position->state.check =
                (uint8_t)check_after(position, &now, move_from(move), move_to(move));
        }
    }
    if (may_be_answered(position, move_from(move), move_to(move))) {
        position_note_advance(position, record);
    }
}

static void make_move(gry_position *position, gry_move move, undo_record *record) {
    make(position, move, record, false);
}

static void play_move(gry_position *position, gry_move move, undo_record *record) {
    make(position, move, record, true);
}

static void unmake_move(gry_position *position, const undo_record *record) {
    unmake_inline(position, record);
}

#endif
