#include "game/legal/find.h"
#include "game/legal/legal.h"
#include "game/moves/vetoes.h"
#include "game/state/move.h"
#include "game/threats/royals.h"

static const gry_move_list *find(gry_position *position, const move_request *request) {
    gry_move_list *found = &position->work.found;
    found->count = 0;
    legal_list(position, request, found);
    found->count = position_failed(position) ? 0 : found->count;
    return found;
}

/* Fills the workspace's `found` from the tables, if they are enough. With no royal to keep safe,
 * they still are where rules only add something to each move. */
static bool find_by_tables(gry_position *position, gry_piece piece, gry_square to,
                           const square_set *among, gry_move extra) {
    const gry_rules *rules = position->rules;
    const hook_index *having = &rules->having;
    position_renew_budget(position);
    if (!rules->traits.finds_by_tables || position_decided(position, NULL)) {
        return false;
    }
    const rule_set applying = rules->traits.filtered ? rules_applying(position) : 0;
    const rule_set extending = rules->traits.has_royals ? 0 : having->extend & ~having->filter;
    if ((applying & ~extending) || !rules->engine->find(position, piece, to, among)) {
        return false;
    }
    FOR_EACH_RULE (rule, rules, applying) {
        rule->extend(position, extra, &position->work.found, 0);
    }
    return !position_failed(position);
}

/* Kept out of line for its large frame. */
__attribute__((noinline)) static const gry_move_list *list_among(gry_position *position,
                                                                 gry_piece piece, gry_square to,
                                                                 const square_set *among,
                                                                 gry_move extra) {
    const topology *shape = shape_of(position);
    move_request request = {squares_common(among, &position->board.pieces[piece]), shape->alone[to],
                            .kinds = MOVES_ON_BOARD, .extra = extra};
    const uint64_t *origins = tables_of(position)->movers[piece].origins;
    /* Rules may give moves that are in no table, and en passant has tables of its own. */
    if (origins && !position->rules->having.grant && !position->state.passant &&
        !(traits_of(position)->all.adds & MOVES_ON_BOARD)) {
        for (int32_t word = 0; word < shape->words; word++) {
            request.from.words[word] &= table_entry(shape, origins, to)[word];
        }
    }
    return find(position, &request);
}

const gry_move_list *position_find_among(gry_position *position, gry_type type, gry_square to,
                                         const square_set *among, gry_move extra) {
    const gry_piece piece = gry_piece_make(type, turn_of(position));
    const bool is_found = traits_of(position)->finds_quickly
                              ? position->rules->engine->find(position, piece, to, among)
                              : find_by_tables(position, piece, to, among, extra);
    return is_found ? &position->work.found : list_among(position, piece, to, among, extra);
}

const gry_move_list *position_find_drops(gry_position *position, gry_type type, gry_square to) {
    const move_request request = {
        .to = shape_of(position)->alone[to], .kinds = MOVES_DROPS, .dropped = type};
    return find(position, &request);
}

const gry_move_list *position_find_castlings(gry_position *position) {
    const move_request request = {every_move.from, every_move.to, .kinds = MOVES_CASTLINGS};
    return find(position, &request);
}

const gry_move_list *position_find_all(gry_position *position) {
    return find(position, &every_move);
}

/* Where moves are costly to list, one piece's are usually enough. A forced move would be sought
 * anew for each piece, so there the whole count is quicker. */
static bool some_piece_moves(gry_position *position) {
    const game_traits *traits = traits_of(position);
    const bool is_costly = traits->has_irregulars || (traits->caution && !traits->all.only) ||
                           traits->disarming || (traits->filtered && !position_in_check(position));
    if (position->rules->having.forces || !is_costly) {
        return false;
    }
    const square_set pieces = board_side(&position->board, turn_of(position));
    FOR_EACH_SQUARE (from, &pieces) {
        const move_request request = {squares_only(from), every_move.to, .kinds = MOVES_ON_BOARD};
        if (legal_exists(position, &request)) {
            return true;
        }
    }
    return false;
}

bool position_could_move(gry_position *position) {
    return some_piece_moves(position) || legal_exists(position, &every_move);
}

bool position_has_move(gry_position *position) {
    if (traits_of(position)->finds_quickly && position->rules->engine->has_easy_move(position)) {
        return true;
    }
    position_renew_budget(position);
    return !position_decided(position, NULL) && position_could_move(position);
}

static bool is_among(const gry_move_list *moves, gry_move move) {
    for (size_t i = 0; i < moves->count; i++) {
        if (moves->moves[i] == move) {
            return true;
        }
    }
    return false;
}

bool move_is_legal(gry_position *position, gry_move move) {
    const gry_piece piece = position->board.at[move_from(move)];
    const square_set from = squares_only(move_from(move));
    if (move_form_of(move) != FORM_PLAIN) {
        return is_among(position_find_all(position), move);
    }
    return gry_piece_is_of(piece, turn_of(position)) && square_exists(position, move_to(move)) &&
           is_among(position_find_among(position, gry_piece_type(piece), move_to(move), &from,
                                        move_extra(move)),
                    move);
}
