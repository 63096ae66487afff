#include "topology/topology.h"

#include <string.h>

typedef struct compass_step {
    compass way;
    int8_t x, y;
} compass_step;

/* The lines of squares, by their rising ways, and then the two that hexagons add. */
static const compass_step lines[] = {
    {EAST, 1, 0},        {NORTH, 0, 1},           {NORTH_EAST, 1, 1},
    {NORTH_WEST, -1, 1}, {EAST_NORTH_EAST, 2, 1}, {NORTH_NORTH_EAST, 1, 2}};

static int32_t line_count(const topology *shape) { return shape->hexagonal ? 6 : 4; }

static int32_t rays_per_square(const topology *shape) {
    return shape->hexagonal ? RAYS_PER_HEXAGON : RAYS_PER_SQUARE;
}

static void lay_out_squares(topology *shape, const board_description *spec) {
    shape->board = spec;
    shape->files = spec->files;
    shape->ranks = spec->ranks;
    shape->rows = spec->ranks * spec->layers;
    shape->squares = spec->squares;
    shape->hexagonal = spec->grid.cells != TILING_SQUARES;
    shape->words = shape->squares > 128 ? 4 : 1 + (shape->squares > 64 || shape->hexagonal);
    shape->wraps = spec->wraps || spec->wraps_ranks;
    shape->flat = !shape->wraps && squares_count(&spec->cells) == spec->files * spec->ranks &&
                  spec->layers == 1;
    for (gry_square square = 0; square < shape->squares; square++) {
        shape->file_of[square] = (uint8_t)(square % spec->files);
        shape->rank_of[square] = (uint8_t)(square / spec->files % spec->ranks);
        shape->colour_of[square] = (uint8_t)board_colour(spec, square);
        if (!squares_have(&spec->cells, square) || squares_have(&spec->holes, square)) {
            squares_add(&shape->holes, square);
        }
    }
    shape->everywhere = spec->cells;
    FOR_EACH_SQUARE (square, &spec->cells) {
        squares_add(&shape->file_squares[shape->file_of[square]], square);
        squares_add(&shape->rank_squares[shape->rank_of[square]], square);
    }
    shape->file_squares[GRY_MAX_FILES] = shape->everywhere;
    for (int32_t line = 0; line < line_count(shape); line++) {
        const compass way = lines[line].way;
        shape->units[way] = square_at(shape, lines[line].x, lines[line].y);
        shape->units[way + OPPOSITE_WAY] = -shape->units[way];
    }
    shape->stops_riders = spec->stops_riders;
}

/* A step of any size is defined. -1 if it leaves the board. */
static int32_t line_after(int32_t line, int32_t by, int32_t count, bool joined) {
    const int64_t after = (int64_t)line + by;
    if (after >= 0 && after < count) {
        return (int32_t)after;
    }
    return joined ? (line + by % count + count) % count : -1;
}

gry_square any_step(const topology *shape, gry_square from, coordinates by, bool joins_files) {
    const board_description *board = shape->board;
    const int32_t file =
        line_after(shape->file_of[from], by.file, shape->files, joins_files || board->wraps);
    const int32_t rank =
        line_after(shape->rank_of[from], by.rank, shape->ranks, board->wraps_ranks);
    const int64_t to = (int64_t)by.layer * shape->files * shape->ranks + from +
                       square_at(shape, file - shape->file_of[from], rank - shape->rank_of[from]);
    return file >= 0 && rank >= 0 && to >= 0 && to < shape->squares &&
                   squares_have(&board->cells, (gry_square)to)
               ? (gry_square)to
               : GRY_NO_SQUARE;
}

gry_square folded_step(const topology *shape, gry_square from, int32_t files, int32_t ranks) {
    const int32_t layers =
        shape->board->grid.solid ? ranks / (RANKS_TO_A_LAYER / 2) - ranks / RANKS_TO_A_LAYER : 0;
    const int64_t rest = ranks - (int64_t)layers * RANKS_TO_A_LAYER;
    return any_step(shape, from, (coordinates){files, (int32_t)rest, layers}, false);
}

