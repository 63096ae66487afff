/* The piece layer: which paths a move rule has, whatever stands on the board. Thread-safe. */
#ifndef GRYPHON_PIECE_PATHS_H
#define GRYPHON_PIECE_PATHS_H

#include "piece/tables.h"

enum { MAX_PATH = 255, MAX_PATH_VICTIMS = 16 };

/* No walk takes more steps than this, so that no piece can hang the program. */
enum { PATH_BUDGET = 400000 };

/* What a path needs on one of its middle squares, which include those that it only looks at. */
typedef enum path_need {
    NEED_EMPTY,
    NEED_SCREEN,
    NEED_EMPTY_OR_SCREEN,
    NEED_TAKEN_SCREEN,
    NEED_VICTIM
} path_need;

static inline bool need_allows_empty(uint8_t need) {
    return need == NEED_EMPTY || need == NEED_EMPTY_OR_SCREEN;
}

static inline bool need_captures(uint8_t need) { return need >= NEED_TAKEN_SCREEN; }

typedef struct waypoint {
    uint8_t square, need, leg;
} waypoint;

typedef struct path {
    const move_rule *rule;
    gry_side side;
    gry_square from, to; /* equal only if it captured on the way */
    uint8_t stops;
    int32_t length, victim_count;
    waypoint middle[MAX_PATH];
} path;

typedef struct path_visitor {
    /* Whether to go on past the path's newest middle square. NULL goes everywhere. */
    bool (*passes)(void *context, const path *partial);
    void (*lands)(void *context, const path *whole);
    void *context;
} path_visitor;

/* The context of a visitor that looks for one path into a region, and its two functions. */
typedef struct landing_search {
    const square_set *region;
    bool found;
} landing_search;

static inline bool still_seeking(void *context, MAYBE_UNUSED const path *partial) {
    return !((const landing_search *)context)->found;
}

static inline void note_landing_sought(void *context, const path *whole) {
    landing_search *search = context;
    search->found |= squares_have(search->region, whole->to);
}

/* Visits the rule's paths from one square, depth first. False if `budget` steps were too few. */
bool paths_visit(const topology *shape, const move_rule *rule, gry_side side, gry_square from,
                 const path_visitor *visitor, int32_t budget);

/* What following all the paths of one variant may cost as it loads, in steps. */
enum { VARIANT_PATH_BUDGET = 40 * 1000 * 1000 };

typedef struct path_budget {
    int64_t steps_left;
    const move_rule *spent_on; /* NULL until it runs out */
} path_budget;

/* As paths_visit, but also draws on `shared`, and visits nothing once that has run out. */
bool paths_visit_within(path_budget *shared, const topology *shape, const move_rule *rule,
                        gry_side side, gry_square from, const path_visitor *visitor,
                        int32_t budget);

#endif
