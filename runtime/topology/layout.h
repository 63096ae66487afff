/* Where cells and their labels are drawn, as gryphon.h describes it. Pure functions. */
#ifndef GRYPHON_TOPOLOGY_LAYOUT_H
#define GRYPHON_TOPOLOGY_LAYOUT_H

#include "gryphon/gryphon.h"
#include "topology/square_names.h"

gry_point layout_extent(const board_description *board);
/* The square must be a cell. */
gry_cell layout_cell(const board_description *board, gry_square square, gry_side viewer);
/* By square: the centre of each cell. */
void layout_centres(const board_description *board, gry_side viewer,
                    gry_point centres[GRY_MAX_SQUARES]);
/* Writes at most `capacity`, and returns how many there are. */
size_t layout_labels(const square_names *names, gry_side viewer, gry_label *labels,
                     size_t capacity);

#endif
