/* Finding single moves without listing all, where masks suffice. Part of engine.c. Real games are
 * hard for a processor to predict, so these compute a little more in order to branch less. */
#ifndef GRYPHON_GAME_GENERATOR_ORIGINS_H
#define GRYPHON_GAME_GENERATOR_ORIGINS_H

#include "game/generator/attacks.h"
#include "game/state/move.h"
#include "game/threats/royals.h"

/* Whether a ranged piece of `by` stands somewhere behind `square`, as seen from the king. */
ALWAYS_INLINE bool may_uncover(const gry_position *position, gry_square king, gry_square square,
                               gry_side by) {
    const topology *shape = shape_of(position);
    return bits_any(ray(shape, square, bearing(shape, king, square)) &
                    bits_of(&position->board.groups[GROUP_RANGED + by]));
}

/* Whether a move from this square could leave the king attacked. */
ALWAYS_INLINE bool is_risky(const gry_position *position, gry_square king, gry_square from,
                            gry_side them) {
    return (from == king) | (position->state.check != CHECK_NO) |
           may_uncover(position, king, from, them);
}

/* Where tables suffice: the squares on which it depends whether the pieces of `by` attack the king
 * from where they stand. */
ALWAYS_INLINE bitboard paths_towards(const gry_position *position, gry_square king, gry_side by) {
    bitboard paths = NO_BITS;
    FOR_EACH_BIT (each, ranged_suspects(position, king, by)) {
        const mover *piece = mover_on(position, each.square);
        if (entry_has(piece->origins, king, each.square)) {
            paths |= segment(shape_of(position), king, each.square) |
                     (piece->traits & MOVER_WALKS ? bits_at(piece->walk_middle, king) : NO_BITS);
        }
    }
    return paths;
}

/* What finding and making a move keep asking about. A run of moves carries it along. */
typedef struct turn_context {
    const gry_rules *rules;
    bitboard occupied;
    gry_square king; /* lone_king of the side to move */
    gry_side us;
} turn_context;

ALWAYS_INLINE turn_context context_of(const gry_position *position) {
    return (turn_context){position->rules, occupied_bits(&position->board),
                          lone_king(position, turn_of(position)), turn_of(position)};
}

/* Those of any number of pieces that can move to `to`, testing the king after each. */
NEVER_INLINE bitboard able_to_move(const gry_position *position, bitboard pieces, gry_square to,
                                   gry_square king) {
    const bitboard occupied = occupied_bits(&position->board);
    const reach_kind leap = (reach_kind)(LEAP_MOVES + bits_have(occupied, to));
    const gry_side them = gry_opponent(turn_of(position));
    bitboard able = NO_BITS;
    FOR_EACH_BIT (each, pieces) {
        const gry_square from = each.square;
        const bitboard after = (occupied & ~bits_only(from)) | bits_only(to);
        if (reaches(shape_of(position), mover_on(position, from), from, to, leap, occupied) &&
            (!is_risky(position, king, from, them) ||
             plain_attacker(position, from == king ? to : king, them, bits_only(to), after) ==
                 GRY_NO_SQUARE)) {
            able |= bits_only(from);
        }
    }
    return able;
}

/* Works backwards from the target, as SAN is written, to where `piece` might come from. False if
 * such a move might not be plain. */
ALWAYS_INLINE bool find_candidates(const gry_position *position, const turn_context *now,
                                   gry_piece piece, gry_square to, bitboard among,
                                   bitboard *pieces) {
    const mover *compiled = &now->rules->tables.movers[piece];
    *pieces = bits_at(compiled->origins, to) & among & bits_of(&position->board.pieces[piece]);
    return !(position->state.passant && squares_have(&position->state.passant->passed, to)) &&
           !bits_any((*pieces | bits_only(to)) & bits_of(&compiled->promotion_squares));
}

/* Keeps those of them that can legally move there. False if the target holds no prey. */
ALWAYS_INLINE bool keep_able(const gry_position *position, const turn_context *now, gry_piece piece,
                             gry_square to, bitboard *pieces) {
    const bitboard prey = side_bits(&position->board, gry_opponent(now->us));
    if (bits_have(now->occupied & ~prey, to)) {
        return false;
    }
    const reach_kind leap = (reach_kind)(LEAP_MOVES + bits_have(prey, to));
    if (bits_count(*pieces) != 1 ||
        is_risky(position, now->king, bits_first(*pieces), gry_opponent(now->us))) {
        *pieces = able_to_move(position, *pieces, to, now->king);
    } else if (!reaches(&now->rules->shape, &now->rules->tables.movers[piece], bits_first(*pieces),
                        to, leap, now->occupied)) {
        *pieces = NO_BITS;
    }
    return true;
}

static bool has_easy_move(const gry_position *position) {
    const turn_context now = context_of(position);
    if (now.king == GRY_NO_SQUARE || position->state.check != CHECK_NO) {
        return false;
    }
    FOR_EACH_BIT (each, side_bits(&position->board, now.us)) {
        const mover *piece = mover_on(position, each.square);
        const bitboard elsewhere = ~bits_of(&piece->promotion_squares);
        if (bits_any(reach_bits(piece, each.square, LEAP_MOVES) & ~now.occupied & elsewhere) &&
            bits_have(elsewhere, each.square) &&
            !is_risky(position, now.king, each.square, gry_opponent(now.us))) {
            return true;
        }
    }
    return false;
}

#endif
