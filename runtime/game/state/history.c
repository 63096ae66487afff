#include "game/state/history.h"

#include "base/array.h"

#include <stdlib.h>

enum { PLIES_AHEAD = 32 };

/* Room for the next visit, and for a whole record of the move that leads to it. */
static bool make_room(gry_game *game, size_t visits, size_t words) {
    if (visits > game->visit_capacity) {
        visit *grown = position_grow(game->position, game->visits, &game->visit_capacity, visits,
                                     sizeof *grown);
        game->visits = grown ? grown : game->visits;
    }
    if (words > game->record_capacity) {
        uint64_t *grown = position_grow(game->position, game->records, &game->record_capacity,
                                        words, sizeof *grown);
        game->records = grown ? grown : game->records;
    }
    return game->visits && game->records && visits <= game->visit_capacity &&
           words <= game->record_capacity;
}

enum { RECORD_WORDS = (sizeof(undo_record) + 7) / 8 };

/* A game with room for so many visits and words, and none of them filled. */
static gry_game *allocate(gry_position *position, size_t visits, size_t words, gry_error *error) {
    gry_game *game = position ? calloc(1, sizeof *game) : NULL;
    if (!game) {
        gry_position_free(position);
        if (position) {
            error_no_memory(error);
        }
        return NULL;
    }
    game->position = position;
    if (!make_room(game, visits, words)) {
        gry_game_free(game);
        error_no_memory(error);
        return NULL;
    }
    return game;
}

gry_game *game_create(gry_position *position, gry_error *error) {
    gry_game *game = allocate(position, 1, RECORD_WORDS, error);
    if (game) {
        game_note_visit(game, 0);
    }
    if (game && gry_position_status(position, error) != GRY_OK) {
        gry_game_free(game);
        return NULL;
    }
    return game;
}

static bool reserve_receipts(gry_game *game, size_t count) {
    receipt *grown = array_reserve(game->receipts, &game->receipt_capacity, count, sizeof *grown);
    game->receipts = grown ? grown : game->receipts;
    return grown != NULL;
}

gry_game *gry_game_copy(const gry_game *game, gry_error *error) {
    if (!game) {
        error_set(error, GRY_BAD_ARGUMENT, "no game was given");
        return NULL;
    }
    const size_t words = game->visits[game->length].record;
    gry_game *copy = allocate(gry_position_copy(game->position, error), game->length + 1,
                              words + RECORD_WORDS, error);
    if (copy && game->receipt_count > 0) {
        if (!reserve_receipts(copy, game->receipt_count)) {
            gry_game_free(copy);
            error_no_memory(error);
            return NULL;
        }
        copy->receipt_count = copy->receipts_held = game->receipt_count;
        memcpy(copy->receipts, game->receipts, game->receipt_count * sizeof *game->receipts);
    }
    if (copy) {
        copy->length = game->length;
        memcpy(copy->visits, game->visits, (game->length + 1) * sizeof *game->visits);
        memcpy(copy->records, game->records, words * sizeof *game->records);
        memcpy(copy->buckets, game->buckets, sizeof game->buckets);
    }
    return copy;
}

void gry_game_free(gry_game *game) {
    if (game) {
        gry_position_free(game->position);
        free(game->visits);
        free(game->records);
        free(game->receipts);
        free(game);
    }
}

void game_restart(gry_game *game) {
    for (size_t i = 0; i <= game->length; i++) {
        game->buckets[game->visits[i].hash % BUCKETS] = 0;
    }
    game->length = game->unprepared = game->receipt_count = game->receipts_held = 0;
    game_note_visit(game, 0);
}

gry_position *gry_game_position(gry_game *game) { return game->position; }
size_t gry_game_length(const gry_game *game) { return game->length; }
gry_move gry_game_move(const gry_game *game, size_t index) {
    return index < game->length ? game_record(game, index)->move : 0;
}
int32_t gry_game_repetitions(const gry_game *game) {
    return game->visits[game->length].repetitions;
}

