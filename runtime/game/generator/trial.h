/* Trying a move on the board, to see whether it is safe. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_TRIAL_H
#define GRYPHON_GAME_GENERATOR_TRIAL_H

#include "game/generator/making.h"
#include "game/generator/suppose.h"

/* royals_survive, made short for one king that only pieces' own moves can threaten. */
NEVER_INLINE bool is_safe_once_made(gry_position *position, gry_move move) {
    const game_traits *traits = traits_of(position);
    const gry_side us = turn_of(position);
    if (!traits->checks_simply || position->work.ignores_safety ||
        (traits->may_lose_royal && lone_king(position, us) == GRY_NO_SQUARE)) {
        return royals_survive(position, move, find_attacker, NULL);
    }
    undo_record record;
    position->work.glancing++;
    make(position, move, &record, false);
    ASSERT_SOUND(position);
    position->work.glancing--;
    const gry_square king = lone_king(position, us);
    const bool attacked =
        king != GRY_NO_SQUARE && find_attacker(position, king, gry_opponent(us)) != GRY_NO_SQUARE;
    unmake_inline(position, &record);
    /* Where royals can be destroyed, a check may count for nothing. */
    if (king == GRY_NO_SQUARE || (attacked && traits->may_lose_royal)) {
        return royals_survive(position, move, find_attacker, NULL);
    }
    return !attacked;
}

/* For a plain move with no effect. */
NEVER_INLINE bool is_safe_once_shifted(gry_position *position, gry_square from, gry_square to) {
    const gry_piece victim = shift_on_board(position, from, to);
    const bool safe = are_kings_safe(position, turn_of(position));
    unshift_on_board(position, from, to, victim);
    return safe;
}

NEVER_INLINE bool is_safe_if_supposed(gry_position *position, gry_move move) {
    supposition so;
    const bool is_whole = suppose_move(&so, position, move) == SUPPOSED_WHOLE;
    const bool safe = is_whole && are_kings_safe(position, turn_of(position));
    suppose_no_more(&so);
    return is_whole ? safe : is_safe_once_made(position, move);
}

static bool is_safe(gry_position *position, gry_move move) {
    if (!may_suppose(position, move)) {
        return is_safe_once_made(position, move);
    }
    return traits_of(position)->changing || move_type(move)
               ? is_safe_if_supposed(position, move)
               : is_safe_once_shifted(position, move_from(move), move_to(move));
}

/* royals_threatened, made short likewise. */
static bool is_in_check(gry_position *position, gry_side side) {
    const gry_square king = traits_of(position)->checks_simply && !position->rules->having.havens
                                ? lone_king(position, side)
                                : GRY_NO_SQUARE;
    return king == GRY_NO_SQUARE
               ? royals_threatened(position, side, find_attacker, NULL)
               : find_attacker(position, king, gry_opponent(side)) != GRY_NO_SQUARE;
}

#endif
