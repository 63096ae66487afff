/* The generator's short way to rules_veto_plain. For one width: see bitboard.h. */
#ifndef GRYPHON_GAME_CONDITIONS_FORBIDDEN_H
#define GRYPHON_GAME_CONDITIONS_FORBIDDEN_H

#include "game/conditions/holds.h"
#include "game/conditions/verbs.h"
#include "game/moves/vetoes.h"

/* Whether the rules are one clause that keeps to the board. It calls no other rule, so it needs
 * none of the usual care. */
ALWAYS_INLINE bool is_one_board_clause(const gry_position *position, rule_set among) {
    return FAVOURS_SPEED && (among & traits_of(position)->board_vetoes) && !(among & (among - 1)) &&
           !position->work.plainly;
}

ALWAYS_INLINE bool clause_forbids(rule_context *at) {
    return binds_side(at->clause, at->side) && move_is_on(at, at->clause->occasions) &&
           compiled_test_holds(at, at->terms->condition);
}

ALWAYS_INLINE bool is_plain_move_vetoed(gry_position *position, rule_set among, gry_square from,
                                        gry_square to) {
    if (!is_one_board_clause(position, among)) {
        return among && rules_veto_plain(position, among, from, to);
    }
    rule_context at = context_of_plain_move(first_rule(position->rules, among), position, from, to);
    return clause_forbids(&at);
}

/* Those of the targets to which the piece may make no plain move. */
NEVER_INLINE bitboard vetoed_targets(gry_position *position, rule_set among, gry_square from,
                                     bitboard targets) {
    const bool is_of_captor = among == traits_of(position)->captor_vetoes &&
                              !bits_any(targets & ~occupied_bits(&position->board));
    FOR_EACH_BIT (each, targets) {
        const bool is_vetoed = is_plain_move_vetoed(position, among, from, each.square);
        if (is_of_captor) {
            return is_vetoed ? targets : NO_BITS;
        }
        targets &= is_vetoed ? ALL_BITS : ~bits_only(each.square);
    }
    return targets;
}

#endif
