/* Turns sets of targets into moves, with their promotions, and judges those in doubt. Part of
 * engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_EMIT_H
#define GRYPHON_GAME_GENERATOR_EMIT_H

#include "game/generator/harmless.h"
#include "game/generator/king_safety.h"
#include "game/generator/outcomes.h"
#include "game/mechanisms/promotion/targets.h"
#include "game/moves/unpack.h"
#include "game/moves/vetoes.h"
#include "game/state/move.h"

/* One at a time, if no rule forbids them. Those that are `unproven` are tried too. */
NEVER_INLINE void emit_each(movegen *gen, gry_move base, bitboard targets, bitboard unproven) {
    if (gen->unsafe) {
        unproven = NO_BITS;
    } else if (move_is_plain(base)) {
        unproven &= ~harmless_targets(gen, move_from(base), targets & unproven);
    }
    FOR_EACH_BIT (each, targets) {
        const gry_move move = base | (gry_move)each.square << MOVE_TO_SHIFT;
        if (is_vetoed(gen, move)) {
            continue;
        }
        const bool is_tried = bits_have(unproven, each.square);
        if (FAVOURS_SPEED && is_tried && gen->rules->traits.generator_chooses) {
            emit_outcomes(gen, move);
        } else if (!is_tried || proves_safe(gen, move)) {
            emit_one(gen, move);
        }
    }
}

/* `base` has no target yet. */
ALWAYS_INLINE void emit_checked(movegen *gen, gry_move base, bitboard targets, bitboard unproven) {
    const bitboard asked = targets & asked_targets(gen, move_from(base));
    const bitboard doubtful = (targets & unproven) | (move_is_plain(base) ? NO_BITS : asked);
    if (bits_any(doubtful)) {
        emit_each(gen, base, doubtful, unproven);
    }
    if (bits_any(asked & ~doubtful)) {
        targets &= ~vetoed_targets(gen->position, gen->vetoing, move_from(base), asked & ~doubtful);
    }
    emit_targets(gen, base, targets & ~doubtful);
}

/* Of the targets of each of a piece's rules of promotion, those that offer this choice. */
NEVER_INLINE bitboard targets_offering(const piece_description *spec, gry_piece choice,
                                       const bitboard *by_rule) {
    bitboard targets = NO_BITS;
    for (size_t i = 0; i < spec->promotion_count; i++) {
        if (types_have(&spec->promotions[i].to[gry_piece_side(choice)], gry_piece_type(choice))) {
            targets |= by_rule[i];
        }
    }
    return targets;
}

/* As emit_checked, with every promotion that goes with each target, of which `captures` capture. */
NEVER_INLINE void emit_promoting(movegen *gen, gry_move base, bitboard targets, bitboard unproven,
                                 bitboard captures) {
    const gry_position *position = gen->position;
    const gry_square from = move_from(base);
    const promotion_table *table = mover_on(position, from)->promotion;
    const piece_description *spec = piece_spec(position, position->board.at[from]);
    const bitboard staying =
        spec->captor == CAPTOR_STAYS || (base & MOVE_RIFLE) ? captures : NO_BITS;
    bitboard by_rule[MAX_PROMOTIONS];
    bitboard promoting = NO_BITS;
    bitboard unchanged = targets;
    for (size_t i = 0; i < spec->promotion_count; i++) {
        const promotion_rule *rule = &spec->promotions[i];
        by_rule[i] = targets & ~staying & promoting_targets(position, table, rule, from, captures);
        promoting |= by_rule[i];
        unchanged &= rule->optional ? ALL_BITS : ~by_rule[i];
    }
    if (position->rules->spec.stranding_forbidden) {
        unchanged &= ~bits_of(&table->stranded) | staying;
    }
    emit_checked(gen, base, unchanged, unproven);
    for (int32_t i = 0; i < table->choice_count && bits_any(promoting); i++) {
        const gry_piece choice = gry_piece_make(table->choices[i], gen->us);
        const int32_t limit = piece_spec(position, choice)->limit;
        if (limit == UNLIMITED ||
            bits_count(bits_of(&position->board.pieces[choice])) < (uint64_t)limit) {
            emit_checked(gen, move_with_type(base, table->choices[i]),
                         spec->promotion_count == 1 ? promoting
                                                    : targets_offering(spec, choice, by_rule),
                         unproven);
        }
    }
}

/* One move of any form, which is tried, with the promotions that go with it. */
static void emit_special(movegen *gen, gry_move move, bool captures) {
    const bitboard target = bits_only(move_to(move));
    const gry_move base = move & ~((gry_move)0xFF << MOVE_TO_SHIFT);
    if (mover_on(gen->position, move_from(move))->promotion && !move_type(move) &&
        !move_swaps(gen->position, move)) {
        emit_promoting(gen, base, target, target, captures ? target : NO_BITS);
    } else {
        emit_each(gen, base, target, target);
    }
}

#endif
