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
    const gry_square other = lone_king(gen->position, gry_opponent(gen->us));
    if (gen->rules->traits.sole_royal && other != GRY_NO_SQUARE &&
        !bits_any(bits_of(&gen->rules->shape.neighbours[other]) &
                  (gen->king_targets | bits_only(gen->king)))) {
        return false;
    }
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

/* The targets to be tried for a piece. */
ALWAYS_INLINE bitboard unproven_targets(const movegen *gen, gry_piece piece) {
    if (!bits_any(gen->watched)) {
        return gen->try_to;
    }
    const mover *compiled = &gen->rules->tables.movers[piece ^ gen->turns_mover];
    return gen->try_to | (gen->watched & bits_at(compiled->origins, gen->watched_king));
}

/* The pieces that alone stand between a king and a piece of `by` that could slide to it. */
ALWAYS_INLINE bitboard lone_shields(const movegen *gen, gry_square king, gry_side by) {
    bitboard shields = NO_BITS;
    FOR_EACH_BIT (each, ranged_suspects(gen->position, king, by)) {
        if (entry_has(mover_on(gen->position, each.square)->origins, king, each.square)) {
            const bitboard between = segment(&gen->rules->shape, king, each.square) &
                                     gen->occupied & ~bits_only(each.square);
            shields |= bits_several(between) ? NO_BITS : between;
        }
    }
    return shields;
}

/* Marks the moves after which the piece, or with `turned` its like of the other side, might attack
 * the king. */
ALWAYS_INLINE void watch_king(movegen *gen, gry_square king, bool turned) {
    const topology *shape = &gen->rules->shape;
    const gry_side attackers = turned ? gry_opponent(gen->us) : gen->us;
    bitboard seen = sight(shape, king, LINES_STRAIGHT | LINES_DIAGONAL, gen->occupied);
    /* A slider that the king sees may draw back along that line. */
    FOR_EACH_BIT (each, seen & gen->own) {
        const mover *piece =
            &gen->rules->tables.movers[gen->position->board.at[each.square] ^ turned];
        if (piece->lines) {
            seen |= sight(shape, king, piece->lines, gen->occupied & ~bits_only(each.square));
        }
    }
    gen->watched = seen | bits_at(gen->rules->tables.leap_origins[attackers], king);
    gen->watched &= gen->rules->traits.caution == TRY_CAPTURES ? gen->occupied : ALL_BITS;
    gen->watched_king = king;
    gen->turns_mover = turned;
    gen->tries_promotions = true;
}

/* In a position that was edited, the other king may be in check already. */
ALWAYS_INLINE void allow_for_checks(movegen *gen) {
    const gry_square king = lone_king(gen->position, gry_opponent(gen->us));
    if (king == GRY_NO_SQUARE || gen->position->state.edited) {
        gen->try_from = ALL_BITS;
        return;
    }
    watch_king(gen, king, false);
    gen->try_from |= lone_shields(gen, king, gen->us);
    gen->king_try |= unproven_targets(gen, gen->position->board.at[gen->king]);
}

NEVER_INLINE void allow_for_effects(movegen *gen) {
    const uint8_t only = gen->rules->traits.all.only;
    if (!only || (only & ONLY_OF_CAPTURES)) {
        allow_for_captures(gen, only);
    }
    if (only & ONLY_FILLS_ORIGIN) {
        allow_for_filling(gen);
    }
    if (only & ONLY_TURNS_MOVER) {
        watch_king(gen, gen->king, true);
    }
    if (only & ONLY_AFTER_CHECK) {
        allow_for_checks(gen);
    }
}

#endif
