/* Moves known only by what a simple text says of them: finding one, and playing many. Whatever
 * these decline is left to the full reader. */
#ifndef GRYPHON_GAME_GENERATOR_WRITTEN_MOVES_H
#define GRYPHON_GAME_GENERATOR_WRITTEN_MOVES_H

#include "game/threats/royals.h"

typedef enum written_form {
    WRITTEN_BY_TYPE,   /* as in SAN: a piece of `type` from one of `among` */
    WRITTEN_BY_SQUARE, /* the piece on `from`, alone in `among`; `type` may be GRY_NO_TYPE */
    WRITTEN_DROP,
    WRITTEN_CASTLING, /* `to` is the wing */
    WRITTEN_OTHERWISE /* more than this can say */
} written_form;

/* A promotion to the "+" face of whichever piece moves. */
enum { WRITTEN_PROMOTED_FACE = UINT8_MAX };

typedef struct written_move {
    const square_set *among;
    uint8_t form, type, to;
    uint8_t from, promotion, wall;
    bool captures : 1, checks : 1;
    bool has_rival : 1; /* a piece of the type that is not among them could make it too */
    bool has_wall : 1;
    bool check_is_optional : 1; /* the notation need not mark one */
    bool in_any_dialect : 1;
    bool has_needless_letter : 1; /* as "Pe4" has */
} written_move;

static inline bool is_bare_board_move(const written_move *written) {
    return written->form <= WRITTEN_BY_SQUARE && !written->promotion && !written->has_wall;
}

/* Once the move is made. */
static inline bool check_is_as_written(gry_position *position, const written_move *written) {
    return (written->check_is_optional && !written->checks) ||
           player_in_check(position) == written->checks;
}

/* Whether just one legal move fits what is written, check apart. It may miss one that does more
 * than a written_move can say. */
bool written_move_find(gry_position *position, const written_move *written, gry_move *move);
/* Plays on while each text is wholly true of just one move, and no rule has ended the game.
 * Returns how many it played, and puts them in `moves`. A failure stops it, and is recorded in the
 * position. */
size_t written_moves_play(gry_game *game, const written_move *written, size_t count,
                          gry_move *moves);

#endif
