/* What threatens the side to move, worked out once so that most moves need no test of their own.
 * Part of engine.c.
 *
 * Leaps, slides and tracks give exact masks. For any other attacker it is enough to know which
 * squares its answer depends on: only a move that changes one of them has to be tried on the board.
 */
#ifndef GRYPHON_GAME_GENERATOR_KING_SAFETY_H
#define GRYPHON_GAME_GENERATOR_KING_SAFETY_H

#include "game/generator/disarming.h"
#include "game/generator/effects.h"
#include "game/generator/trial.h"
#include "game/generator/vetoes.h"
#include "game/moves/memo.h"
#include "game/threats/royals.h"

ALWAYS_INLINE void note_check(movegen *gen, bitboard evasions) {
    gen->in_check = true;
    gen->evasions &= evasions;
}

ALWAYS_INLINE bool spares_king(const movegen *gen, const mover *piece, gry_square from) {
    const gry_position *position = gen->position;
    return (piece->traits & MOVER_PICKY) &&
           !types_have(&piece_spec(position, position->board.at[from])->prey,
                       gry_piece_type(position->board.at[gen->king]));
}

ALWAYS_INLINE void note_leaper(movegen *gen, const mover *piece, gry_square from, bitboard king) {
    const bitboard takes = reach_bits(piece, from, LEAP_TAKES);
    gen->king_danger |= takes;
    if (bits_any(takes & king)) {
        note_check(gen, bits_only(from));
    }
}

ALWAYS_INLINE void note_slider(movegen *gen, const mover *piece, gry_square from, bitboard takes,
                               bitboard king) {
    if (bits_any(takes & king)) {
        const bitboard line = segment(&gen->rules->shape, gen->king, from);
        const bitboard blockers = line & gen->occupied & ~bits_only(from);
        if (!bits_any(blockers)) {
            note_check(gen, line);
        } else if (!bits_several(blockers)) {
            gen->pinned |= blockers;
        }
    }
    if (bits_any(takes & gen->king_targets)) {
        /* The king does not shelter the squares behind it. */
        gen->king_danger |=
            takes & sight(&gen->rules->shape, from, piece->lines, gen->occupied & ~king);
    }
}

/* An attacker known by the squares that it threatens, the squares that this depends on, and those
 * of them that its threat to the king depends on. */
ALWAYS_INLINE void note_dependent_attacker(movegen *gen, gry_square from, bitboard threats,
                                           bitboard read, bitboard read_for_king) {
    if (bits_have(threats, gen->king)) {
        note_check(gen, bits_only(from));
    }
    if (bits_any(read_for_king) && gen->dependent_count++ < MAX_DEPENDENTS) {
        gen->dependents[gen->dependent_count - 1] = (dependent){read_for_king, from, gen->king};
    }
    gen->try_from |= read_for_king;
    gen->try_to |= read_for_king;
    gen->king_danger |= threats & ~bits_only(from);
    gen->king_try |= bits_have(read, gen->king) ? ALL_BITS : read;
}

/* A pin along a track need not be along a line, so the pinned piece's moves along any are tried. */
ALWAYS_INLINE void note_track(movegen *gen, const uint64_t *track, gry_square from) {
    gen->king_danger |=
        bits_at(track, TRACK_TAKES) & track_sight(track, gen->occupied & ~bits_only(gen->king));
    if (entry_has(track, TRACK_TAKES, gen->king)) {
        const bitboard middle = track_middle(track, gen->king);
        const bitboard blockers = middle & gen->occupied;
        if (!bits_any(blockers)) {
            note_check(gen, middle | bits_only(from));
        } else if (!bits_several(blockers)) {
            gen->tied |= blockers;
            gen->try_from |= blockers;
            gen->track_pinned |= blockers;
            gen->track_pins |= middle | bits_only(from);
        }
    }
}

