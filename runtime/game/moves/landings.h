/* Where a piece can go, from its tables. For one width: see bitboard.h. */
#ifndef GRYPHON_GAME_MOVES_LANDINGS_H
#define GRYPHON_GAME_MOVES_LANDINGS_H

#include "board/tracks.h"
#include "board/walk.h"
#include "game/state/position.h"

ALWAYS_INLINE bitboard side_bits(const board *squares, gry_side side) {
    return bits_of(&squares->groups[GROUP_LEAPERS + side]) |
           bits_of(&squares->groups[GROUP_RANGED + side]);
}

ALWAYS_INLINE bitboard occupied_bits(const board *squares) {
    return side_bits(squares, GRY_WHITE) | side_bits(squares, GRY_BLACK) |
           bits_of(&squares->groups[GROUP_WALLS]);
}

ALWAYS_INLINE const mover *mover_on(const gry_position *position, gry_square square) {
    return &tables_of(position)->movers[position->board.at[square]];
}

/* Where a piece could land if the square were empty, and if it held prey. */
typedef struct landings {
    bitboard moves, takes;
} landings;

/* Slides that end among `unwanted`, which must be occupied, may be left out. */
ALWAYS_INLINE landings leaps_and_slides(const topology *shape, const mover *piece, gry_square from,
                                        bitboard occupied, bitboard unwanted) {
    landings found = {reach_bits(piece, from, LEAP_MOVES), reach_bits(piece, from, LEAP_TAKES)};
    if (bits_any(bits_at(rays_of(shape, from), FIRST_STEPS + piece->lines) & ~unwanted)) {
        const bitboard seen = sight(shape, from, piece->lines, occupied);
        found.moves |= seen & reach_bits(piece, from, SLIDE_MOVES);
        found.takes |= seen & reach_bits(piece, from, SLIDE_TAKES);
    }
    return found;
}

ALWAYS_INLINE void add_walks(landings *found, const gry_position *position, const mover *piece,
                             gry_square from, bitboard occupied, gry_type victim) {
    FOR_EACH_TRACK (track, piece, from) {
        if (!bits_any(bits_at(track, TRACK_GATE) & occupied)) {
            const bitboard seen = track_sight(track, occupied);
            found->moves |= seen & bits_at(track, TRACK_MOVES);
            found->takes |= seen & bits_at(track, TRACK_TAKES);
        }
    }
    if (piece->hops_or_walks) {
        const walk_result walked = board_walk(&position->board, shape_of(position), piece, from,
                                              occupied, &position->unmoved, victim);
        found->moves |= walked.moves;
        found->takes |= walked.takes;
    }
}

/* For any piece that is not collected: its moves, or its threats to a `victim` of one type. */
ALWAYS_INLINE landings table_landings(const gry_position *position, const mover *piece,
                                      gry_square from, bitboard occupied, gry_type victim) {
    landings found = leaps_and_slides(shape_of(position), piece, from, occupied, NO_BITS);
    if (piece->traits & MOVER_WALKS) {
        add_walks(&found, position, piece, from, occupied, victim);
    }
    return found;
}

/* Whether a leap of this kind, or the slide that goes with it, takes the piece to `to`. */
ALWAYS_INLINE bool reaches(const topology *shape, const mover *piece, gry_square from,
                           gry_square to, reach_kind leap, bitboard occupied) {
    const uint64_t *reach = piece->reach + ((size_t)from * REACH_KINDS + leap) * BOARD_WORDS;
    const bitboard target = bits_only(to);
    const uint64_t open = (uint64_t)bits_any(segment(shape, from, to) & occupied & ~target) - 1;
    return bits_any((bits_at(reach, 0) | (bits_at(reach, SLIDE_MOVES) & open)) & target);
}

static bool walks_to(const gry_position *position, const mover *piece, gry_square from,
                     gry_square to, gry_type victim, bitboard occupied) {
    const int32_t takes = victim != GRY_NO_TYPE;
    FOR_EACH_TRACK (track, piece, from) {
        if (entry_has(track, TRACK_MOVES + takes, to) &&
            bits_have(track_sight(track, occupied), to)) {
            return true;
        }
    }
    if (!piece->hops_or_walks) {
        return false;
    }
    if (entry_has(piece->hops, 2 * from + takes, to) &&
        hop_is_open(&position->board, shape_of(position), piece, from, to, occupied)) {
        return true;
    }
    return tree_leads_to(&position->board, piece, from, to, &position->unmoved, victim);
}

/* Whether a leap of this kind, or the slide that goes with it, leads to `to`. It branches where
 * `reaches` does not. */
ALWAYS_INLINE bool leaps_or_slides_to(const gry_position *position, const mover *piece,
                                      gry_square from, gry_square to, reach_kind kind,
                                      bitboard occupied) {
    const int32_t leap = from * REACH_KINDS + (int32_t)kind;
    return entry_has(piece->reach, leap, to) ||
           (entry_has(piece->reach, leap + SLIDE_MOVES, to) &&
            !bits_any(segment(shape_of(position), from, to) & occupied & ~bits_only(to)));
}

/* table_landings for one square: as it takes a `victim` there, or with GRY_NO_TYPE moves there. */
ALWAYS_INLINE bool lands_on(const gry_position *position, const mover *piece, gry_square from,
                            gry_square to, gry_type victim, bitboard occupied) {
    return leaps_or_slides_to(position, piece, from, to, victim ? LEAP_TAKES : LEAP_MOVES,
                              occupied) ||
           ((piece->traits & MOVER_WALKS) && walks_to(position, piece, from, to, victim, occupied));
}

ALWAYS_INLINE bitboard ranged_suspects(const gry_position *position, gry_square target,
                                       gry_side by) {
    return bits_of(&position->board.groups[GROUP_RANGED + by]) &
           bits_at(tables_of(position)->ranged_origins[by], target);
}

ALWAYS_INLINE bitboard possible_attackers(const gry_position *position, gry_square target,
                                          gry_side by) {
    return (bits_at(tables_of(position)->leap_origins[by], target) &
            side_bits(&position->board, by)) |
           ranged_suspects(position, target, by);
}

/* The side's one king, or GRY_NO_SQUARE. */
ALWAYS_INLINE gry_square lone_king(const gry_position *position, gry_side side) {
    const gry_piece king = gry_piece_make(traits_of(position)->sole_royal, side);
    const bitboard kings = bits_of(&position->board.pieces[king]);
    return bits_count(kings) == 1 ? bits_first(kings) : GRY_NO_SQUARE;
}

#endif
