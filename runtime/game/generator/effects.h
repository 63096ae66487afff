/* The masks speak of a move by itself. These mark the moves whose effects could make them wrong,
 * as far as the footprints tell. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_EFFECTS_H
#define GRYPHON_GAME_GENERATOR_EFFECTS_H

#include "game/generator/movegen.h"

/* The captures whose explosion reaches the king, or a piece that shields it. */
ALWAYS_INLINE bitboard explosions_near(const movegen *gen) {
    const bitboard paths = paths_towards(gen->position, gen->king, gry_opponent(gen->us));
    const bitboard vital = (paths & gen->occupied) | bits_only(gen->king);
    bitboard near = vital;
    FOR_EACH_BIT (each, vital) {
        near |= bits_of(&gen->rules->shape.neighbours[each.square]);
    }
    return near;
}

/* A king is safe in a haven. Returns whether it stands in one. */
ALWAYS_INLINE bool allow_for_havens(movegen *gen) {
    const square_set found = royals_havens(gen->position, gen->us);
    const bitboard havens = bits_of(&found);
    gen->king_danger &= ~havens;
    gen->king_try &= ~(havens & ~gen->occupied);
    if (!bits_have(havens, gen->king)) {
        return false;
    }
    gen->evasions = ALL_BITS;
    gen->pinned = NO_BITS;
    gen->in_check = false;
    return true;
}

ALWAYS_INLINE void allow_for_captures(movegen *gen, uint8_t only) {
    const bool sheltered = gen->rules->having.havens && allow_for_havens(gen);
    const bool is_local =
        only == ONLY_EXPLODES && !sheltered && !gen->in_check && !bits_any(gen->pinned);
    gen->try_to |= gen->occupied & (is_local ? explosions_near(gen) : ALL_BITS);
    gen->king_try |= gen->occupied;
}

/* What fills the origin may go on shielding the king, or shield it as it steps back. */
ALWAYS_INLINE void allow_for_filling(movegen *gen) {
    gen->try_from |= gen->pinned;
    if (bits_any(paths_towards(gen->position, gen->king, gry_opponent(gen->us)) & gen->enemy)) {
        gen->king_try |= gen->king_danger;
    }
}

/* The squares from which the piece on `from` might attack a king, as `piece`, once it has moved. */
ALWAYS_INLINE bitboard checking_squares(const movegen *gen, gry_square from, gry_piece piece,
                                        gry_square king) {
    const mover *compiled = &gen->rules->tables.movers[piece];
    return bits_at(compiled->origins, king) &
           (bits_at(gen->rules->tables.leap_origins[gry_piece_side(piece)], king) |
            sight(&gen->rules->shape, king, compiled->lines, gen->occupied & ~bits_only(from)));
}

/* The targets to be tried for a `watched` piece. */
NEVER_INLINE bitboard doubtful_targets(const movegen *gen, gry_square from) {
    const gry_position *position = gen->position;
    const gry_piece piece = position->board.at[from];
    if (gen->rules->traits.all.only & ONLY_TURNS_MOVER) {
        return checking_squares(gen, from, piece ^ 1, gen->king);
    }
    const gry_square king = lone_king(position, gry_opponent(gen->us));
    return king == GRY_NO_SQUARE || position->state.edited ||
                   may_uncover(position, king, from, gen->us)
               ? ALL_BITS
               : checking_squares(gen, from, piece, king);
}

NEVER_INLINE void allow_for_effects(movegen *gen) {
    const uint8_t only = gen->rules->traits.all.only;
    if (!only || (only & (ONLY_EXPLODES | ONLY_AFTER_CAPTURE))) {
        allow_for_captures(gen, only);
    }
    if (only & ONLY_FILLS_ORIGIN) {
        allow_for_filling(gen);
    }
    gen->watched = only & (ONLY_TURNS_MOVER | ONLY_AFTER_CHECK) ? gen->own : NO_BITS;
    gen->king_try |= only & ONLY_AFTER_CHECK ? doubtful_targets(gen, gen->king) : NO_BITS;
}

#endif