NEVER_INLINE void note_walker(movegen *gen, const mover *piece, gry_square from) {
    const gry_position *position = gen->position;
    const bitboard king_zone = bits_only(gen->king) | gen->king_targets;
    FOR_EACH_TRACK (track, piece, from) {
        if (bits_any(bits_at(track, TRACK_TAKES) & king_zone)) {
            note_track(gen, track, from);
        }
    }
    if (!piece->hops_or_walks) {
        return;
    }
    const bitboard takes = bits_at(piece->walk_takes, from);
    const walk_result walked =
        board_walk(&position->board, &gen->rules->shape, piece, from, gen->occupied,
                   &position->unmoved, gry_piece_type(position->board.at[gen->king]));
    const bitboard shields =
        bits_have(takes, gen->king) ? bits_at(piece->walk_middle, gen->king) : NO_BITS;
    bitboard guards = NO_BITS;
    FOR_EACH_BIT (each, takes & gen->king_targets) {
        guards |= bits_at(piece->walk_middle, each.square);
    }
    note_dependent_attacker(gen, from, walked.takes, walked.read & guards, walked.read & shields);
}

ALWAYS_INLINE void note_own_moves(movegen *gen, const mover *own, gry_square from) {
    const bitboard king = bits_only(gen->king);
    if (!spares_king(gen, own, from)) {
        note_leaper(gen, own, from, king);
    }
    note_slider(gen, own, from, reach_bits(own, from, SLIDE_TAKES), king);
    if (own->traits & MOVER_WALKS) {
        note_walker(gen, own, from);
    }
}

NEVER_INLINE void note_collected(movegen *gen, const mover *piece, gry_square from) {
    gry_position *position = gen->position;
    attack_answer room;
    /* Where the king has no moves, or they must be tried anyway, only its square is asked about. */
    if ((piece->traits & MOVER_ANSWERS) &&
        (!bits_any(gen->king_targets) || gen->rules->traits.disarming)) {
        const attack_answer *answer = memo_attacks(position, from, gen->king, &room);
        note_dependent_attacker(gen, from, answer->attacks ? bits_only(gen->king) : NO_BITS,
                                ALL_BITS, bits_of(&answer->read));
        return;
    }
    const mover *own = own_tables(position, from);
    if (own) {
        note_own_moves(gen, own, from);
    }
    const memo *known = memo_find(position, from, BOARD_WORDS);
    collection found;
    if (!known) {
        own ? collect_beside_tables(&found, position, from, &(square_set){{0}})
            : collect_piece(&found, position, from);
        memo_keep(&found);
        collect_release(&found);
    }
    const bitboard threats = bits_of(known ? &known->threats : &found.threats);
    const bitboard read = bits_of(known ? &known->read : &found.read);
    const bool narrows = (piece->traits & MOVER_ANSWERS) && bits_any(read);
    note_dependent_attacker(gen, from, threats, read,
                            narrows ? bits_of(&memo_attacks(position, from, gen->king, &room)->read)
                                    : read);
}

ALWAYS_INLINE void note_irregular(movegen *gen, const mover *piece, gry_square from) {
    if (piece->traits & MOVER_COLLECTED) {
        note_collected(gen, piece, from);
    } else {
        note_walker(gen, piece, from);
    }
}

ALWAYS_INLINE bool may_reach_irregularly(const mover *piece, gry_square from, bitboard king_zone) {
    return (piece->traits & MOVER_COLLECTED) ||
           ((piece->traits & MOVER_WALKS) &&
            bits_any(bits_at(piece->walk_takes, from) & king_zone));
}

ALWAYS_INLINE void note_attackers(movegen *gen, const mover *royal, bool plain) {
    const gry_position *position = gen->position;
    const bitboard king = bits_only(gen->king);
    const bitboard king_zone = king | gen->king_targets;
    FOR_EACH_BIT (each, bits_at(royal->near_leapers, gen->king) & gen->enemy) {
        const mover *piece = mover_on(position, each.square);
        if (plain || !spares_king(gen, piece, each.square)) {
            note_leaper(gen, piece, each.square, king);
        }
    }
    const bitboard ranged = bits_of(&position->board.groups[GROUP_RANGED + gry_opponent(gen->us)]);
    FOR_EACH_BIT (each, bits_at(royal->near_ranged, gen->king) & ranged) {
        const mover *piece = mover_on(position, each.square);
        const bitboard takes = reach_bits(piece, each.square, SLIDE_TAKES);
        if (bits_any(takes & king_zone) && (plain || !spares_king(gen, piece, each.square))) {
            note_slider(gen, piece, each.square, takes, king);
        }
        if (!plain && piece->traits && may_reach_irregularly(piece, each.square, king_zone) &&
            !spares_king(gen, piece, each.square)) {
            note_irregular(gen, piece, each.square);
        }
    }
    gen->pinned &= gen->own;
}

