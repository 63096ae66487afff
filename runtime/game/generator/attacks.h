/* Who attacks a square, and where a piece can go, from the tables. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_ATTACKS_H
#define GRYPHON_GAME_GENERATOR_ATTACKS_H

#include "game/conditions/forbidden.h"
#include "game/conditions/granted.h"
#include "game/moves/collect.h"
#include "game/moves/landings.h"
#include "game/moves/vetoes.h"
#include "game/threats/attacks.h"

/* Where no piece is irregular: one of the pieces of `by`, apart from any on `ignored`, that
 * would attack `target` if the board's occupied squares were these. */
ALWAYS_INLINE gry_square plain_attacker(const gry_position *position, gry_square target,
                                        gry_side by, bitboard ignored, bitboard occupied) {
    const topology *shape = shape_of(position);
    const piece_tables *tables = tables_of(position);
    const bitboard mark = bits_only(target);
    const bitboard ranged = bits_of(&position->board.groups[GROUP_RANGED + by]) & ~ignored;
    const bitboard all = (bits_of(&position->board.groups[GROUP_LEAPERS + by]) & ~ignored) | ranged;
    FOR_EACH_BIT (each, bits_at(tables->leap_origins[by], target) & all) {
        if (bits_any(reach_bits(mover_on(position, each.square), each.square, LEAP_TAKES) & mark)) {
            return each.square;
        }
    }
    FOR_EACH_BIT (each, bits_at(tables->ranged_origins[by], target) & ranged) {
        const bitboard between = segment(shape, each.square, target) & occupied & ~mark;
        if (entry_has(mover_on(position, each.square)->reach,
                      each.square * REACH_KINDS + SLIDE_TAKES, target) &
            !bits_any(between)) {
            return each.square;
        }
    }
    return GRY_NO_SQUARE;
}

NEVER_INLINE bool irregular_attacks(gry_position *position, gry_square from, gry_square target) {
    const mover *piece = mover_on(position, from);
    const gry_piece victim = position->board.at[target];
    if (!(piece->traits & MOVER_GRANTED) || position->work.plainly) {
        return piece_attacks(position, from, target);
    }
    if (!(piece->traits & MOVER_COLLECTED) &&
        !lands_on(position, piece, from, target, gry_piece_type(victim),
                  occupied_bits(&position->board))) {
        return false;
    }
    landings found;
    return granted_landings(position, from, &found)
               ? victim > GRY_WALL && bits_have(found.takes, target) &&
                     !capture_is_disarmed(position, from, target)
               : piece_attacks(position, from, target);
}

/* piece_attacks, without a call where the tables tell all. */
ALWAYS_INLINE bool suspect_attacks(gry_position *position, gry_square from, gry_square target,
                                   bitboard occupied) {
    const mover *piece = mover_on(position, from);
    if (piece->origins && !entry_has(piece->origins, target, from)) {
        return false;
    }
    if ((piece->traits & ~(MOVER_WALKS | PROMOTION_TRAITS)) || position->work.plainly) {
        return irregular_attacks(position, from, target);
    }
    const gry_type victim = gry_piece_type(position->board.at[target]);
    return victim && lands_on(position, piece, from, target, victim, occupied) &&
           !(traits_of(position)->disarming && capture_is_disarmed(position, from, target));
}

NEVER_INLINE gry_square any_attacker(gry_position *position, gry_square target, gry_side by) {
    const bitboard occupied = occupied_bits(&position->board);
    FOR_EACH_BIT (each, possible_attackers(position, target, by)) {
        if (suspect_attacks(position, each.square, target, occupied)) {
            return each.square;
        }
    }
    return GRY_NO_SQUARE;
}

/* Where the variant `supposes`, and some rule disarms. */
ALWAYS_INLINE gry_square armed_attacker(gry_position *position, gry_square target, gry_side by) {
    FOR_EACH_BIT (each, possible_attackers(position, target, by)) {
        if (regular_sees(position, mover_on(position, each.square), each.square, target) &&
            !is_plain_move_vetoed(position,
                                  traits_of(position)->disarming & ~position->work.vetoing,
                                  each.square, target)) {
            return each.square;
        }
    }
    return GRY_NO_SQUARE;
}

static gry_square find_attacker(gry_position *position, gry_square target, gry_side by) {
    const game_traits *traits = traits_of(position);
    return traits->has_irregulars || traits->disarming
               ? any_attacker(position, target, by)
               : plain_attacker(position, target, by, NO_BITS, occupied_bits(&position->board));
}

static bool table_attacks(const gry_position *position, gry_square from, gry_square target) {
    const mover *own = own_tables(position, from);
    const gry_type victim = gry_piece_type(position->board.at[target]);
    return victim && lands_on(position, own ? own : mover_on(position, from), from, target, victim,
                              occupied_bits(&position->board));
}

static void find_landings(const gry_position *position, const mover *piece, gry_square from,
                          square_set *moves, square_set *takes) {
    const landings found =
        leaps_and_slides(shape_of(position), piece, from, occupied_bits(&position->board), NO_BITS);
    *moves = bits_to_set(found.moves);
    *takes = bits_to_set(found.takes);
}

static square_set quiet_targets(gry_position *position, gry_square from) {
    const mover *piece = mover_on(position, from);
    const bitboard occupied = occupied_bits(&position->board);
    if (!(piece->traits & (MOVER_COLLECTED | MOVER_GRANTED))) {
        return bits_to_set(table_landings(position, piece, from, occupied, GRY_NO_TYPE).moves &
                           ~occupied);
    }
    collection found;
    collect_piece(&found, position, from);
    collect_release(&found);
    return bits_to_set(bits_of(&found.targets) & ~occupied);
}

#endif
