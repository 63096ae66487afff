/* Runs of moves whose texts are simple. They are read many at a time and played with no message,
 * which is nearly all of the work in an archive. */
#ifndef GRYPHON_REFEREE_RUNS_H
#define GRYPHON_REFEREE_RUNS_H

#include "game/generator/written_moves.h"
#include "referee/replay.h"

enum { LONGEST_RUN = 64 };

/* Start one with `next` and `count` at 0. */
typedef struct move_run {
    written_move written[LONGEST_RUN];
    uint32_t items[LONGEST_RUN];
    size_t next, count;
    bool has_needless_letter; /* some move of it */
} move_run;

/* Plays on from `item` for as long as the moves give nothing to report, and returns the first item
 * that must be judged in full. What it has read beyond that stays in `run` for the next call. */
size_t runs_play(replay *play, move_run *run, size_t item);

#endif