ALWAYS_INLINE bitboard royal_bits(const movegen *gen, bitboard *duple) {
    const gry_type sole = gen->rules->traits.sole_royal;
    if (sole) {
        return bits_of(&gen->position->board.pieces[gry_piece_make(sole, gen->us)]);
    }
    if (!gen->rules->traits.has_royals) {
        return NO_BITS;
    }
    const royal_squares royals = royals_find(gen->position, gen->us);
    *duple = bits_of(&royals.duple);
    return bits_of(&royals.each);
}

/* Where royals are several, or count only together, masks are not exact.
 * A move that can expose no royal is still safe, and all others are tried. */
NEVER_INLINE void note_several_royals(movegen *gen, bitboard royals) {
    FOR_EACH_BIT (each, royals) {
        gen->king = each.square;
        note_attackers(gen, mover_on(gen->position, each.square), false);
    }
    gen->tied |= gen->pinned | royals;
    gen->try_from |= gen->tied;
    gen->try_to |= gen->rules->traits.caution ? gen->occupied : NO_BITS;
    if (gen->in_check) {
        gen->try_from = gen->try_to = ALL_BITS;
    }
    gen->king = GRY_NO_SQUARE;
    gen->pinned = NO_BITS;
}

/* With no royal among the pieces that move: an effect may leave a spare one the last, and a player
 * may be moving enemy pieces. */
NEVER_INLINE bool may_expose_other_royal(const gry_position *position) {
    const game_traits *traits = traits_of(position);
    return traits->has_royals && (!traits->sole_royal || position->progress.moves_enemy);
}

ALWAYS_INLINE void note_threats_to_king(movegen *gen, gry_square king, bool plain) {
    const mover *royal = mover_on(gen->position, king);
    gen->king = king;
    if (!plain && (royal->traits & ~MOVER_WALKS)) {
        gen->try_from = bits_only(king);
    } else {
        const landings found =
            plain ? leaps_and_slides(&gen->rules->shape, royal, king, gen->occupied, gen->own)
                  : table_landings(gen->position, royal, king, gen->occupied, GRY_NO_TYPE);
        gen->king_targets = (found.moves & gen->quiet) | (found.takes & gen->captures);
    }
    note_attackers(gen, royal, plain);
}

ALWAYS_INLINE void find_checks_and_pins(movegen *gen, bool plain) {
    bitboard duple = NO_BITS;
    const bitboard royals = royal_bits(gen, &duple);
    if (!bits_any(royals | duple)) {
        if (gen->rules->traits.generator_chooses ||
            (gen->rules->traits.caution && may_expose_other_royal(gen->position))) {
            gen->try_from = gen->try_to = ALL_BITS;
        }
        return;
    }
    if (gen->rules->traits.caution == TRY_EVERY_MOVE &&
        (!gen->rules->traits.all.only || bits_several(royals))) {
        gen->try_from = gen->try_to = ALL_BITS;
        return;
    }
    if (bits_any(duple) || bits_several(royals)) {
        note_several_royals(gen, royals | duple);
        return;
    }
    note_threats_to_king(gen, bits_first(royals), plain);
    if (gen->rules->traits.caution) {
        allow_for_effects(gen);
    }
    if (gen->rules->traits.disarms_checks) {
        allow_for_disarming(gen);
    }
}

/* For moves to one square, masks would cost more than they save. Out of check, it is enough to try
 * the king's moves and those that touch the path of a piece that might reach it. */
NEVER_INLINE bool note_suspect_paths(movegen *gen) {
    gry_position *position = gen->position;
    const gry_square king = lone_king(position, gen->us);
    if (king == GRY_NO_SQUARE || position_in_check(position)) {
        return false;
    }
    const bitboard paths = paths_towards(position, king, gry_opponent(gen->us));
    gen->try_from = paths | bits_only(king);
    gen->try_to = gen->rules->traits.has_irregulars ? paths : NO_BITS;
    gen->try_to |= gen->rules->traits.caution ? gen->occupied : NO_BITS;
    return true;
}

