/* What follows a move: a further capture, the turn's next part, or the opponent's turn. */
#include "game/legal/legal.h"
#include "game/turns/turns.h"

static void begin_part(gry_position *position, gry_side player, turn_progress next) {
    next.moves_enemy = position->rules->spec.turns.parts[player][next.part].moves_enemy;
    position_set_progress(position, player, next);
}

/* A move of an enemy piece cannot be declined because it would expose the player's own royal. */
static bool has_move(gry_position *position, const move_request *request) {
    workspace *work = &position->work;
    if (!position_descend(position)) {
        return false;
    }
    const bool ignored_safety = work->ignores_safety;
    work->ignores_safety |= position->progress.moves_enemy;
    work->glancing++;
    const bool found = legal_gather(position, request, NULL) > 0;
    work->glancing--;
    work->ignores_safety = ignored_safety;
    position_ascend(position);
    return found;
}

/* A check stops the player's own pieces, whose next move could take the royal. */
static bool is_playable(gry_position *position, const move_request *request) {
    return (position->progress.moves_enemy ||
            !side_in_check(position, gry_opponent(player_of(position)))) &&
           has_move(position, request);
}

static bool capture_continues(gry_position *position, const undo_record *record,
                              const gry_move_parts *move) {
    if (!position->rules->spec.turns.captures_continue || move->kind != GRY_MOVE_BOARD ||
        move->captured == GRY_EMPTY || move->promotion || record->progress.moves_enemy) {
        return false;
    }
    const gry_square captor = move->flags & GRY_MOVE_RIFLE ? move->from : move->to;
    const move_request further = {squares_only(captor), every_move.to, .kinds = MOVES_CAPTURES};
    begin_part(position, (gry_side)record->state.turn,
               (turn_progress){record->progress.part, false, true, (uint8_t)captor});
    return position->board.at[captor] == move->piece && is_playable(position, &further);
}

/* A plugin's "move again" repeats the part, but where the length of a turn decides what is check.
 */
static bool turn_goes_on(gry_position *position, const undo_record *record, gry_side player,
                         const gry_move_parts *move) {
    const turn_rules *turns = &position->rules->spec.turns;
    const bool passes = move->kind == GRY_MOVE_PASS;
    const bool repeats =
        record->moves_again && !turns->safe_at_end && !record->progress.moves_enemy;
    if (!turns->safe_at_end && (position->work.glancing || position->work.trying_threat)) {
        return false;
    }
    if (capture_continues(position, record, move)) {
        return true;
    }
    for (int32_t part = record->progress.part + !repeats;
         part < turns->part_count[player] && !passes; part++) {
        begin_part(position, player, (turn_progress){.part = (uint8_t)part});
        if (turns->safe_at_end || is_playable(position, &every_move)) {
            return true;
        }
    }
    return false;
}

void turn_advance(MAYBE_UNUSED const game_rule *self, gry_position *position, undo_record *record,
                  const gry_move_parts *move) {
    position_state *state = &position->state;
    const gry_side player = (gry_side)(record->state.turn ^ record->progress.moves_enemy);
    const advance *passant = record->progress.moves_enemy ? NULL : state->passant;
    /* The move limit counts turns, and only a turn's last move can be answered en passant. */
    state->clock -= turn_is_under_way(record->progress) && state->clock > record->state.clock;
    state->passant = NULL;
    state->move_number = record->state.move_number;
    if (!turn_goes_on(position, record, player, move)) {
        position_set_progress(position, gry_opponent(player), (turn_progress){0});
        state->move_number += (uint32_t)player;
        state->passant = passant;
    }
    record->moves_again = false;
}

gry_code turn_set_up(MAYBE_UNUSED const game_rule *self, gry_position *position,
                     const setup *wanted, gry_error *error) {
    const turn_progress *progress = &wanted->progress;
    const int32_t count = position->rules->spec.turns.part_count[wanted->turn];
    if (progress->part >= count) {
        return error_set(error, GRY_BAD_POSITION, "%s's turn has only %d part%s",
                         side_name(wanted->turn), count, count == 1 ? "" : "s");
    }
    begin_part(position, wanted->turn, *progress);
    position->state.passant = turn_is_under_way(*progress) ? NULL : position->state.passant;
    if (progress->continues &&
        (position->progress.moves_enemy ||
         !gry_piece_is_of(position->board.at[progress->captor], wanted->turn))) {
        return error_set(error, GRY_BAD_POSITION, "%s has no piece on %s to go on capturing",
                         side_name(wanted->turn), say_square(position, progress->captor).text);
    }
    return GRY_OK;
}
