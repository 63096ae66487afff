/* The stages of compile_pieces. Each fills part of the tables from the rules' own arena, and those
 * that return bool return false when memory runs out. */
#ifndef GRYPHON_RULESET_COMPILE_STAGES_H
#define GRYPHON_RULESET_COMPILE_STAGES_H

#include "piece/paths.h"
#include "ruleset/rules.h"

/* What is left for the paths of all the pieces still to compile. */
typedef struct compile_allowance {
    path_budget work;
    size_t walk_nodes;
    size_t track_words; /* once these are spent, paths become walks instead */
} compile_allowance;

/* As paths_visit_within, but by the longer ways of a repeat too: a table serves every position. */
bool visit_every_path(path_budget *work, const topology *shape, const move_rule *rule,
                      gry_side side, gry_square from, const path_visitor *visitor, int32_t budget);

bool tables_can_hold(const topology *shape, const piece_description *spec, gry_side side,
                     compile_allowance *left);
/* For a piece that they cannot: fills `mobile`, or refuses a move that has too many paths. */
gry_code vet_collected(const topology *shape, const piece_description *spec, gry_side side,
                       square_set *mobile, path_budget *work, gry_error *error);

/* The leaps, slides, hops and walks of one piece, and the squares that it has a path from. */
gry_code compile_paths(gry_rules *rules, gry_piece piece, compile_allowance *left,
                       gry_error *error);
/* Those of a piece that has a plugin too, as its `own`. It does without if they are too much. */
gry_code compile_paths_beside_plugin(gry_rules *rules, gry_piece piece, compile_allowance *left,
                                     gry_error *error);

#endif
