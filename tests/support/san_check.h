/* Holds the short cuts that replay SAN to the list of legal moves. */
#ifndef GRYPHON_TESTS_SUPPORT_SAN_CHECK_H
#define GRYPHON_TESTS_SUPPORT_SAN_CHECK_H

#include "gryphon/gryphon.h"

/* From a copy of the position, a run of true sketches must be played whole, and one drawn by chance
 * after it only if it is true. A simple text must mean what the full reader takes it for. */
bool san_moves_hold(const gry_position *position, uint64_t *seed);

#endif
