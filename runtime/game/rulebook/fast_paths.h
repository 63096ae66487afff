/* Which of the generator's short ways a variant may take, as its footprints and tables tell. */
#ifndef GRYPHON_GAME_RULEBOOK_FAST_PATHS_H
#define GRYPHON_GAME_RULEBOOK_FAST_PATHS_H

#include "game/state/rule.h"

/* Completes the traits, once every rule is compiled and its hooks are indexed. It cannot fail. */
void choose_fast_paths(gry_rules *rules);

#endif
