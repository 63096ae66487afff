/* The cells of a board, and how they lie to one another. It never changes once built. */
#ifndef GRYPHON_TOPOLOGY_TOPOLOGY_H
#define GRYPHON_TOPOLOGY_TOPOLOGY_H

#include "base/arena.h"
#include "topology/cells.h"

/* Directions in storage. Each that leads to higher squares has its opposite four places on. The
 * last four are the two diagonals that only hexagons have. */
typedef enum compass {
    EAST,
    NORTH,
    NORTH_EAST,
    NORTH_WEST,
    WEST,
    SOUTH,
    SOUTH_WEST,
    SOUTH_EAST,
    NOT_IN_LINE,
    EAST_NORTH_EAST = 16,
    NORTH_NORTH_EAST,
    WEST_SOUTH_WEST = 20,
    SOUTH_SOUTH_WEST,
    COMPASS_END
} compass;

/* A square has a ray for each compass, with an empty one for NOT_IN_LINE so that a look-up needs no
 * test. A whole line comes WHOLE_LINES after the ray that rises along it. At FIRST_STEPS plus any
 * LINES_ bits are the nearest squares along those lines. */
enum {
    OPPOSITE_WAY = 4,
    FIRST_STEPS = NOT_IN_LINE,
    WHOLE_LINES = 12,
    RAYS_PER_SQUARE = 16,
    RAYS_PER_HEXAGON = 32
};
enum { LINES_STRAIGHT = 1, LINES_DIAGONAL = 2 };

/* Of a direction and its opposite, the one that leads to higher squares. */
static inline compass rising_way(compass way) { return (compass)(way & ~(uint32_t)OPPOSITE_WAY); }

/* An odd number of cache lines, for a small board uses only the start of each row, and rows of 256
 * would fall into the same few sets of the cache. */
enum { BEARINGS_ROW = GRY_MAX_SQUARES + 64 };

typedef struct topology {
    int32_t files, ranks, squares; /* `ranks` are those of one layer */
    int32_t rows;                  /* the ranks of all the layers */
    int32_t words;                 /* of 64 bits in a bitboard: 1, 2 or 4 */
    bool wraps;                    /* some edges are joined */
    bool flat;                     /* one whole rectangle of cells, so that a step is a sum */
    bool hexagonal;
    const board_description *board;
    const uint64_t *rays;         /* bitboards, which keep to one layer and never wrap */
    const uint8_t *bearings;      /* the compass from one square to another */
    const square_set *neighbours; /* by square: the cells at its sides, and a square's corners */
    const square_set *alone;      /* by square: the set of just that one */
    square_set everywhere, stops_riders;
    square_set holes; /* always walls: the board's holes, and the squares that are no cell */
    square_set file_squares[GRY_MAX_FILES + 1]; /* on all layers; the last is every file */
    square_set rank_squares[GRY_MAX_RANKS];
    int32_t units[COMPASS_END]; /* by compass: what one step adds to a square */
    uint8_t file_of[GRY_MAX_SQUARES], rank_of[GRY_MAX_SQUARES]; /* in storage, within its layer */
    uint8_t colour_of[GRY_MAX_SQUARES];
} topology;

/* Fills a zeroed topology, which borrows `spec`, with tables from `memory`. False if that runs
 * out. */
bool topology_build(topology *shape, const board_description *spec, arena *memory);

/* The bitboard at `index` in an array of them, each of `words` words. */
static inline const uint64_t *table_entry(const topology *shape, const uint64_t *array,
                                          int32_t index) {
    return array + (size_t)index * (size_t)shape->words;
}

static inline uint64_t *writable_entry(const topology *shape, uint64_t *array, int32_t index) {
    return array + (size_t)index * (size_t)shape->words;
}

static inline compass bearing(const topology *shape, gry_square from, gry_square to) {
    return (compass)shape->bearings[(size_t)from * BEARINGS_ROW + (size_t)to];
}

/* LINES_STRAIGHT or LINES_DIAGONAL. */
static inline uint8_t kind_of_line(const topology *shape, compass way) {
    return rising_way(way) <= (shape->hexagonal ? NORTH_EAST : NORTH) ? LINES_STRAIGHT
                                                                      : LINES_DIAGONAL;
}

/* On the first layer. */
static inline gry_square square_at(const topology *shape, int32_t file, int32_t rank) {
    return rank * shape->files + file;
}

static inline int32_t square_colour(const topology *shape, gry_square square) {
    return shape->colour_of[square];
}

/* A rank counted from the side's own edge, as counted from White's; and the other way about. */
static inline int32_t rank_for(const topology *shape, gry_side side, int32_t rank) {
    return side == GRY_WHITE ? rank : shape->ranks - 1 - rank;
}

/* The square so many files and ranks away on a flat board, or GRY_NO_SQUARE. */
static inline gry_square flat_step(const topology *shape, gry_square from, int32_t files,
                                   int32_t ranks) {
    /* Unsigned, so that a step of any size is defined and one test finds both edges. */
    const uint32_t file = shape->file_of[from] + (uint32_t)files;
    const uint32_t rank = shape->rank_of[from] + (uint32_t)ranks;
    const bool inside = (file < (uint32_t)shape->files) & (rank < (uint32_t)shape->ranks);
    return inside ? (gry_square)(rank * (uint32_t)shape->files + file) : GRY_NO_SQUARE;
}

/* The same on any board. `joins_files` makes it a cylinder for this step. */
gry_square any_step(const topology *shape, gry_square from, coordinates by, bool joins_files);

/* Where a step has only two numbers, as a plugin's has, a layer up counts as so many ranks. */
enum { RANKS_TO_A_LAYER = 1 << 16 };

gry_square folded_step(const topology *shape, gry_square from, int32_t files, int32_t ranks);

/* The square so many files and ranks away in storage, or GRY_NO_SQUARE. */
static inline gry_square square_step(const topology *shape, gry_square from, int32_t files,
                                     int32_t ranks) {
    return __builtin_expect(shape->flat, true) ? flat_step(shape, from, files, ranks)
                                               : folded_step(shape, from, files, ranks);
}

static inline gry_square square_after(const topology *shape, gry_square from, step by) {
    return shape->flat ? flat_step(shape, from, by.x, by.y)
                       : any_step(shape, from, (coordinates){by.x, by.y, by.z}, false);
}

/* Whether so many steps, each to a neighbour, lead from one square to the other. */
bool square_is_within(const topology *shape, gry_square from, gry_square to, int32_t steps);

static inline void entry_add_all(const topology *shape, uint64_t *into, const uint64_t *from) {
    for (int32_t word = 0; word < shape->words; word++) {
        into[word] |= from[word];
    }
}

#endif
