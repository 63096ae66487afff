/* The rules that the generator applies by itself, as it gives each move. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_VETOES_H
#define GRYPHON_GAME_GENERATOR_VETOES_H

#include "game/generator/movegen.h"
#include "game/moves/vetoes.h"

/* A clause that asks only about the victim is put to all the enemy's pieces at once. */
ALWAYS_INLINE void bar_victims(movegen *gen, const game_rule *rule) {
    rule_context at = context_of_side(rule, gen->position, gen->us);
    gen->captures &= binds_side(at.clause, gen->us)
                         ? ~select_among(&at, at.terms->condition, gen->captures)
                         : ALL_BITS;
    gen->vetoing |= rule->bit;
}

NEVER_INLINE void note_suspect_moves(movegen *gen, bitboard pieces) {
    FOR_EACH_HOOK (rule, gen->position, suspects) {
        if (FAVOURS_SPEED && (rule->footprint.does & JUDGES_VICTIM) &&
            gen->rules->traits.supposes && !gen->position->work.plainly) {
            bar_victims(gen, rule);
            continue;
        }
        square_set from = bits_to_set(pieces);
        const suspect_moves suspects = rule->suspects(rule, gen->position, &from);
        gen->vetoing |= suspects == SUSPECT_NO_MOVE ? 0 : rule->bit;
        gen->ask_to |= suspects == SUSPECT_CAPTURES ? gen->occupied : NO_BITS;
        gen->ask_from |= suspects == SUSPECT_MOVES_FROM ? bits_of(&from) : NO_BITS;
        gen->frozen |= suspects == FORBIDDEN_MOVES_FROM ? bits_of(&from) : NO_BITS;
    }
}

/* The targets of the piece on `from` that a rule is to be asked about. */
ALWAYS_INLINE bitboard asked_targets(const movegen *gen, gry_square from) {
    return bits_have(gen->ask_from, from) ? ALL_BITS : gen->ask_to;
}

/* A rule that was folded into the tables has yet to see the moves that are not in them. */
ALWAYS_INLINE bool is_vetoed(const movegen *gen, gry_move move) {
    if (move_is_plain(move)) {
        return bits_have(asked_targets(gen, move_from(move)), move_to(move)) &&
               bits_any(vetoed_targets(gen->position, gen->vetoing, move_from(move),
                                       bits_only(move_to(move))));
    }
    const rule_set among =
        gen->vetoing | (move_form_of(move) == FORM_PLAIN ? 0 : gen->rules->traits.folded);
    return among && rules_veto(gen->position, among, move);
}

#endif
