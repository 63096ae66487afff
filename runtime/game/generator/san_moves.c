#include "game/generator/san_moves.h"

#include "game/endings/outcome.h"
#include "game/legal/find.h"
#include "game/mechanisms/castling/castling.h"
#include "game/state/move.h"

static bool find_castling(gry_position *position, int32_t wing, gry_move *move) {
    if (!traits_of(position)->finds_quickly ||
        !position->rules->engine->may_castle(position, wing)) {
        return false;
    }
    *move = castling_move(&position->plans[castling_index(turn_of(position), wing)]);
    return true;
}

bool san_move_find(gry_position *position, const san_move *written, gry_move *move) {
    if (written->type == GRY_NO_TYPE) {
        return find_castling(position, written->to, move);
    }
    if (written->captures != (position->board.at[written->to] != GRY_EMPTY)) {
        return false;
    }
    const square_set *among = written->has_rival ? &every_move.from : written->among;
    const gry_move_list *moves =
        position_find_among(position, written->type, written->to, among, 0);
    size_t fitting = 0;
    for (size_t i = 0; i < moves->count; i++) {
        if (squares_have(written->among, move_from(moves->moves[i]))) {
            *move = moves->moves[i];
            fitting++;
        }
    }
    return fitting == 1 && written->has_rival == (moves->count > 1) && move_is_plain(*move);
}

static bool play_one(gry_game *game, const san_move *written, gry_move *move) {
    if (!san_move_find(game->position, written, move) ||
        (game_may_be_adjudicated(game) && game_has_ended_with_a_move(game)) ||
        game_play(game, *move, NULL) != GRY_OK) {
        return false;
    }
    if (player_in_check(game->position) != written->checks) {
        gry_game_undo(game);
        return false;
    }
    return true;
}

size_t san_moves_play(gry_game *game, const san_move *written, size_t count, gry_move *moves) {
    const gry_rules *rules = game->position->rules;
    const bool in_runs = rules->traits.finds_quickly && rules->traits.captures_simply &&
                         !rules_do(rules, ADJUDICATES | ADJUDICATES_MATERIAL);
    for (size_t i = 0;; i++) {
        i += in_runs ? rules->engine->play_san_moves(game, written + i, count - i, moves + i) : 0;
        if (i == count || !play_one(game, &written[i], &moves[i])) {
            return i;
        }
    }
}
