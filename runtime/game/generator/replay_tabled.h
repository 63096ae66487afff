/* Playing a run of written moves in a variant that `finds_by_tables`. Each is made first, and the
 * kings are looked at afterwards, if it came near them. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_REPLAY_TABLED_H
#define GRYPHON_GAME_GENERATOR_REPLAY_TABLED_H

#include "game/endings/outcome.h"
#include "game/generator/find.h"
#include "game/generator/written_moves.h"
#include "game/legal/legal.h"

static inline bool bounds_hold(const gry_position *position) {
    const game_traits *traits = traits_of(position);
    for (const count_bound *each = traits->bounds; each < traits->bounds + traits->bound_count;
         each++) {
        const int32_t count = (int32_t)bits_count(bits_of(&position->board.pieces[each->piece]) &
                                                  bits_of(&each->where));
        if (count < each->least || count > each->most) {
            return false;
        }
    }
    return true;
}

/* position_decided, with no call in most positions. */
ALWAYS_INLINE bool is_decided(gry_position *position) {
    const game_traits *traits = traits_of(position);
    const rule_set open = rules_that_may_decide(position);
    return open && ((open & ~traits->bounded) || !bounds_hold(position)) &&
           rules_decide(position, NULL);
}

/* Whether no rule has ended the game, or has a say in the next move. */
ALWAYS_INLINE bool may_play_by_tables(gry_game *game) {
    gry_position *position = game->position;
    position_renew_budget(position);
    return !is_decided(position) && !(traits_of(position)->filtered && rules_applying(position)) &&
           !(game_may_be_adjudicated(game) && game_has_ended_with_a_move(game)) &&
           !position_failed(position) && game_is_prepared(game);
}

/* Where the one move that fits begins, safe or not; or GRY_NO_SQUARE. A rival counts only if it
 * surely is safe. */
ALWAYS_INLINE gry_square tabled_origin(const gry_position *position, const turn_context *now,
                                       const written_move *written, bitboard risky) {
    const gry_square to = written->to;
    const gry_piece piece =
        written->type ? gry_piece_make(written->type, now->us) : position->board.at[written->from];
    const bitboard named = bits_of(written->among);
    bitboard origins;
    if (!gry_piece_is_of(piece, now->us) || (written->captures && !position->board.at[to]) ||
        !find_candidates(position, now, piece, to, written->has_rival ? ALL_BITS : named,
                         &origins) ||
        !keep_landing(position, now, piece, to, &origins) || bits_count(origins & named) != 1) {
        return GRY_NO_SQUARE;
    }
    const bool has_effects = now->rules->traits.caution && position->board.at[to];
    return !written->has_rival ||
                   (bits_any(origins & ~named & ~risky) && !bits_have(risky, to) && !has_effects)
               ? bits_first(origins & named)
               : GRY_NO_SQUARE;
}

/* Notes whether the side to move is in check after a move that changed these squares, and returns
 * those on which its own move could expose its king. */
ALWAYS_INLINE bitboard note_danger(gry_position *position, const turn_context *now, gry_square to,
                                   bitboard changed) {
    const gry_side them = gry_opponent(now->us);
    const bitboard risky = paths_towards(position, now->king, them) | bits_only(now->king);
    const bool attacked =
        (bits_any(risky & changed) || entry_has(mover_on(position, to)->origins, now->king, to)) &&
        find_attacker(position, now->king, them) != GRY_NO_SQUARE;
    position->state.check = attacked ? CHECK_YES : CHECK_NO;
    if (attacked && now->rules->having.havens) {
        position->state.check = side_in_check(position, now->us) ? CHECK_YES : CHECK_NO;
    }
    return attacked ? ALL_BITS : risky;
}

ALWAYS_INLINE bool king_stands_safe(gry_position *position, gry_side side) {
    const gry_square king = lone_king(position, side);
    return king != GRY_NO_SQUARE &&
           find_attacker(position, king, gry_opponent(side)) == GRY_NO_SQUARE;
}

/* As a run begins: the squares on which a move could expose the king. */
ALWAYS_INLINE bitboard first_risks(gry_position *position, const turn_context *now) {
    return position_in_check(position) || now->rules->having.havens
               ? ALL_BITS
               : paths_towards(position, now->king, gry_opponent(now->us)) | bits_only(now->king);
}

static size_t play_tabled_moves(gry_game *game, const written_move *written, size_t count,
                                gry_move *moves) {
    gry_position *position = game->position;
    const gry_rules *rules = position->rules;
    turn_context now = context_of(position);
    const bool may_be_attacked =
        position->state.edited || rules->having.havens || rules_do(rules, IGNORES_CHECK);
    if (now.king == GRY_NO_SQUARE ||
        (may_be_attacked && !king_stands_safe(position, gry_opponent(now.us)))) {
        return 0;
    }
    bitboard risky = first_risks(position, &now);
    size_t played = 0;
    for (; played < count && is_bare_board_move(written); played++, written++) {
        const gry_side us = now.us;
        const gry_square from = tabled_origin(position, &now, written, risky);
        if (from == GRY_NO_SQUARE || !may_play_by_tables(game)) {
            break;
        }
        const gry_move move = move_make(FORM_PLAIN, from, written->to);
        const bool has_effects = rules->traits.caution && position->board.at[written->to];
        const bitboard changed = has_effects ? ALL_BITS : bits_only(from) | bits_only(written->to);
        undo_record *record = game_next_record(game);
        make(position, move, record, false);
        now = context_of(position);
        const bool is_sound = now.king != GRY_NO_SQUARE && now.us != us &&
                              !position_failed(position) &&
                              (!bits_any(changed & risky) || king_stands_safe(position, us));
        risky = is_sound ? note_danger(position, &now, written->to, changed) : risky;
        if (!is_sound || !check_is_as_written(position, written)) {
            position_unmake(position, record);
            break;
        }
        game_note_move(game, record);
        moves[played] = move;
    }
    return played;
}

#endif
