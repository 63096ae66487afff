/* The public ways to list, count, make and undo moves. */
#include "game/legal/find.h"
#include "game/legal/legal.h"
#include "game/moves/unpack.h"
#include "game/state/history.h"

_Static_assert(sizeof(undo_record) <= sizeof(gry_undo), "gry_undo is part of the ABI");

static gry_code list_requested(gry_position *position, const move_request *request,
                               gry_move_list *list, gry_error *error) {
    list->count = 0;
    legal_list(position, request, list);
    if (position_failed(position)) {
        list->count = 0;
        return gry_position_status(position, error);
    }
    return GRY_OK;
}

gry_code gry_position_moves(gry_position *position, gry_move_list *list, gry_error *error) {
    return list_requested(position, &every_move, list, error);
}

gry_code gry_position_captures(gry_position *position, gry_move_list *list, gry_error *error) {
    const move_request request = {every_move.from, every_move.to, .kinds = MOVES_CAPTURES};
    return list_requested(position, &request, list, error);
}

gry_code gry_position_count_moves(gry_position *position, uint64_t *count, gry_error *error) {
    *count = legal_count(position, &every_move);
    return gry_position_status(position, error);
}

static uint64_t perft(gry_position *position, int32_t depth, gry_move_list *stack) {
    const size_t first = stack->count;
    uint64_t lines = 0;
    legal_list(position, &every_move, stack);
    const size_t end = stack->count;
    for (size_t i = first; i < end && !position_failed(position); i++) {
        undo_record record;
        position_make(position, stack->moves[i], &record);
        lines +=
            depth == 2 ? legal_count(position, &every_move) : perft(position, depth - 1, stack);
        position_unmake(position, &record);
    }
    stack->count = first;
    return lines;
}

gry_code gry_position_perft(gry_position *position, int32_t depth, uint64_t *count,
                            gry_error *error) {
    if (depth < 0 || depth > GRY_MAX_PERFT_DEPTH) {
        return error_set(error, GRY_BAD_ARGUMENT, "the depth must be from 0 to %d",
                         GRY_MAX_PERFT_DEPTH);
    }
    if (depth < 2) {
        *count = depth == 0 ? 1 : legal_count(position, &every_move);
    } else {
        gry_move_list stack = {0};
        *count = perft(position, depth, &stack);
        gry_move_list_release(&stack);
    }
    return gry_position_status(position, error);
}

/* Whether the move can be made at all, which is all that there is time to ask of each one. */
static inline bool fits_board(gry_position *position, gry_move move) {
    const uint8_t *at = position->board.at;
    switch (move_form_of(move)) {
    case FORM_PLAIN:
        return move != 0 && gry_piece_is_of(at[move_from(move)], turn_of(position));
    case FORM_DROP:
        return at[move_to(move)] == GRY_EMPTY;
    case FORM_PASS:
        return true;
    case FORM_EN_PASSANT:
    case FORM_CASTLING:
        return gry_piece_is_of(at[move_from(move)], turn_of(position));
    default:
        return collect_finds(position, move);
    }
}

void gry_move_unpack(gry_position *position, gry_move move, gry_move_parts *parts) {
    position_renew_budget(position);
    if (fits_board(position, move)) {
        move_unpack(position, move, parts);
    } else {
        *parts = gry_parts_make(GRY_MOVE_BOARD, GRY_NO_SQUARE, GRY_NO_SQUARE);
    }
}

/* Apart, so that the common way saves no registers. */
__attribute__((noinline)) static void make_if_it_fits(gry_position *position, gry_move move,
                                                      undo_record *record) {
    position_renew_budget(position);
    if (fits_board(position, move)) {
        position_make(position, move, record);
    } else {
        journal_begin(position, record, move);
    }
}

/* The caller's record is only ever read and written as an undo_record. */
void gry_position_make(gry_position *position, gry_move move, gry_undo *undo) {
    undo_record *record = (undo_record *)(void *)undo;
    if (move - 1 < UINT16_MAX && traits_of(position)->makes_simply &&
        gry_piece_is_of(position->board.at[move_from(move)], turn_of(position))) {
        position_make(position, move, record);
    } else {
        make_if_it_fits(position, move, record);
    }
}

void gry_position_undo(gry_position *position, const gry_undo *undo) {
    position_unmake(position, (const undo_record *)(const void *)undo);
}

gry_code gry_game_play(gry_game *game, gry_move move, gry_error *error) {
    if (!game) {
        return error_set(error, GRY_BAD_ARGUMENT, "no game was given");
    }
    if (move == NULL_MOVE || move_is_legal(game->position, move)) {
        return game_play(game, move, error);
    }
    return position_failed(game->position)
               ? gry_position_status(game->position, error)
               : error_set(error, GRY_BAD_ARGUMENT, "that move is not legal in this position");
}
