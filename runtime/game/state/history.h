/* A game's history, for the code that replays many games and cannot spare an allocation or a full
 * outcome after each move. */
#ifndef GRYPHON_GAME_STATE_HISTORY_H
#define GRYPHON_GAME_STATE_HISTORY_H

#include "game/state/engine.h"

enum { BUCKETS = 2048 };

/* A position that the game has been in. */
typedef struct visit {
    uint64_t hash;
    size_t record;          /* the offset of the undo record of the move played from it */
    uint32_t same_bucket;   /* the index of the visit before it in its bucket, plus 1 */
    uint32_t same_position; /* likewise, of the visit before it to this position */
    int32_t repetitions;
} visit;

/* A piece that came to a hand from a linked board, once so many moves had been played. */
typedef struct receipt {
    uint32_t ply;
    gry_piece piece;
} receipt;

struct gry_game {
    gry_position *position;
    visit *visits; /* length + 1 of them */
    size_t length, visit_capacity;
    uint64_t *records; /* undo records, each as long as it needs to be */
    size_t record_capacity;
    size_t unprepared; /* up to this length there is room for any moves */
    receipt *receipts;
    size_t receipt_count, receipt_capacity;
    size_t receipts_held;      /* fewer than all while the past is looked at */
    uint32_t buckets[BUCKETS]; /* by hash: the index of the latest visit, plus 1 */
};

/* A game that takes over `position`, even when it fails and returns NULL. */
gry_game *game_create(gry_position *position, gry_error *error);

/* Forgets the moves, so that the game begins at its position as that now stands. */
void game_restart(gry_game *game);

/* Makes room for some more moves. False if memory runs out. */
bool game_prepare(gry_game *game);

static inline void game_note_visit(gry_game *game, size_t record) {
    gry_position *position = game->position;
    const bool plain = !position->state.passant && !traits_of(position)->state_size;
    const uint64_t hash = plain ? position_plain_hash(position) : gry_position_hash(position);
    uint32_t *bucket = &game->buckets[hash % BUCKETS];
    uint32_t earlier = *bucket;
    while (earlier && game->visits[earlier - 1].hash != hash) {
        earlier = game->visits[earlier - 1].same_bucket;
    }
    game->visits[game->length] = (visit){hash, record, *bucket, earlier,
                                         earlier ? game->visits[earlier - 1].repetitions + 1 : 1};
    *bucket = (uint32_t)game->length + 1;
}

/* Playing a move is these three steps, with the move made into the record before the last. The
 * first is false if memory runs out. Where perpetual check loses, the position must know before
 * the move whether it is in check. */
static inline bool game_is_prepared(gry_game *game) {
    return game->length < game->unprepared || game_prepare(game);
}

static inline undo_record *game_record(const gry_game *game, size_t index) {
    return (undo_record *)(void *)(game->records + game->visits[index].record);
}

static inline undo_record *game_next_record(const gry_game *game) {
    return game_record(game, game->length);
}

static inline void game_note_move(gry_game *game, const undo_record *record) {
    const size_t offset = game->visits[game->length++].record;
    game_note_visit(game, offset + undo_record_size(record) / sizeof *game->records);
}

/* gry_game_play, for a move that is known to be legal. */
gry_code game_play(gry_game *game, gry_move move, gry_error *error);

/* Adds a piece to its side's hand, between moves. Undoing the move before takes it away again. It
 * fails with GRY_LIMIT, and changes nothing, if the hand is full. */
gry_code game_receive(gry_game *game, gry_piece piece, gry_error *error);
/* Takes away the last piece received, if no move has been played since. */
void game_give_back(gry_game *game);

/* Whether `side` was in check on each of its turns since the position's last so many occurrences.
 */
bool game_checked_throughout(gry_game *game, gry_side side, int32_t occurrences);

/* Undo and redo the move at `index` on the position alone, to look at the past. Steps back go from
 * the last move down, and are all retraced before the game is used again. */
gry_move game_step_back(gry_game *game, size_t index);
void game_step_forward(gry_game *game, size_t index);

#endif
