/* Which of the mechanisms' moves are safe: en passant, castling and drops. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_SPECIALS_H
#define GRYPHON_GAME_GENERATOR_SPECIALS_H

#include "game/generator/emit.h"
#include "game/generator/origins.h"
#include "game/mechanisms/castling/castling.h"
#include "game/mechanisms/drops/targets.h"
#include "game/mechanisms/passant/passant.h"

NEVER_INLINE void generate_passant(movegen *gen, const move_request *request) {
    gry_position *position = gen->position;
    const advance *last = position->state.passant;
    FOR_EACH_BIT (target, bits_of(&last->passed) & bits_of(&request->to) & ~gen->occupied) {
        const square_set takers = passant_suspects(position, gen->us, target.square);
        FOR_EACH_BIT (each, bits_of(&takers) & bits_of(&request->from)) {
            /* A piece that could simply move there does so. */
            const square_set quiet = quiet_targets(position, each.square);
            if (!squares_have(&quiet, target.square) &&
                !is_granted(position, position->board.at[each.square]) &&
                passant_reaches(position, each.square, target.square)) {
                const gry_move move = move_make(FORM_EN_PASSANT, each.square, target.square);
                emit_special(gen, move_with_via(move, last->to), true);
            }
        }
    }
}

NEVER_INLINE bool castling_is_safe(const movegen *gen, const castling_plan *plan) {
    gry_position *position = gen->position;
    if (gen->king != plan->king || gen->rules->traits.has_irregulars ||
        gen->rules->traits.caution || gen->rules->traits.disarming) {
        return !castling_crosses_attack(position, plan, find_attacker, NULL) &&
               (gen->unsafe || move_is_safe(position, castling_move(plan)));
    }
    if (gen->in_check) {
        return false;
    }
    const gry_side them = gry_opponent(gen->us);
    const bitboard without_king = gen->occupied & ~bits_only(plan->king);
    FOR_EACH_BIT (each, bits_of(&plan->crossed)) {
        if (plain_attacker(position, each.square, them, NO_BITS, without_king) != GRY_NO_SQUARE) {
            return false;
        }
    }
    const bitboard after = (without_king & ~bits_only(plan->partner)) | bits_only(plan->partner_to);
    return plain_attacker(position, plan->king_to, them, NO_BITS, after) == GRY_NO_SQUARE;
}

/* For a side that has the right. */
ALWAYS_INLINE bool plan_is_legal(const movegen *gen, const castling_plan *plan) {
    return !bits_any(bits_of(&plan->vacant) & gen->occupied) && castling_is_safe(gen, plan) &&
           !is_vetoed(gen, castling_move(plan));
}

ALWAYS_INLINE bool castling_is_legal(const movegen *gen, int32_t index) {
    return (gen->position->state.rights >> index & 1) &&
           plan_is_legal(gen, &gen->position->plans[index]);
}

/* Those in which the king lands on any file but its wing's first. */
NEVER_INLINE void generate_further_castlings(movegen *gen) {
    for (int32_t wing = 0; wing < 2; wing++) {
        const int32_t index = castling_index(gen->us, wing);
        castling_plan plan = gen->position->plans[index];
        const castling_wing choice = castling_landings(gen->rules, index, plan.king);
        for (int32_t i = 1; i < choice.count && (gen->position->state.rights >> index & 1); i++) {
            if (castling_plan_landing(&gen->rules->shape, &plan, choice.files[i]) &&
                plan_is_legal(gen, &plan)) {
                emit_one(gen, castling_move(&plan));
            }
        }
    }
}

ALWAYS_INLINE void generate_castlings(movegen *gen) {
#pragma GCC unroll 2
    for (int32_t wing = 0; wing < 2; wing++) {
        const int32_t index = castling_index(gen->us, wing);
        if (castling_is_legal(gen, index)) {
            emit_one(gen, castling_move(&gen->position->plans[index]));
        }
    }
}

/* Of a whole movegen, a castling needs only this much. */
static bool may_castle(gry_position *position, int32_t wing) {
    const turn_context now = context_of(position);
    movegen gen;
    gen.position = position;
    gen.rules = now.rules;
    gen.us = now.us;
    gen.king = now.king;
    gen.unsafe = false;
    gen.vetoing = 0;
    gen.in_check = position_in_check(position);
    gen.occupied = now.occupied;
    return castling_is_legal(&gen, castling_index(now.us, wing));
}

/* Where masks suffice, a side's first royal may be dropped wherever it is not attacked. */
NEVER_INLINE bitboard unattacked(const movegen *gen, bitboard targets) {
    FOR_EACH_BIT (each, targets) {
        if (plain_attacker(gen->position, each.square, gry_opponent(gen->us), NO_BITS,
                           gen->occupied) != GRY_NO_SQUARE) {
            targets &= ~bits_only(each.square);
        }
    }
    return targets;
}

ALWAYS_INLINE void generate_drops_of(movegen *gen, gry_move form, gry_type type, bitboard empty) {
    const game_traits *traits = &gen->rules->traits;
    const gry_move base = move_with_type(form, type);
    const bool royal = types_have(&traits->ever_royal, type);
    const bool first_royal =
        royal && traits->masks_suffice && !gen->unsafe &&
        !bits_any(bits_of(&gen->position->board.pieces[gry_piece_make(type, gen->us)]));
    const bitboard unproven = royal && !first_royal ? ALL_BITS : gen->try_to;
    const bitboard targets = drop_targets(gen->position, base, empty & (gen->evasions | unproven));
    emit_checked(gen, base, first_royal ? unattacked(gen, targets) : targets, unproven);
}

NEVER_INLINE void generate_drops(movegen *gen, const move_request *request, const type_set *held) {
    const bitboard empty = bits_of(&request->to) & ~gen->occupied;
    const gry_move form = move_make(FORM_DROP, 0, 0);
    FOR_EACH_TYPE (type, held) {
        if (!request->dropped || request->dropped == type) {
            generate_drops_of(gen, form, type, empty);
        }
        const gry_type other_face = drop_other_face(gen->position, type);
        if (other_face) {
            generate_drops_of(gen, form | MOVE_FROM_BASE, other_face, empty);
        }
    }
}

#endif
