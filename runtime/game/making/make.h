/* Making and undoing moves. Most moves change two squares and nothing else, and are made here with
 * no journal. A failure inside a plugin is recorded in the position. */
#ifndef GRYPHON_GAME_MAKING_MAKE_H
#define GRYPHON_GAME_MAKING_MAKE_H

#include "game/mechanisms/passant/passant.h"
#include "game/state/engine.h"
#include "game/state/journal.h"
#include "game/state/move.h"

void position_make_in_full(gry_position *position, gry_move move, undo_record *record);

/* Where plain moves `shifts_simply`: writes one that was made so into the journal, and lets the
 * rules follow it. */
void position_follow_simple_move(gry_position *position, undo_record *record);
/* Completes a simple move that might be answered en passant. */
void position_note_advance(gry_position *position, const undo_record *record);

#define MAKE_INLINE static inline __attribute__((always_inline))

MAKE_INLINE bool set_has(const square_set *set, gry_square square, bool one_word) {
    return set->words[one_word ? 0 : square >> 6] >> (square & 63) & 1;
}

/* The same change to the sets makes a move and undoes it. Whether a move captures is hard to
 * predict, so nothing here branches on that. */
MAKE_INLINE void shift_piece(gry_position *position, gry_piece piece, gry_piece captured,
                             gry_square from, gry_square to, bool one_word) {
    const uint8_t *group_of = tables_of(position)->group_of;
    uint64_t *kind = position->board.pieces[piece].words;
    uint64_t *group = position->board.groups[group_of[piece]].words;
    const int32_t to_word = one_word ? 0 : to >> 6;
    const uint64_t taken = (uint64_t)(captured != GRY_EMPTY) << (to & 63);
    kind[one_word ? 0 : from >> 6] ^= bit_in_word(from);
    kind[to_word] ^= bit_in_word(to);
    group[one_word ? 0 : from >> 6] ^= bit_in_word(from);
    group[to_word] ^= bit_in_word(to);
    position->board.pieces[captured].words[to_word] ^= taken;
    position->board.groups[group_of[captured]].words[to_word] ^= taken;
}

/* Whether the move changes two squares and nothing else. */
MAKE_INLINE bool is_simple(const gry_position *position, gry_move move, bool one_word) {
    const game_traits *traits = traits_of(position);
    return move_is_plain(move) &&
           (traits->captures_simply ||
            (traits->makes_simply && position->board.at[move_to(move)] == GRY_EMPTY &&
             !set_has(&position->promoted, move_from(move), one_word)));
}

/* These two are compiled into each engine, which knows whether a set is `one_word`. */
MAKE_INLINE void make_simply(gry_position *position, gry_square from, gry_square to,
                             undo_record *record, bool one_word) {
    const piece_tables *tables = tables_of(position);
    const gry_piece piece = position->board.at[from];
    const gry_piece captured = position->board.at[to];
    position_state *state = &position->state;
    record->state = *state;
    record->move = move_make(FORM_PLAIN, from, to);
    record->captured = (uint8_t)captured;
    record->change_count = NO_JOURNAL;
    const mover *compiled = &tables->movers[piece];
    state->hash ^= piece_key(tables, piece, from) ^ piece_key(tables, piece, to) ^
                   piece_key(tables, captured, to);
    state->rights &= (uint8_t) ~(position->rights_lost[from] | position->rights_lost[to]);
    state->clock = (state->clock + 1) * (!compiled->resets_clock & (captured == GRY_EMPTY));
    state->passes = 0;
    pass_turn(state);
    shift_piece(position, piece, captured, from, to, one_word);
    position->board.at[from] = GRY_EMPTY;
    position->board.at[to] = (uint8_t)piece;
    state->passant = NULL;
}

MAKE_INLINE void unmake_inline(gry_position *position, const undo_record *record, bool one_word) {
    if (record->change_count == NO_JOURNAL) {
        const gry_square from = move_from(record->move);
        const gry_square to = move_to(record->move);
        const gry_piece piece = position->board.at[to];
        shift_piece(position, piece, record->captured, from, to, one_word);
        position->board.at[from] = (uint8_t)piece;
        position->board.at[to] = record->captured;
    } else {
        journal_revert(position, record);
        if (traits_of(position)->state_size) {
            memcpy(position->plugin_state, record->plugin_state, GRY_MAX_STATE);
            if (record->has_more_state) {
                memcpy(position->plugin_state + GRY_MAX_STATE, record->more_state,
                       sizeof record->more_state);
            }
        }
    }
    position->state = record->state;
}

#endif
