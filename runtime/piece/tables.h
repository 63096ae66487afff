/* The tables that the generator runs on. ruleset/ builds them; they never change afterwards.
 *
 * A `const uint64_t *` here is an array of bitboards, each of the topology's `words`. Every path of
 * a piece is compiled into the first of these that can hold it:
 *   a leap    has no middle square, and is one bit;
 *   a slide   needs the squares between its ends empty, along a rank, file or diagonal: one bit;
 *   a hop     needs one piece between its ends, anywhere on such a line: one bit;
 *   a track   needs any other squares empty, as a lame leap or a slide round a cylinder does;
 *   a walk    is any other path that changes nothing on the way: a branch in a tree of tests.
 * A piece with a path that none of them holds is collected move by move, and so is what a plugin
 * gives. */
#ifndef GRYPHON_PIECE_TABLES_H
#define GRYPHON_PIECE_TABLES_H

#include "base/random.h"
#include "piece/movement.h"
#include "topology/topology.h"

/* An odd number of cache lines, as BEARINGS_ROW is. */
enum { KEYS_ROW = GRY_MAX_SQUARES + 8 };

typedef enum reach_kind {
    LEAP_MOVES,
    LEAP_TAKES,
    SLIDE_MOVES,
    SLIDE_TAKES,
    REACH_KINDS
} reach_kind;

/* The bitboards of a track, which holds several paths from one square. Each needs the gate empty,
 * and those squares of the run that come before its target. A run only falls or only rises. */
typedef enum track_part {
    TRACK_GATE,
    TRACK_FALLING,
    TRACK_RISING,
    TRACK_MOVES,
    TRACK_TAKES,
    TRACK_PARTS
} track_part;

typedef enum walk_test {
    WALK_EMPTY,
    WALK_SCREEN,
    WALK_EMPTY_OR_SCREEN,
    WALK_UNMOVED,
    WALK_NO_TEST
} walk_test;

/* A node may land on its square, and then may test it. Nodes lie in depth-first order, so a failed
 * test skips the `size` nodes of its branch. */
typedef struct walk_node {
    uint8_t square;
    uint8_t test;
    uint8_t stops; /* 0 if it does not land */
    uint8_t leg;   /* whose screen rule applies */
    uint16_t rule; /* which of the piece's move rules */
    uint16_t size;
} walk_node;

/* A landing's `stops` has this bit when its rule takes only some types. */
enum { ONLY_SOME_VICTIMS = 4 };

/* A move that may be answered en passant. */
typedef struct advance {
    uint8_t from, to;
    square_set passed;

} advance;

/* One way for all the pieces of a kind to move at once: `length` steps of `unit` squares. */
typedef struct shift {
    square_set from;
    int32_t unit, length;
    uint8_t stops;
} shift;

enum { MAX_SHIFTS = 8 };

/* The most numerous piece of a side, if it has so few moves that shifting them all is quickest. */
typedef struct setwise_moves {
    gry_piece piece; /* GRY_EMPTY for none */
    int32_t shift_count;
    square_set from; /* leaves out the squares from which it might promote */
    shift shifts[MAX_SHIFTS];
} setwise_moves;

typedef struct promotion_table {
    square_set zone;
    square_set stranded; /* where it could never move again */

    uint8_t choices[GRY_MAX_TYPES];
    int32_t choice_count;
} promotion_table;

enum {
    MOVER_WALKS = 1, /* or hops, or has tracks */
    MOVER_COLLECTED = 2,
    MOVER_PICKY = 4,     /* it cannot take every enemy, or can take its own */
    MOVER_TRIED = 8,     /* masks cannot tell whether its promotions are safe */
    MOVER_GRANTED = 32,  /* a rule gives its moves, and its tables hold all that they could be */
    MOVER_PROMOTES = 16, /* or must keep off squares where it would be stranded */
    MOVER_ANSWERS = 64   /* its plugin's `attacks` answers for the whole piece */
};

/* The traits that matter only where a move may promote. */
enum { PROMOTION_TRAITS = MOVER_TRIED | MOVER_PROMOTES };

/* One type of piece, for one side. */
typedef struct mover {
    const uint64_t *reach; /* REACH_KINDS bitboards for each square */
    uint8_t lines;
    uint8_t traits;

    bool resets_clock;
    bool hops_or_walks;      /* with MOVER_WALKS, it has more than tracks */
    const uint64_t *origins; /* by target: squares that it might come from; NULL if collected */
    /* For a royal, by square: where a leaper, or a ranged piece, could threaten it or its moves. */
    const uint64_t *near_leapers, *near_ranged;
    const promotion_table *promotion; /* with MOVER_PROMOTES */
    const advance *advances;          /* in order of origin */
    const uint32_t *first_advance;    /* by square, and one more; NULL if it has none */
    const uint64_t *passant_origins;  /* by target; NULL if it never takes en passant */
    const uint64_t *tracks;
    const uint32_t *first_track; /* by square, and one more */
    const walk_node *walk;
    /* For each square, its first node and its first that only threatens royals; then the end. */
    const uint32_t *first_node;
    const uint64_t *hops;          /* by square: where a hop moves, and where it captures */
    const screen_rule *hop_screen; /* NULL if any piece will do */
    uint8_t hop_lines;
    bool hops_short;             /* lands only just beyond the screen */
    const uint64_t *walk_takes;  /* by origin: where a walk might capture */
    const uint64_t *walk_middle; /* by target: the squares that walks to it depend on */
    const move_rule *rules;
    square_set mobile; /* the squares that it has a path from */
    square_set drop_zone;
    square_set promotion_squares; /* only a move that touches one of these may promote */
    square_set advance_from;
    /* By target: where an enemy could take it en passant from, after an advance to there. */
    const uint64_t *answered_from;
} mover;

/* Whether it only leaps and slides, onto any enemy. */
static inline bool is_regular(const mover *piece) { return !(piece->traits & ~PROMOTION_TRAITS); }

typedef struct piece_tables {
    mover *movers;                     /* by piece */
    const mover *bare;                 /* the same, before any rule granted them more */
    const uint64_t *keys;              /* for the hash: by piece and square */
    const uint64_t *leap_origins[2];   /* by side and target: where any leaper might take it from */
    const uint64_t *ranged_origins[2]; /* the same for the other pieces */
    const int16_t *homes; /* by piece and square, once the start is known, if a rule asks */
    uint8_t group_of[PIECE_LIMIT]; /* board_group */
    setwise_moves setwise[2];
    type_set passant_takers;
    uint8_t promoted_face[GRY_MAX_TYPES + 1]; /* the "+" type of each, or GRY_NO_TYPE */
    uint8_t demoted[PIECE_LIMIT];             /* the type that a marked piece was */
    /* By piece with a plugin: the tables of its own move rules, if it has any and they fit. */
    const mover *own[PIECE_LIMIT];
} piece_tables;

static inline const uint64_t *reach_of(const topology *shape, const mover *piece, gry_square from,
                                       reach_kind kind) {
    return table_entry(shape, piece->reach, from * REACH_KINDS + (int32_t)kind);
}

static inline uint64_t piece_key(const piece_tables *tables, gry_piece piece, gry_square square) {
    return tables->keys[(size_t)piece * KEYS_ROW + (size_t)square];
}

#endif
