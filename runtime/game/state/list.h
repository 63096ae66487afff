/* Appending to move lists. A list that cannot grow is recorded as the position's failure. */
#ifndef GRYPHON_GAME_STATE_LIST_H
#define GRYPHON_GAME_STATE_LIST_H

#include "game/state/position.h"

bool list_grow(gry_position *position, gry_move_list *list, size_t more);

static inline bool list_reserve(gry_position *position, gry_move_list *list, size_t more) {
    return list->capacity - list->count >= more || list_grow(position, list, more);
}

static inline void list_add(gry_position *position, gry_move_list *list, gry_move move) {
    if (list_reserve(position, list, 1)) {
        list->moves[list->count++] = move;
    }
}

/* Takes out the moves from `first` up to `end`. */
static inline void list_remove(gry_move_list *list, size_t first, size_t end) {
    for (size_t i = end; i < list->count; i++) {
        list->moves[first + (i - end)] = list->moves[i];
    }
    list->count -= end - first;
}

/* Of the moves from `first` on, keeps those for which `test`, an expression in `move`, holds. The
 * test may use the end of the same list. */
#define KEEP_MOVES(list, first, move, test)                                                        \
    do {                                                                                           \
        size_t kept = (first);                                                                     \
        for (size_t next = kept, end = (list)->count; next < end; next++) {                        \
            const gry_move move = (list)->moves[next];                                             \
            const bool stays = (test);                                                             \
            (list)->moves[kept] = (move);                                                          \
            kept += stays;                                                                         \
        }                                                                                          \
        (list)->count = kept;                                                                      \
    } while (0)

#endif
