/* Gathers the paths that need only empty squares into tracks: see piece/tables.h. */
#ifndef GRYPHON_RULESET_COMPILE_TRACKS_H
#define GRYPHON_RULESET_COMPILE_TRACKS_H

#include "piece/paths.h"
#include "ruleset/rules.h"

enum { MAX_TRACKS = 32 }; /* from one square */

/* Start one zeroed but for `words_left`, and free `kept` at the end. */
typedef struct track_builder {
    square_set open[MAX_TRACKS][TRACK_PARTS]; /* those of the square in hand */
    int32_t open_count;
    uint64_t *kept;
    size_t kept_count, word_capacity;
    size_t *words_left;
} track_builder;

/* False if there is no room for the path, or no track could hold it. */
bool tracks_add(track_builder *tracks, const topology *shape, const path *route);
/* Keeps the tracks of the square in hand, and begins the next. False if memory runs out. */
bool tracks_end_square(track_builder *tracks, const topology *shape);

#endif
