/* Asking the rules in force whether they forbid one move. */
#ifndef GRYPHON_GAME_MOVES_VETOES_H
#define GRYPHON_GAME_MOVES_VETOES_H

#include "game/state/rule.h"

/* The rules that have a say in this position's moves. */
rule_set rules_applying(gry_position *position);
/* The reason that one of `among` gives against a move of the side to move, or NULL. */
const char *rules_veto(gry_position *position, rule_set among, gry_move move);
/* Whether the `veto` of one of them forbids a plain move, of either side's piece. */
bool rules_veto_plain(gry_position *position, rule_set among, gry_square from, gry_square to);

/* The rules that can still disarm a capture: one that is giving a veto is not asked in turn. */
static inline rule_set rules_disarming(const gry_position *position) {
    const game_traits *traits = traits_of(position);
    return ((traits->disarming &
             (position->rules->having.veto | position->rules->having.suspects)) |
            traits->folded) &
           ~position->work.vetoing;
}

/* Whether a move, by either side, is forbidden in a way that makes it no threat. */
bool rules_disarm(gry_position *position, gry_side side, const gry_move_parts *move);
/* The same for a plain capture. */
static inline bool capture_is_disarmed(gry_position *position, gry_square from, gry_square target) {
    const rule_set among = rules_disarming(position);
    return among && rules_veto_plain(position, among, from, target);
}

#endif
