/* The legal moves of one kind of piece to one square, straight from the tables. Part of engine.c.
 */
#ifndef GRYPHON_GAME_GENERATOR_FIND_H
#define GRYPHON_GAME_GENERATOR_FIND_H

#include "game/generator/trial.h"

/* Those of the pieces, all of one kind, whose tables lead to `to` as the board stands. False if
 * they cannot tell, or a piece there is no prey. */
ALWAYS_INLINE bool keep_landing(const gry_position *position, const turn_context *now,
                                gry_piece piece, gry_square to, bitboard *pieces) {
    const mover *compiled = &now->rules->tables.movers[piece];
    const gry_piece victim = position->board.at[to];
    /* A piece's threats to royals are no moves. */
    if (victim != GRY_EMPTY &&
        (!gry_piece_is_of(victim, gry_opponent(now->us)) ||
         gry_piece_type(victim) == now->rules->traits.sole_royal ||
         !types_have(&piece_spec(position, piece)->prey, gry_piece_type(victim)))) {
        return false;
    }
    FOR_EACH_BIT (each, *pieces) {
        if (!lands_on(position, compiled, each.square, to, gry_piece_type(victim), now->occupied)) {
            *pieces &= ~bits_only(each.square);
        }
    }
    return true;
}

/* The pieces whose plain move to `to` could expose a royal. */
ALWAYS_INLINE bitboard pieces_to_try(gry_position *position, const turn_context *now,
                                     gry_square to) {
    const game_traits *traits = &now->rules->traits;
    if (!traits->tables_suffice || !traits->checks_simply || now->king == GRY_NO_SQUARE ||
        (traits->caution && position->board.at[to]) || position_in_check(position)) {
        return traits->has_royals ? ALL_BITS : NO_BITS;
    }
    const bitboard paths = paths_towards(position, now->king, gry_opponent(now->us));
    return bits_have(paths, to) ? ALL_BITS : paths | bits_only(now->king);
}

/* keep_able, where masks are not enough. */
NEVER_INLINE bool keep_able_by_trial(gry_position *position, const turn_context *now,
                                     gry_piece piece, gry_square to, bitboard *pieces) {
    if (!keep_landing(position, now, piece, to, pieces)) {
        return false;
    }
    FOR_EACH_BIT (each, *pieces & pieces_to_try(position, now, to)) {
        if (!is_safe(position, move_make(FORM_PLAIN, each.square, to))) {
            *pieces &= ~bits_only(each.square);
        }
    }
    return !position_failed(position);
}

static bool find_moves(gry_position *position, gry_piece piece, gry_square to,
                       const square_set *among) {
    const turn_context now = context_of(position);
    gry_move_list *found = &position->work.found;
    bitboard origins;
    if (found->capacity < (size_t)BOARD_WORDS * 64 ||
        !find_candidates(position, &now, piece, to, bits_of(among), &origins) ||
        !(now.rules->traits.masks_suffice && now.king != GRY_NO_SQUARE
              ? keep_able(position, &now, piece, to, &origins)
              : keep_able_by_trial(position, &now, piece, to, &origins))) {
        return false;
    }
    found->count = 0;
    FOR_EACH_BIT (each, origins) {
        found->moves[found->count++] = move_make(FORM_PLAIN, each.square, to);
    }
    return true;
}

#endif