ALWAYS_INLINE void movegen_begin(movegen *gen, gry_position *position, const move_request *request,
                                 gry_move_list *list, assumption assumed) {
    gen->position = position;
    gen->rules = position->rules;
    gen->list = list;
    gen->count = 0;
    gen->us = turn_of(position);
    gen->king = GRY_NO_SQUARE;
    gen->in_check = gen->tries_promotions = gen->turns_mover = false;
    gen->watched_king = GRY_NO_SQUARE;
    gen->dependent_count = 0;
    gen->own = side_bits(&position->board, gen->us);
    gen->enemy = side_bits(&position->board, gry_opponent(gen->us));
    gen->occupied = gen->own | gen->enemy | bits_of(&position->board.groups[GROUP_WALLS]);
    gen->quiet = request->kinds & MOVES_QUIET ? bits_of(&request->to) & ~gen->occupied : NO_BITS;
    gen->captures = request->kinds & MOVES_CAPTURES ? bits_of(&request->to) & gen->enemy : NO_BITS;
    gen->evasions = ALL_BITS;
    gen->pinned = gen->tied = gen->watched = gen->try_from = gen->try_to = NO_BITS;
    gen->king_targets = gen->king_danger = gen->king_try = NO_BITS;
    gen->ask_from = gen->ask_to = gen->frozen = gen->track_pinned = gen->track_pins = NO_BITS;
    gen->vetoing = 0;
    gen->unsafe = request->kinds & MOVES_UNSAFE;
    if (assumed == ASSUME_REGULAR) {
        note_threats_to_king(gen, lone_king(position, gen->us), true);
        return;
    }
    if (gen->rules->having.suspects) {
        note_suspect_moves(gen, gen->own & bits_of(&request->from));
    }
    if (!gen->unsafe && !(list && gen->rules->traits.tables_suffice &&
                          !bits_several(bits_of(&request->to)) && note_suspect_paths(gen))) {
        find_checks_and_pins(gen, assumed == ASSUME_PLAIN_PIECES);
    }
}

/* Whether nothing but the dependent attackers could make a move unsafe. */
ALWAYS_INLINE bool is_for_dependents(const movegen *gen, gry_move move) {
    return gen->dependent_count > 0 && gen->dependent_count <= MAX_DEPENDENTS && !gen->in_check &&
           gen->rules->traits.caution == TRY_NO_MOVE && move_is_plain(move) &&
           move_from(move) != gen->king && !bits_have(gen->tied | gen->pinned, move_from(move));
}

/* Makes the move, and asks again only those attackers that it gives something new to see. */
NEVER_INLINE bool dependents_allow(const movegen *gen, gry_move move) {
    gry_position *position = gen->position;
    const bitboard changed = bits_only(move_from(move)) | bits_only(move_to(move));
    undo_record record;
    position->work.glancing++;
    position_make(position, move, &record);
    position->work.glancing--;
    bool allowed = true;
    for (const dependent *each = gen->dependents, *end = each + gen->dependent_count;
         allowed && each < end; each++) {
        allowed = !bits_any(each->read & changed) || each->from == move_to(move) ||
                  !piece_attacks(position, each->from, each->royal);
    }
    position_unmake(position, &record);
    return allowed;
}

ALWAYS_INLINE bool proves_safe(const movegen *gen, gry_move move) {
    return (is_for_dependents(gen, move) && dependents_allow(gen, move)) ||
           !gen->rules->traits.has_royals || is_safe(gen->position, move);
}

/* Where a pinned piece still shields its king, or takes the pinner. */
ALWAYS_INLINE bitboard pin_line(const movegen *gen, gry_square from) {
    const compass way = bearing(&gen->rules->shape, gen->king, from);
    return ray(&gen->rules->shape, gen->king, way) &
           line_sight(rays_of(&gen->rules->shape, gen->king), (int32_t)rising_way(way),
                      gen->occupied & ~bits_only(from));
}

/* Where a piece that is pinned along a track may yet be safe. Effects and rules could free it. */
ALWAYS_INLINE bitboard track_pin_targets(const movegen *gen, gry_square from) {
    const game_traits *traits = &gen->rules->traits;
    return bits_have(gen->track_pinned, from) && gen->king != GRY_NO_SQUARE &&
                   traits->tables_suffice && !traits->caution
               ? gen->track_pins
               : ALL_BITS;
}

#endif
