#include "ruleset/compile/tracks.h"

#include "base/array.h"

#include <string.h>

static square_set squares_below(gry_square square) {
    square_set below = {{0}};
    for (int32_t word = 0; word <= square >> 6; word++) {
        below.words[word] = word < square >> 6 ? UINT64_MAX : bit_in_word(square) - 1;
    }
    return below;
}

/* Adds the path to the track, unless it or one that is there would then need other squares. */
static bool join(square_set *track, const square_set *middle, gry_square to) {
    const square_set run = squares_without(middle, &track[TRACK_GATE]);
    const square_set below = squares_below(to);
    const bool rises = squares_meet(&run, &below) || !squares_empty(&track[TRACK_RISING]);
    square_set *known = &track[rises ? TRACK_RISING : TRACK_FALLING];
    const square_set whole = squares_union(known, &run);
    square_set needed = rises ? squares_common(&whole, &below) : squares_without(&whole, &below);
    needed = squares_union(&needed, &track[TRACK_GATE]);
    squares_remove(&needed, to);
    if (memcmp(&needed, middle, sizeof needed) != 0 ||
        (rises && !squares_empty(&track[TRACK_FALLING]))) {
        return false;
    }
    const square_set added = squares_without(&run, known);
    const square_set targets = squares_union(&track[TRACK_MOVES], &track[TRACK_TAKES]);
    FOR_EACH_SQUARE (square, &added) {
        const square_set lower = squares_below(square);
        square_set further =
            rises ? squares_without(&targets, &lower) : squares_common(&targets, &lower);
        squares_remove(&further, square);
        if (!squares_empty(&further)) {
            return false;
        }
    }
    *known = whole;
    return true;
}

/* The track that now holds a path over these squares, or NULL. */
static square_set *find_track(track_builder *tracks, const topology *shape,
                              const square_set *middle, gry_square to) {
    const size_t words = (size_t)shape->words * TRACK_PARTS;
    for (int32_t i = tracks->open_count - 1; i >= 0; i--) {
        const square_set missed = squares_without(&tracks->open[i][TRACK_GATE], middle);
        if (squares_empty(&missed) && join(tracks->open[i], middle, to)) {
            return tracks->open[i];
        }
    }
    if (tracks->open_count == MAX_TRACKS || *tracks->words_left < words) {
        return NULL;
    }
    *tracks->words_left -= words;
    square_set *track = memset(tracks->open[tracks->open_count++], 0, sizeof *tracks->open);
    track[TRACK_GATE] = *middle;
    return track;
}

bool tracks_add(track_builder *tracks, const topology *shape, const path *route) {
    square_set middle = {{0}};
    for (int32_t i = 0; i < route->length; i++) {
        squares_add(&middle, route->middle[i].square);
    }
    if (route->to == route->from || squares_have(&middle, route->to) ||
        squares_have(&middle, route->from)) {
        return false;
    }
    square_set *track = find_track(tracks, shape, &middle, route->to);
    if (track && (route->stops & MAY_MOVE)) {
        squares_add(&track[TRACK_MOVES], route->to);
    }
    if (track && (route->stops & MAY_CAPTURE)) {
        squares_add(&track[TRACK_TAKES], route->to);
    }
    return track != NULL;
}

bool tracks_end_square(track_builder *tracks, const topology *shape) {
    const size_t words = (size_t)shape->words;
    for (int32_t i = 0; i < tracks->open_count; i++) {
        const size_t used = tracks->kept_count++ * TRACK_PARTS * words;
        uint64_t *kept = array_reserve(tracks->kept, &tracks->word_capacity,
                                       used + TRACK_PARTS * words, sizeof *kept);
        if (!kept) {
            return false;
        }
        tracks->kept = kept;
        for (size_t part = 0; part < TRACK_PARTS; part++) {
            memcpy(kept + used + part * words, tracks->open[i][part].words, words * sizeof *kept);
        }
    }
    tracks->open_count = 0;
    return true;
}
