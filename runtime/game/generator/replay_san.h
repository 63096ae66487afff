/* Playing a run of plain SAN, which is most of the work in an archive. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_REPLAY_SAN_H
#define GRYPHON_GAME_GENERATOR_REPLAY_SAN_H

#include "game/endings/outcome.h"
#include "game/generator/making.h"
#include "game/generator/written_moves.h"

/* Where the one move that fits begins; or GRY_NO_SQUARE, also if the tables are not enough. */
ALWAYS_INLINE gry_square san_origin(const gry_position *position, const turn_context *now,
                                    const written_move *written) {
    const bitboard named = bits_of(written->among);
    const gry_piece piece = gry_piece_make(written->type, now->us);
    bitboard origins;
    if ((written->form | written->promotion) != WRITTEN_BY_TYPE ||
        written->captures != bits_have(now->occupied, written->to) ||
        !find_candidates(position, now, piece, written->to, written->has_rival ? ALL_BITS : named,
                         &origins) ||
        !keep_able(position, now, piece, written->to, &origins)) {
        return GRY_NO_SQUARE;
    }
    const bool fits =
        bits_count(origins & named) == 1 && written->has_rival == bits_any(origins & ~named);
    return fits ? bits_first(origins & named) : GRY_NO_SQUARE;
}

static size_t play_san_moves(gry_game *game, const written_move *written, size_t count,
                             gry_move *moves) {
    gry_position *position = game->position;
    const square_set *needed = material_needed(position);
    turn_context now = context_of(position);
    gry_square other_king = lone_king(position, gry_opponent(now.us));
    if (!needed || now.king == GRY_NO_SQUARE || other_king == GRY_NO_SQUARE) {
        return 0;
    }
    position_in_check(position); /* each record remembers it */
    size_t played = 0;
    for (; played < count && bits_any(bits_of(needed)) && !game_is_idling(game); played++) {
        const gry_square to = written[played].to;
        const gry_square from = san_origin(position, &now, &written[played]);
        if (from == GRY_NO_SQUARE || to == other_king || !game_is_prepared(game)) {
            break;
        }
        const gry_square king = from == now.king ? to : now.king;
        undo_record *record = game_next_record(game);
        now = (turn_context){now.rules, (now.occupied & ~bits_only(from)) | bits_only(to),
                             other_king, gry_opponent(now.us)};
        other_king = king;
        make_simply(position, from, to, record);
        position->state.check = (uint8_t)check_after(position, &now, from, to);
        if (may_be_answered(position, from, to)) {
            position_note_advance(position, record);
        }
        game_note_move(game, record);
        if (position_in_check(position) != written[played].checks) {
            gry_game_undo(game);
            break;
        }
        moves[played] = move_make(FORM_PLAIN, from, to);
    }
    return played;
}

#endif
