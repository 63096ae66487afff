/* Changes to squares and hands that are written down, so that any move can be undone. */
#ifndef GRYPHON_GAME_STATE_JOURNAL_H
#define GRYPHON_GAME_STATE_JOURNAL_H

#include "game/state/position.h"

#include <string.h>

enum { MARK_PROMOTED = 1, MARK_UNMOVED = 2, CHANGE_OF_HAND = 4, CHANGE_BY_CAPTURE = 8 };
/* The upper bits of a piece's marks are its counters. These marks travel with it. */
enum { COUNTERS_SHIFT = 4, MARK_COUNTERS = 0xF0, LASTING_MARKS = MARK_PROMOTED | MARK_COUNTERS };

/* What a square held with its marks, or how many of a piece a hand held. */
typedef struct change {
    uint8_t place, old, marks;
} change;

/* An effect changes a square and a hand at most, as does each of an explosion's nine squares. One
 * move may also take the marks off a whole rank. */
enum { MAX_CHANGES = 2 * GRY_MAX_EFFECTS + 32 + GRY_MAX_FILES };

typedef struct undo_record {
    position_state state;
    gry_move move;
    uint8_t captured;     /* by a move that was made without the journal */
    uint8_t change_count; /* NO_JOURNAL for such a move, which needs nothing below */
    uint8_t effect_count;
    bool moves_again;
    bool has_more_state;
    turn_progress progress;
    bool failed;               /* an effect that the move requires found nothing to do */
    uint8_t changed_to;        /* the type that an effect gave the mover, or GRY_NO_TYPE */
    uint8_t reborn, reborn_on; /* the first piece that an effect brought back, or GRY_EMPTY */
    uint8_t plugin_state[GRY_MAX_STATE];
    change changes[MAX_CHANGES];
    uint8_t more_state[GRY_STATE_LIMIT - GRY_MAX_STATE]; /* last, so that few records need it */
} undo_record;

enum { NO_JOURNAL = UINT8_MAX };

/* How much of the record is in use, rounded up so that another can follow it. */
static inline size_t undo_record_size(const undo_record *record) {
    if (record->change_count != NO_JOURNAL && record->has_more_state) {
        return sizeof *record;
    }
    const size_t used =
        record->change_count == NO_JOURNAL
            ? offsetof(undo_record, progress)
            : offsetof(undo_record, changes) + record->change_count * sizeof(change);
    return (used + 7) / 8 * 8;
}

static inline uint8_t marks_on(const gry_position *position, gry_square square) {
    if (!traits_of(position)->has_marks) {
        return 0;
    }
    return (uint8_t)((squares_have(&position->promoted, square) ? MARK_PROMOTED : 0) |
                     (squares_have(&position->unmoved, square) ? MARK_UNMOVED : 0) |
                     position->counters[square]);
}

/* These keep the hash in step. A NULL record writes nothing down. */
void journal_put(gry_position *position, undo_record *record, gry_square square, gry_piece piece,
                 uint8_t marks);
void journal_hand(gry_position *position, undo_record *record, gry_piece piece, int32_t gain);

/* Gives the next move to `player`, at this point of a turn, and keeps the hash in step. */
void position_set_progress(gry_position *position, gry_side player, turn_progress progress);

/* Puts back the squares, the hands and the progress, but not the state. */
void journal_revert(gry_position *position, const undo_record *record);

/* What the journal should have kept in the state's `hash`. */
uint64_t journal_hash_afresh(const gry_position *position);

static inline void pass_turn(position_state *state) {
    state->move_number += state->turn;
    state->turn ^= 1;
    state->check = CHECK_UNKNOWN;
}

/* Starts an empty journal, and keeps all that a move may change beside the state. */
static inline void journal_open(const gry_position *position, undo_record *record) {
    record->change_count = record->effect_count = 0;
    record->moves_again = record->failed = false;
    record->changed_to = record->reborn = 0;
    record->has_more_state = false;
    record->progress = position->progress;
    if (traits_of(position)->state_size) {
        memcpy(record->plugin_state, position->plugin_state, GRY_MAX_STATE);
        record->has_more_state = traits_of(position)->state_size > GRY_MAX_STATE;
        if (record->has_more_state) {
            memcpy(record->more_state, position->plugin_state + GRY_MAX_STATE,
                   sizeof record->more_state);
        }
    }
}

/* Begins the record of a move. Undone as it stands, it changes nothing. */
static inline void journal_begin(const gry_position *position, undo_record *record, gry_move move) {
    record->state = position->state;
    record->move = move;
    journal_open(position, record);
}

#endif
