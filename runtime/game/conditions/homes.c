#include "game/conditions/homes.h"

#include "topology/relations.h"

#include <stdlib.h>

gry_square find_home(const gry_position *position, gry_piece piece, gry_square from) {
    const topology *shape = shape_of(position);
    const board *start = &(position->rules->start ? position->rules->start : position)->board;
    const square_set *homes = &start->pieces[piece];
    const bool by_file = board_count(start, shape, piece) > 2;
    const int32_t colour = square_colour(shape, from);
    gry_square best = GRY_NO_SQUARE;
    int32_t least = INT32_MAX;
    FOR_EACH_MEMBER (home, homes->words, shape->words) {
        const bool suits = by_file || square_colour(shape, home) == colour;
        const int32_t cost = abs(shape->file_of[home] - shape->file_of[from]) * GRY_MAX_SQUARES +
                             abs(shape->rank_of[home] - shape->rank_of[from]) +
                             (suits ? 0 : GRY_MAX_SQUARES * GRY_MAX_SQUARES);
        best = cost < least ? home : best;
        least = cost < least ? cost : least;
    }
    return best == GRY_NO_SQUARE ? square_at_file_end(shape, gry_piece_side(piece), from) : best;
}

void homes_tabulate(MAYBE_UNUSED const game_rule *self, gry_rules *rules, gry_position *start) {
    if (rules->tables.homes) {
        return;
    }
    const topology *shape = &rules->shape;
    int16_t *homes = arena_alloc(&rules->memory, (size_t)piece_end(rules),
                                 (size_t)shape->squares * sizeof *homes);
    for (gry_piece piece = FIRST_PIECE; homes && piece < piece_end(rules); piece++) {
        FOR_EACH_SQUARE (from, &shape->everywhere) {
            homes[piece * shape->squares + from] = (int16_t)find_home(start, piece, from);
        }
    }
    rules->tables.homes = homes;
}
