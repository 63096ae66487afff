/* A rule may take away the threats that the masks show. These mark the moves that must therefore be
 * tried. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_DISARMING_H
#define GRYPHON_GAME_GENERATOR_DISARMING_H

#include "game/conditions/dependence.h"
#include "game/generator/movegen.h"
#include "game/making/simple.h"

/* Whether the check stands as things are, which only the moves that get marked can change. */
ALWAYS_INLINE bool note_armed_check(movegen *gen, gry_square from) {
    dependence on = {NO_BITS, NO_BITS};
    bool is_armed = true;
    FOR_EACH_RULE (rule, gen->rules,
                   rules_disarming(gen->position) & gen->rules->traits.disarming) {
        rule_context at = context_of_plain_move(rule, gen->position, from, gen->king);
        depend_on_test(&at, &on, at.terms->condition);
        is_armed &= !clause_forbids(&at);
    }
    gen->try_from |= on.from & ~bits_only(gen->king);
    gen->try_to |= on.to;
    return is_armed;
}

NEVER_INLINE void note_armed_checks(movegen *gen) {
    const topology *shape = &gen->rules->shape;
    FOR_EACH_BIT (each, possible_attackers(gen->position, gen->king, gry_opponent(gen->us))) {
        const mover *piece = mover_on(gen->position, each.square);
        if (reaches(shape, piece, each.square, gen->king, LEAP_TAKES, gen->occupied) &&
            note_armed_check(gen, each.square)) {
            const bool leaps = bits_have(reach_bits(piece, each.square, LEAP_TAKES), gen->king);
            gen->evasions &=
                leaps ? bits_only(each.square) : segment(shape, gen->king, each.square);
        }
    }
    gen->tries_promotions = true;
}

/* Where moves have no effects, the king need only be shifted to each square in doubt. */
ALWAYS_INLINE void keep_armed_danger(movegen *gen) {
    gry_position *position = gen->position;
    const gry_square king = gen->king;
    FOR_EACH_BIT (each, gen->king_danger & gen->king_targets) {
        const gry_piece victim = shift_on_board(position, king, each.square);
        if (armed_attacker(position, each.square, gry_opponent(gen->us)) == GRY_NO_SQUARE) {
            gen->king_danger &= ~bits_only(each.square);
        }
        unshift_on_board(position, king, each.square, victim);
    }
}

NEVER_INLINE void allow_for_disarming(movegen *gen) {
    const bitboard barred = ~gen->evasions;
    const bool supposes = FAVOURS_SPEED && gen->rules->traits.supposes;
    if (!supposes || gen->rules->traits.changing) {
        gen->king_try |= gen->king_danger;
    } else if (bits_any(gen->king_danger & gen->king_targets)) {
        keep_armed_danger(gen);
    }
    gen->tied |= gen->pinned;
    gen->try_from |= gen->pinned;
    gen->pinned = NO_BITS;
    gen->evasions = ALL_BITS;
    if (gen->in_check && supposes && !gen->rules->spec.hands.drops &&
        !gen->position->work.plainly) {
        note_armed_checks(gen);
    } else {
        gen->try_to |= barred;
    }
}

#endif
