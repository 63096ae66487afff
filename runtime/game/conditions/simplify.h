/* The form in which the generator runs a pick or a test. */
#ifndef GRYPHON_GAME_CONDITIONS_SIMPLIFY_H
#define GRYPHON_GAME_CONDITIONS_SIMPLIFY_H

#include "game/conditions/syntax.h"
#include "ruleset/reader.h"

/* A copy in the reader's memory that means the same and is quicker to run, with its `needs`. NULL
 * if `written` is, or if memory runs out. */
term *simplify_term(reader *in, const term *written);

#endif
