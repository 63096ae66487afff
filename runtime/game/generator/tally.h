/* Lists legal moves, or only counts them. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_TALLY_H
#define GRYPHON_GAME_GENERATOR_TALLY_H

#include "game/generator/movegen.h"
#include "game/state/list.h"

/* One move for each target: `base` plus the target's square times `scale`. With no list, returns
 * their number instead. */
ALWAYS_INLINE uint64_t emit_scaled(gry_position *position, gry_move_list *list, gry_move base,
                                   gry_move scale, bitboard targets) {
    if (!list) {
        return bits_count(targets);
    }
    if (list_reserve(position, list, (size_t)BOARD_WORDS * 64)) {
        gry_move *next = list->moves + list->count;
        FOR_EACH_BIT (each, targets) {
            *next++ = base + (gry_move)each.square * scale;
        }
        list->count = (size_t)(next - list->moves);
    }
    return 0;
}

ALWAYS_INLINE void emit_targets(movegen *gen, gry_move base, bitboard targets) {
    gen->count += emit_scaled(gen->position, gen->list, base, 1 << MOVE_TO_SHIFT, targets);
}

static void emit_one(movegen *gen, gry_move move) {
    if (gen->list) {
        list_add(gen->position, gen->list, move);
    } else {
        gen->count++;
    }
}

#endif