static void add_to_ray(const topology *shape, uint64_t *rays, gry_square from, int32_t way,
                       gry_square to) {
    uint64_t *own = writable_entry(shape, rays, from * rays_per_square(shape));
    words_add(writable_entry(shape, own, way), to);
    words_add(writable_entry(shape, own, WHOLE_LINES + (int32_t)rising_way((compass)way)), to);
    if (to == from + shape->units[way]) {
        words_add(writable_entry(shape, own, FIRST_STEPS + kind_of_line(shape, (compass)way)), to);
        words_add(writable_entry(shape, own, FIRST_STEPS + (LINES_STRAIGHT | LINES_DIAGONAL)), to);
    }
}

/* Rays stop at the edge even on a cylinder: a path that goes round is a track. */
static void trace_line(const topology *shape, gry_square from, compass_step line, uint64_t *rays,
                       uint8_t *bearings) {
    const int32_t back = (int32_t)line.way + OPPOSITE_WAY;
    int32_t file = shape->file_of[from] + line.x;
    int32_t rank = shape->rank_of[from] + line.y;
    for (gry_square to = from; file >= 0 && file < shape->files && rank < shape->ranks;
         file += line.x, rank += line.y) {
        to += shape->units[line.way];
        add_to_ray(shape, rays, from, (int32_t)line.way, to);
        add_to_ray(shape, rays, to, back, from);
        bearings[from * BEARINGS_ROW + to] = (uint8_t)line.way;
        bearings[to * BEARINGS_ROW + from] = (uint8_t)back;
    }
}

static bool find_rays(topology *shape, arena *memory) {
    const size_t pairs = (size_t)shape->squares * BEARINGS_ROW;
    uint64_t *rays = arena_alloc(memory, (size_t)shape->squares * (size_t)rays_per_square(shape),
                                 (size_t)shape->words * sizeof *rays);
    uint8_t *bearings = arena_alloc(memory, pairs, 1);
    if (!rays || !bearings) {
        return false;
    }
    memset(bearings, NOT_IN_LINE, pairs);
    for (gry_square from = 0; from < shape->squares; from++) {
        for (int32_t line = 0; line < line_count(shape); line++) {
            trace_line(shape, from, lines[line], rays, bearings);
        }
    }
    shape->rays = rays;
    shape->bearings = bearings;
    return true;
}

/* Of the steps of at most one file, rank and layer, whether it crosses no one side of a hexagon. */
static bool is_past_a_side(coordinates by) {
    return by.layer != 0 ? by.file != 0 || by.rank != 0 : by.file * by.rank < 0;
}

static square_set cells_touching(const topology *shape, gry_square from) {
    const int32_t reach = shape->board->grid.solid;
    square_set around = {{0}};
    for (int32_t layer = -reach; layer <= reach; layer++) {
        for (int32_t i = 0; i < 9; i++) {
            const coordinates by = {i % 3 - 1, i / 3 - 1, layer};
            const gry_square to = any_step(shape, from, by, false);
            if (to != GRY_NO_SQUARE && to != from && !(shape->hexagonal && is_past_a_side(by))) {
                squares_add(&around, to);
            }
        }
    }
    return around;
}

static bool find_neighbours(topology *shape, arena *memory) {
    square_set *around = arena_alloc(memory, (size_t)shape->squares, sizeof *around);
    square_set *alone = arena_alloc(memory, (size_t)shape->squares, sizeof *alone);
    for (gry_square from = 0; around && alone && from < shape->squares; from++) {
        around[from] = cells_touching(shape, from);
        squares_add(&alone[from], from);
    }
    shape->neighbours = around;
    shape->alone = alone;
    return around && alone;
}

bool topology_build(topology *shape, const board_description *spec, arena *memory) {
    lay_out_squares(shape, spec);
    return find_rays(shape, memory) && find_neighbours(shape, memory);
}

bool square_is_within(const topology *shape, gry_square from, gry_square to, int32_t steps) {
    square_set reached = squares_only(from);
    for (; steps > 0 && !squares_have(&reached, to); steps--) {
        const square_set before = reached;
        FOR_EACH_SQUARE (square, &before) {
            reached = squares_union(&reached, &shape->neighbours[square]);
        }
    }
    return squares_have(&reached, to);
}
