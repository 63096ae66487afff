/* A replay's place in its game: moves played and taken back, and variations entered and left. */
#ifndef GRYPHON_REFEREE_LINE_H
#define GRYPHON_REFEREE_LINE_H

#include "game/mechanisms/link.h"
#include "referee/replay.h"

#define NO_ITEM SIZE_MAX

/* What `moves` holds for the bracket that opens a variation. */
enum { VARIATION_LEFT_OUT, VARIATION_LEGAL, VARIATION_BROKEN };

static inline size_t line_length(const replay *play) {
    return play->linked ? play->link.length : play->game->length;
}

static inline bool line_undo(replay *play) {
    return play->linked ? gry_link_undo(&play->link) : gry_game_undo(play->game);
}

/* Makes `game` the one that the move at `item` is played in. */
static inline void line_turn_to_board(replay *play, size_t item) {
    if (play->linked) {
        play->game = play->link.games[seat_board(play->parsed->items[item].glyph)];
    }
}

static inline gry_code line_play_move(replay *play, size_t item, gry_move move, gry_error *error) {
    play->last = item;
    return play->linked
               ? link_play(&play->link, seat_board(play->parsed->items[item].glyph), move, error)
               : game_play(play->game, move, error);
}

/* The first of the implied captures that belong to this item or a later one. */
size_t line_find_implied(const replay *play, size_t item);
/* Plays the captures that the text leaves out, and then the move. */
gry_code line_play_with_implied(replay *play, size_t item, gry_error *error);

static inline gry_code line_play_item(replay *play, size_t item, gry_error *error) {
    return play->implied_count == 0 ? line_play_move(play, item, play->moves[item], error)
                                    : line_play_with_implied(play, item, error);
}

/* A variation stands in for the last move, or else for the whole of a turn that is one word. */
void line_enter_variation(replay *play, size_t item);
gry_code line_leave_variation(replay *play, gry_error *error);

/* The first item from this one on that is no comment or glyph. */
static inline size_t item_skip_remarks(const parsed_game *game, size_t item) {
    while (item < game->item_count && (game->items[item].kind == GRY_ITEM_COMMENT ||
                                       game->items[item].kind == GRY_ITEM_GLYPH)) {
        item++;
    }
    return item;
}

/* The bracket that closes the variation that `item` opens or is in. */
size_t item_find_close(const parsed_game *game, size_t item);
/* Whether another move comes next, apart from comments and glyphs. */
bool item_is_answered(const parsed_game *game, size_t move);

#endif
