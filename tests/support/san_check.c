#include "support/san_check.h"

#include "game/endings/outcome.h"
#include "game/generator/written_moves.h"
#include "game/state/move.h"
#include "notation/move/lexicon.h"
#include "support/support.h"

#include <string.h>

enum { TRIES = 12, LONGEST_RUN = 4 };

static bool fits(const gry_position *position, const written_move *written, gry_move move) {
    if (written->form == WRITTEN_CASTLING) {
        return move_form_of(move) == FORM_CASTLING &&
               (move_via(move) < move_from(move)) == written->to &&
               move_to(move) ==
                   position->plans[castling_index(turn_of(position), written->to)].king_to;
    }
    const move_form form = move_form_of(move);
    return form != FORM_CASTLING && form != FORM_DROP && form != FORM_PASS &&
           move_to(move) == written->to && squares_have(written->among, move_from(move)) &&
           gry_piece_type(position->board.at[move_from(move)]) == written->type;
}

/* A promotion, or a piece or wall that comes with a move, would have been written. */
static size_t count_fitting(const gry_position *position, const written_move *written,
                            const gry_move_list *legal) {
    size_t fitting = 0;
    for (size_t i = 0; i < legal->count; i++) {
        const gry_move move = legal->moves[i];
        fitting += fits(position, written, move) && !move_type(move) && !move_extra(move);
    }
    return fitting;
}

static bool fits_other_origin(const gry_position *position, const written_move *written,
                              const gry_move_list *legal, gry_square from) {
    bool found = false;
    for (size_t i = 0; i < legal->count; i++) {
        found |= fits(position, written, legal->moves[i]) && move_from(legal->moves[i]) != from;
    }
    return found;
}

static bool gives_check(gry_position *position, gry_move move) {
    gry_undo undo;
    gry_position_make(position, move, &undo);
    const bool checks = gry_position_in_check(position);
    gry_position_undo(position, &undo);
    return checks;
}

/* Plays the game again as one run, with the sketch that follows the run's own `count` at its end.
 * If that one is played, it must be the one legal move that fits. */
static bool plays_no_other(gry_game *game, const gry_move_list *legal, const written_move *run,
                           size_t count) {
    const written_move *written = &run[count];
    const uint64_t hash = gry_position_hash(game->position);
    gry_move moves[LONGEST_RUN + 1];
    while (gry_game_undo(game)) {
    }
    const bool taken =
        written_moves_play(game, run, count + 1, moves) > count && gry_game_undo(game);
    if (gry_game_length(game) != count || gry_position_hash(game->position) != hash) {
        return false;
    }
    if (!taken) {
        return true;
    }
    const gry_move played = moves[count];
    bool listed = false;
    for (size_t i = 0; i < legal->count; i++) {
        listed |= legal->moves[i] == played;
    }
    return listed && count_fitting(game->position, written, legal) == 1 &&
           fits(game->position, written, played) &&
           gives_check(game->position, played) == written->checks;
}

/* A castling, or a move to where some piece of the side's could go on an empty board. */
static written_move any_san_move(const gry_position *position, uint64_t *seed) {
    const topology *shape = shape_of(position);
    const piece_tables *tables = tables_of(position);
    written_move written = {
        .among = &shape->everywhere, .form = WRITTEN_CASTLING, .to = test_random(seed) % 2};
    written.checks = test_random(seed) % 8 == 0;
    for (int tries = test_random(seed) % 6 == 0 ? 0 : 400; tries > 0; tries--) {
        const gry_square from = (gry_square)(test_random(seed) % (uint64_t)shape->squares);
        const gry_square to = (gry_square)(test_random(seed) % (uint64_t)shape->squares);
        const gry_piece piece = position->board.at[from];
        if (gry_piece_is_of(piece, turn_of(position)) && tables->movers[piece].origins &&
            words_have(table_entry(shape, tables->movers[piece].origins, to), from)) {
            written.form = WRITTEN_BY_TYPE;
            written.type = (uint8_t)gry_piece_type(piece);
            written.to = (uint8_t)to;
            written.captures = position->board.at[to] != GRY_EMPTY;
            if (test_random(seed) % 2 == 0) {
                written.form = WRITTEN_BY_SQUARE;
                written.from = (uint8_t)from;
                written.among = &shape->alone[from];
            }
            break;
        }
    }
    return written;
}

/* Sketches a legal move drawn by chance and plays it, unless it is not plain or not alone. */
static bool extend_run(gry_game *game, gry_move_list *legal, uint64_t *seed,
                       written_move *written) {
    gry_position *position = game->position;
    gry_position_moves(position, legal, NULL);
    if (legal->count == 0 || game_may_be_adjudicated(game)) {
        return false;
    }
    const gry_move move = legal->moves[test_random(seed) % legal->count];
    *written = (written_move){.among = &shape_of(position)->everywhere,
                              .type = (uint8_t)gry_piece_type(position->board.at[move_from(move)]),
                              .to = (uint8_t)move_to(move),
                              .captures = position->board.at[move_to(move)] != GRY_EMPTY,
                              .checks = gives_check(position, move)};
    return move_is_plain(move) && count_fitting(position, written, legal) == 1 &&
           !fits_other_origin(position, written, legal, move_from(move)) &&
           gry_game_play(game, move, NULL) == GRY_OK;
}

/* Whatever the short cut finds for a text must be all that the full reader finds, with no warning.
 */
static bool reads_as_in_full(gry_position *position, const char *word) {
    const cursor text = {word, word + strlen(word)};
    written_move written;
    gry_move move = 0;
    if (!*word || !lexicon_read(NULL, position, text, 0, &written) ||
        !written_move_find(position, &written, &move)) {
        return true;
    }
    query_list queries;
    scan_move(position, text, position->rules->spec.notation->dialects, &queries);
    const match_result match = match_queries(position, &queries, NULL);
    return match.count == 1 && match.moves[0] == move && !match.needless_origin;
}

/* A legal move as some notation writes it, and then with one character left out. */
static bool texts_read_alike(gry_position *position, const gry_move_list *legal, uint64_t *seed) {
    static const gry_notation notations[] = {GRY_NOTATION_SAN, GRY_NOTATION_UCI};
    char word[GRY_MOVE_CAPACITY];
    const size_t length = gry_move_write(position, legal->moves[test_random(seed) % legal->count],
                                         notations[test_random(seed) % 2], word, sizeof word);
    if (length == 0 || !reads_as_in_full(position, word)) {
        return length == 0;
    }
    const size_t gap = test_random(seed) % length;
    memmove(word + gap, word + gap + 1, length - gap);
    return reads_as_in_full(position, word);
}

bool san_moves_hold(const gry_position *position, uint64_t *seed) {
    gry_game *game = game_create(gry_position_copy(position, NULL), NULL);
    if (!game) {
        return false;
    }
    gry_move_list legal = {0};
    written_move run[LONGEST_RUN + 1];
    const size_t longest = test_random(seed) % (LONGEST_RUN + 1);
    size_t count = 0;
    while (count < longest && extend_run(game, &legal, seed, &run[count])) {
        count++;
    }
    bool holds = gry_position_moves(game->position, &legal, NULL) == GRY_OK;
    holds = holds && (legal.count == 0 || texts_read_alike(game->position, &legal, seed));
    for (int i = 0; i < TRIES && holds; i++) {
        run[count] = any_san_move(game->position, seed);
        holds = plays_no_other(game, &legal, run, count);
    }
    gry_move_list_release(&legal);
    gry_game_free(game);
    return holds;
}
