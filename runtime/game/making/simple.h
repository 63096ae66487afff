/* Most moves change two squares and nothing else, and are made with no journal. For one width: see
 * bitboard.h. */
#ifndef GRYPHON_GAME_MAKING_SIMPLE_H
#define GRYPHON_GAME_MAKING_SIMPLE_H

#include "board/bitboard.h"
#include "game/making/make.h"

/* The same change to the sets makes a move and undoes it. Whether a move captures is hard to
 * predict, so nothing here branches on that. */
ALWAYS_INLINE void shift_piece(gry_position *position, gry_piece piece, gry_piece captured,
                               gry_square from, gry_square to) {
    const uint8_t *group_of = tables_of(position)->group_of;
    board *squares = &position->board;
    const bitboard moved = bits_only(from) | bits_only(to);
    const bitboard taken = bits_only(to) & -(uint64_t)(captured != GRY_EMPTY);
    bits_toggle(&squares->pieces[piece], moved);
    bits_toggle(&squares->groups[group_of[piece]], moved);
    bits_toggle(&squares->pieces[captured], taken);
    bits_toggle(&squares->groups[group_of[captured]], taken);
}

/* Changes nothing but the board, and returns what was taken. */
ALWAYS_INLINE gry_piece shift_on_board(gry_position *position, gry_square from, gry_square to) {
    const gry_piece piece = position->board.at[from];
    const gry_piece captured = position->board.at[to];
    shift_piece(position, piece, captured, from, to);
    position->board.at[from] = GRY_EMPTY;
    position->board.at[to] = (uint8_t)piece;
    return captured;
}

ALWAYS_INLINE void unshift_on_board(gry_position *position, gry_square from, gry_square to,
                                    gry_piece captured) {
    const gry_piece piece = position->board.at[to];
    shift_piece(position, piece, captured, from, to);
    position->board.at[from] = (uint8_t)piece;
    position->board.at[to] = (uint8_t)captured;
}

/* Whether the move changes two squares and nothing else. */
ALWAYS_INLINE bool is_simple(const gry_position *position, gry_move move) {
    const game_traits *traits = traits_of(position);
    return move_is_plain(move) &&
           (traits->captures_simply ||
            (traits->makes_simply && position->board.at[move_to(move)] == GRY_EMPTY &&
             !entry_has(position->promoted.words, 0, move_from(move))));
}

ALWAYS_INLINE void make_simply(gry_position *position, gry_square from, gry_square to,
                               undo_record *record) {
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
    shift_piece(position, piece, captured, from, to);
    position->board.at[from] = GRY_EMPTY;
    position->board.at[to] = (uint8_t)piece;
    state->passant = NULL;
}

ALWAYS_INLINE void unmake_inline(gry_position *position, const undo_record *record) {
    if (record->change_count == NO_JOURNAL) {
        unshift_on_board(position, move_from(record->move), move_to(record->move),
                         record->captured);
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
