/* Runs a piece's compiled tracks over the board. For one width: see bitboard.h. */
#ifndef GRYPHON_BOARD_TRACKS_H
#define GRYPHON_BOARD_TRACKS_H

#include "board/lines.h"

enum { TRACK_WORDS = TRACK_PARTS * BOARD_WORDS };

ALWAYS_INLINE const uint64_t *first_track(const mover *piece, gry_square from) {
    return piece->tracks + (size_t)piece->first_track[from] * TRACK_WORDS;
}

#define FOR_EACH_TRACK(track, piece, from)                                                         \
    for (const uint64_t *(track) = first_track(piece, from),                                       \
                        *end = first_track(piece, (from) + 1);                                     \
         (track) < end; (track) += TRACK_WORDS)

/* The squares that nothing bars the track's way to, whether or not it lands there. */
ALWAYS_INLINE bitboard track_sight(const uint64_t *track, bitboard occupied) {
    const uint64_t open = (uint64_t)bits_any(bits_at(track, TRACK_GATE) & occupied) - 1;
    return open & bits_enclosed(bits_at(track, TRACK_FALLING) & occupied,
                                bits_at(track, TRACK_RISING) & occupied);
}

/* The squares that must be empty for the track to lead to `to`. */
ALWAYS_INLINE bitboard track_middle(const uint64_t *track, gry_square to) {
    const bitboard target = bits_only(to);
    return bits_at(track, TRACK_GATE) |
           (bits_at(track, TRACK_FALLING) & ~bits_enclosed(NO_BITS, target)) |
           (bits_at(track, TRACK_RISING) & ~bits_enclosed(target, NO_BITS));
}

#endif
