/* Reading one move, for the code that replays many. Nothing here allocates or needs a NUL. */
#ifndef GRYPHON_NOTATION_MOVE_READ_H
#define GRYPHON_NOTATION_MOVE_READ_H

#include "gryphon/gryphon.h"

/* What a move's text claimed. Check and mate are for the caller to test once the move is made. */
enum {
    MARK_CHECK = 1,           /* "+" or "++" */
    MARK_MATE = 2,            /* "#" */
    MARK_FALSE_CAPTURE = 4,   /* an "x", though the move takes nothing */
    MARK_NEEDLESS_ORIGIN = 8, /* SAN that names a file or rank where one piece alone could move */
    MARK_NOT_SAN = 16,        /* coordinates or the like, which need carry no marks */
    MARK_NEEDLESS_LETTER = 32 /* for a piece that SAN gives none, as in "Pe4" */
};

typedef struct move_reading {
    gry_move move; /* after GRY_AMBIGUOUS, the first of those that fit */
    uint32_t marks;
    gry_square piece;    /* after a failure, where the piece meant stands, or GRY_NO_SQUARE */
    bool in_any_dialect; /* the text means this in them all */
} move_reading;

/* Reads a legal move, which may end in "!", "?" or "e.p." but has no move number. Fails with
 * GRY_SYNTAX, GRY_AMBIGUOUS, the reason that the move is illegal, or the position's status. "--"
 * and "Z0" are read as passes, so they fail where the rules allow none. With no `error` it does
 * not look for the reason, and gives GRY_SYNTAX in its place. */
gry_code move_read(gry_position *position, const char *text, size_t length, size_t dialect,
                   move_reading *reading, gry_error *error);

/* Dialects give one text different meanings, so a game is read in one of them from end to end.
 * There is always one, and the first is written. Where several read a whole game, the one with the
 * fewest wrong marks is meant, for "+" is check in one and promotion in another. */
size_t dialect_count(const gry_rules *rules);
const char *dialect_name(const gry_rules *rules, size_t dialect);

#endif
