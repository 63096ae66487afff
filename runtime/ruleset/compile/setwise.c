/* Restates the moves of a side's most numerous piece as a few shifts of the whole set. */
#include "ruleset/compile/stages.h"

#include <stdlib.h>

enum { FEWEST_PIECES = 4, MAX_SHIFT_DISTANCE = 63, MAX_SHIFT_LENGTH = 3 };

static bool add_shift(setwise_moves *all, gry_square from, shift wanted) {
    if (abs(wanted.unit) > MAX_SHIFT_DISTANCE || wanted.length > MAX_SHIFT_LENGTH) {
        return false;
    }
    int32_t i = 0;
    while (i < all->shift_count &&
           (all->shifts[i].unit != wanted.unit || all->shifts[i].length != wanted.length ||
            all->shifts[i].stops != wanted.stops)) {
        i++;
    }
    if (i == MAX_SHIFTS) {
        return false;
    }
    if (i == all->shift_count) {
        all->shifts[all->shift_count++] = wanted;
    }
    squares_add(&all->shifts[i].from, from);
    return true;
}

static uint8_t stops_on(const topology *shape, const mover *piece, gry_square from, gry_square to,
                        reach_kind moves, reach_kind takes) {
    return (uint8_t)((words_have(reach_of(shape, piece, from, moves), to) ? MAY_MOVE : 0) |
                     (words_have(reach_of(shape, piece, from, takes), to) ? MAY_CAPTURE : 0));
}

static bool add_shifts_between(const topology *shape, const mover *piece, setwise_moves *all,
                               gry_square from, gry_square to) {
    const uint8_t leap = stops_on(shape, piece, from, to, LEAP_MOVES, LEAP_TAKES);
    const uint8_t slide = stops_on(shape, piece, from, to, SLIDE_MOVES, SLIDE_TAKES);
    const int32_t unit = shape->units[bearing(shape, from, to)];
    if (squares_have(&piece->promotion_squares, from) ||
        squares_have(&piece->promotion_squares, to)) {
        squares_remove(&all->from, from);
    }
    return (!leap ||
            add_shift(all, from, (shift){.unit = to - from, .length = 1, .stops = leap})) &&
           (!slide ||
            add_shift(all, from,
                      (shift){.unit = unit, .length = (to - from) / unit, .stops = slide}));
}

static bool find_shifts(const gry_rules *rules, setwise_moves *all) {
    const topology *shape = &rules->shape;
    const mover *piece = &rules->tables.movers[all->piece];
    if (!is_regular(piece) || types_have(&rules->traits.ever_royal, gry_piece_type(all->piece))) {
        return false;
    }
    for (gry_square to = 0; to < shape->squares; to++) {
        FOR_EACH_MEMBER (from, table_entry(shape, piece->origins, to), shape->words) {
            if (!add_shifts_between(shape, piece, all, from, to)) {
                return false;
            }
        }
    }
    return true;
}

void compile_setwise(gry_rules *rules, gry_side side, const int32_t on_board[PIECE_LIMIT]) {
    int32_t most = FEWEST_PIECES - 1;
    for (gry_type type = 1; type <= rules->spec.type_count; type++) {
        const gry_piece piece = gry_piece_make(type, side);
        if (on_board[piece] <= most) {
            continue;
        }
        setwise_moves all = {.piece = piece, .from = rules->shape.everywhere};
        if (find_shifts(rules, &all) && all.shift_count <= on_board[piece]) {
            rules->tables.setwise[side] = all;
            most = on_board[piece];
        }
    }
}
