#include "game/generator/written_moves.h"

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

static inline bool ends_as_written(const gry_position *position, const written_move *written,
                                   gry_move extra, gry_move move) {
    if (move_extra(move) != extra) {
        return false;
    }
    if (written->promotion != WRITTEN_PROMOTED_FACE) {
        return move_type(move) == written->promotion;
    }
    return move_type(move) && position->rules->spec.pieces[move_type(move)].base ==
                                  gry_piece_type(position->board.at[move_from(move)]);
}

/* Those that begin where the text says must be one plain move, whatever their endings. */
static inline bool choose_board_move(const gry_position *position, const written_move *written,
                                     const square_set *named, gry_move extra, gry_move *move) {
    const gry_move_list *moves = &position->work.found;
    gry_move core = 0;
    size_t fitting = 0;
    bool has_rival = false;
    for (size_t i = 0; i < moves->count; i++) {
        const gry_move found = moves->moves[i];
        if (!squares_have(named, move_from(found))) {
            has_rival = true;
            continue;
        }
        if (core && core != move_core(found)) {
            return false;
        }
        core = move_core(found);
        if (ends_as_written(position, written, extra, found)) {
            *move = found;
            fitting++;
        }
    }
    return fitting == 1 && has_rival == written->has_rival && move_is_plain(core);
}

static bool find_drop(gry_position *position, const written_move *written, gry_move extra,
                      gry_move *move) {
    const gry_move_list *drops = position_find_drops(position, written->type, written->to);
    size_t fitting = 0;
    for (size_t i = 0; i < drops->count; i++) {
        if (move_type(drops->moves[i]) == written->type && move_extra(drops->moves[i]) == extra) {
            *move = drops->moves[i];
            fitting++;
        }
    }
    return fitting == 1;
}

static inline bool find_written(gry_position *position, const written_move *written,
                                gry_move *move) {
    const gry_move extra = written->has_wall ? move_with_extra(0, written->wall, GRY_WALL) : 0;
    const square_set *named = written->among;
    gry_type type = written->type;
    if (written->form == WRITTEN_CASTLING) {
        return find_castling(position, written->to, move);
    }
    if (written->form == WRITTEN_DROP) {
        return find_drop(position, written, extra, move);
    }
    if (written->form == WRITTEN_BY_SQUARE) {
        const gry_piece piece = position->board.at[written->from];
        type = gry_piece_is_of(piece, turn_of(position)) && (!type || type == gry_piece_type(piece))
                   ? gry_piece_type(piece)
                   : GRY_NO_TYPE;
    }
    if (type == GRY_NO_TYPE ||
        (written->captures && position->board.at[written->to] == GRY_EMPTY)) {
        return false;
    }
    /* A rival counts whatever its wall. */
    position_find_among(position, type, written->to, written->has_rival ? &every_move.from : named,
                        written->has_rival ? 0 : extra);
    return choose_board_move(position, written, named, extra, move);
}

bool written_move_find(gry_position *position, const written_move *written, gry_move *move) {
    return find_written(position, written, move);
}

static bool play_one(gry_game *game, const written_move *written, gry_move *move) {
    if (!find_written(game->position, written, move) ||
        (game_may_be_adjudicated(game) && game_has_ended_with_a_move(game)) ||
        game_play(game, *move, NULL) != GRY_OK) {
        return false;
    }
    if (!check_is_as_written(game->position, written)) {
        gry_game_undo(game);
        return false;
    }
    return true;
}

size_t written_moves_play(gry_game *game, const written_move *written, size_t count,
                          gry_move *moves) {
    const gry_rules *rules = game->position->rules;
    const game_traits *traits = &rules->traits;
    const bool is_tame = traits->finds_quickly && traits->captures_simply &&
                         !rules_do(rules, ADJUDICATES | ADJUDICATES_MATERIAL);
    const bool is_tabled =
        traits->finds_by_tables && traits->checks_simply && !rules->having.extend;
    for (size_t i = 0; i < count; i++) {
        if (is_tame && written[i].form == WRITTEN_BY_TYPE) {
            i += rules->engine->play_san_moves(game, written + i, count - i, moves + i);
        } else if (is_tabled && is_bare_board_move(&written[i])) {
            i += rules->engine->play_tabled_moves(game, written + i, count - i, moves + i);
        }
        if (i == count || !play_one(game, &written[i], &moves[i])) {
            return i;
        }
    }
    return count;
}
