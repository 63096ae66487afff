/* Whether a plain move gives check, where masks suffice. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_CHECKS_H
#define GRYPHON_GAME_GENERATOR_CHECKS_H

#include "game/generator/origins.h"
#include "game/state/list.h"

/* After a plain move from a legal position, only the piece itself or one behind it can check. */
ALWAYS_INLINE check_status check_after(const gry_position *position, const turn_context *now,
                                       gry_square from, gry_square to) {
    if (may_uncover(position, now->king, from, gry_opponent(now->us))) {
        return CHECK_UNKNOWN;
    }
    const mover *piece = mover_on(position, to);
    if (!bits_have(bits_at(piece->origins, now->king), to)) {
        return CHECK_NO;
    }
    return (check_status)(CHECK_NO + reaches(&now->rules->shape, piece, to, now->king, LEAP_TAKES,
                                             now->occupied));
}

/* The enemy king, as the side to move sees it. */
typedef struct enemy_king {
    bitboard occupied, seen;
    gry_square square; /* GRY_NO_SQUARE if masks are not enough */
} enemy_king;

ALWAYS_INLINE enemy_king find_enemy_king(const gry_position *position) {
    const gry_square king = traits_of(position)->masks_suffice
                                ? lone_king(position, gry_opponent(turn_of(position)))
                                : GRY_NO_SQUARE;
    const bitboard occupied = occupied_bits(&position->board);
    return (enemy_king){occupied,
                        king == GRY_NO_SQUARE ? NO_BITS
                                              : sight(shape_of(position), king,
                                                      LINES_STRAIGHT | LINES_DIAGONAL, occupied),
                        king};
}

ALWAYS_INLINE bool plain_move_checks(const gry_position *position, const enemy_king *king,
                                     gry_move move) {
    const gry_square from = move_from(move);
    const gry_square to = move_to(move);
    const mover *piece = mover_on(position, from);
    const bitboard after = (king->occupied & ~bits_only(from)) | bits_only(to);
    return (entry_has(piece->origins, king->square, to) &&
            reaches(shape_of(position), piece, to, king->square, LEAP_TAKES, after)) ||
           (bits_have(king->seen, from) &&
            may_uncover(position, king->square, from, turn_of(position)) &&
            plain_attacker(position, king->square, turn_of(position), bits_only(from), after) !=
                GRY_NO_SQUARE);
}

static bool strike_checks(const gry_position *position, gry_move_list *list, size_t first) {
    const enemy_king king = find_enemy_king(position);
    bool all_plain = king.square != GRY_NO_SQUARE;
    if (all_plain) {
        KEEP_MOVES(list, first, move,
                   move_is_plain(move) ? !plain_move_checks(position, &king, move)
                                       : !(all_plain = false));
    }
    return all_plain;
}

static size_t sort_checks_last(const gry_position *position, gry_move_list *list, size_t first) {
    const enemy_king king = find_enemy_king(position);
    gry_move *moves = list->moves;
    /* In a position that was edited, the king may be in check already. */
    const size_t end = king.square == GRY_NO_SQUARE || position->state.edited ? first : list->count;
    for (size_t i = first; i < end; i++) {
        const gry_move move = moves[i];
        if (move_is_plain(move) && !plain_move_checks(position, &king, move)) {
            moves[i] = moves[first];
            moves[first++] = move;
        }
    }
    return first;
}

#endif
