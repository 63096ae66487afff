/* A move that the masks allow is safe, unless its effects bring a new attacker. Where they take no
 * piece off the board, a look at the squares that they touch mostly rules that out. Part of
 * engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_HARMLESS_H
#define GRYPHON_GAME_GENERATOR_HARMLESS_H

#include "game/generator/movegen.h"
#include "game/generator/suppose.h"

/* The squares from which the piece, if it is an enemy's, might attack the king. */
ALWAYS_INLINE bitboard threatening_squares(const movegen *gen, gry_piece piece, gry_square king) {
    return gry_piece_is_of(piece, gry_opponent(gen->us))
               ? bits_at(gen->rules->tables.movers[piece].origins, king)
               : NO_BITS;
}

/* For effects that are ONLY_PUTS_PIECES. They must leave no choice either. */
NEVER_INLINE bool puts_no_attacker(const movegen *gen, gry_square from, gry_square to,
                                   gry_square king) {
    gry_position *position = gen->position;
    FOR_EACH_RULE (rule, gen->rules, gen->rules->traits.changing) {
        rule_context at = context_of_plain_move(rule, position, from, to);
        at.mover = at.homing_from = to;
        at.homing = piece_to_put(&at, at.clause->source == PUT_VICTIM ? at.victim : GRY_EMPTY);
        const bitboard squares =
            at.homing > GRY_WALL ? select_everywhere(&at, at.terms->squares) : NO_BITS;
        if (bits_any(squares) &&
            (bits_any(squares & threatening_squares(gen, at.homing, king)) ||
             (at.clause->promotes && promotes_on_any(position, at.homing, squares)))) {
            return false;
        }
    }
    return true;
}

/* For the one effect of a variant that `only_converts`. */
NEVER_INLINE bool converts_no_attacker(const movegen *gen, gry_square from, gry_square to,
                                       gry_square king) {
    gry_position *position = gen->position;
    rule_context at = context_of_plain_move(first_rule(gen->rules, gen->rules->traits.changing),
                                            position, from, to);
    at.made = true;
    at.mover = at.homing_from = to;
    shift_on_board(position, from, to);
    bool attacked = false;
    const bitboard near = side_bits(&position->board, gen->us) & ~bits_only(king);
    FOR_EACH_BIT (each, select_among(&at, at.terms->pieces, near)) {
        const mover *turned = &gen->rules->tables.movers[position->board.at[each.square] ^ 1];
        attacked |= regular_sees(position, turned, each.square, king);
    }
    unshift_on_board(position, from, to, at.victim);
    return !attacked;
}

/* The targets to which the masks let a piece move, where every piece only leaps and slides. */
ALWAYS_INLINE bitboard targets_safe_by_masks(const movegen *gen, gry_square from) {
    return gen->king == GRY_NO_SQUARE || gen->in_check ||
                   bits_have(gen->pinned | gen->try_from, from) || gen->rules->traits.disarms_checks
               ? NO_BITS
           : from == gen->king ? ~gen->king_danger
                               : ALL_BITS;
}

/* Those of a piece's plain moves to `targets` that need not be tried after all. */
ALWAYS_INLINE bitboard harmless_targets(const movegen *gen, gry_square from, bitboard targets) {
    const game_traits *traits = &gen->rules->traits;
    if (!FAVOURS_SPEED || (traits->all.only != ONLY_PUTS_PIECES && !traits->only_converts) ||
        gen->position->work.plainly) {
        return NO_BITS;
    }
    bitboard harmless = NO_BITS;
    FOR_EACH_BIT (each, targets & targets_safe_by_masks(gen, from)) {
        const gry_square king = from == gen->king ? each.square : gen->king;
        harmless |= (traits->only_converts ? converts_no_attacker
                                           : puts_no_attacker)(gen, from, each.square, king)
                        ? bits_only(each.square)
                        : NO_BITS;
    }
    return harmless;
}

#endif