bool game_prepare(gry_game *game) {
    if (!make_room(game, game->length + PLIES_AHEAD + 1,
                   game->visits[game->length].record + (size_t)PLIES_AHEAD * RECORD_WORDS)) {
        return false;
    }
    game->unprepared = game->length + PLIES_AHEAD;
    return true;
}

gry_code game_play(gry_game *game, gry_move move, gry_error *error) {
    gry_position *position = game->position;
    if (!game_is_prepared(game)) {
        return error_no_memory(error);
    }
    if (position->rules->spec.endings.repetition.perpetual_check_loses &&
        position->state.check == CHECK_UNKNOWN) {
        gry_position_in_check(position); /* so that the record remembers it */
    }
    undo_record *record = game_next_record(game);
    position_renew_budget(position);
    position->rules->engine->play(position, move, record);
    ASSERT_SOUND(position);
    game_note_move(game, record);
    return position_failed(position) ? gry_position_status(position, error) : GRY_OK;
}

/* A hand has changed, so the present position is another. */
static void note_visit_again(gry_game *game) {
    const visit *last = &game->visits[game->length];
    game->buckets[last->hash % BUCKETS] = last->same_bucket;
    game_note_visit(game, last->record);
}

gry_code game_receive(gry_game *game, gry_piece piece, gry_error *error) {
    gry_position *position = game->position;
    if (position->hand[piece] == MAX_IN_HAND) {
        return error_set(error, GRY_LIMIT, "the partner's hand can hold only %d of the %s",
                         MAX_IN_HAND, piece_spec(position, piece)->name);
    }
    if (!reserve_receipts(game, game->receipt_count + 1)) {
        return error_no_memory(error);
    }
    game->receipts[game->receipt_count++] = (receipt){(uint32_t)game->length, piece};
    game->receipts_held = game->receipt_count;
    journal_hand(position, NULL, piece, 1);
    note_visit_again(game);
    return GRY_OK;
}

void game_give_back(gry_game *game) {
    if (game->receipt_count > 0 && game->receipts[game->receipt_count - 1].ply == game->length) {
        game->receipts_held = --game->receipt_count;
        journal_hand(game->position, NULL, game->receipts[game->receipt_count].piece, -1);
        note_visit_again(game);
    }
}

bool gry_game_undo(gry_game *game) {
    if (game->length == 0) {
        return false;
    }
    const visit *last = &game->visits[game->length--];
    game->buckets[last->hash % BUCKETS] = last->same_bucket;
    game->unprepared = 0;
    game_step_back(game, game->length);
    game->receipt_count = game->receipts_held;
    return true;
}

gry_move game_step_back(gry_game *game, size_t index) {
    while (game->receipts_held > 0 && game->receipts[game->receipts_held - 1].ply > index) {
        journal_hand(game->position, NULL, game->receipts[--game->receipts_held].piece, -1);
    }
    position_unmake(game->position, game_record(game, index));
    return game_record(game, index)->move;
}

void game_step_forward(gry_game *game, size_t index) {
    undo_record scratch;
    position_make(game->position, game_record(game, index)->move, &scratch);
    while (game->receipts_held < game->receipt_count &&
           game->receipts[game->receipts_held].ply == index + 1) {
        journal_hand(game->position, NULL, game->receipts[game->receipts_held++].piece, 1);
    }
}

bool game_checked_throughout(gry_game *game, gry_side side, int32_t occurrences) {
    size_t first = game->length;
    while (--occurrences > 0 && game->visits[first].same_position) {
        first = game->visits[first].same_position - 1;
    }
    for (size_t i = first; i < game->length; i++) {
        const position_state *state = &game_record(game, i)->state;
        if (state->turn == side && state->check != CHECK_YES) {
            return false;
        }
    }
    return true;
}
