/* Playing a parsed game's moves by one variant's rules, in one of its dialects. */
#ifndef GRYPHON_REFEREE_REPLAY_H
#define GRYPHON_REFEREE_REPLAY_H

#include "game/api/link.h"
#include "notation/move/letters.h"
#include "records/format.h"

/* The line that a variation has left, to be taken up again when it closes. */
typedef struct replay_branch {
    size_t length;      /* of the game where the variation begins */
    size_t first, last; /* the items of the moves that it stands in for */
    size_t open;        /* the item that opened it */
} replay_branch;

/* A capture that the text leaves out, and that comes before the move of its item. */
typedef struct implied_capture {
    size_t item;
    gry_move move;
} implied_capture;

/* How a game is to be read. */
typedef struct replay_options {
    size_t dialect;
    const piece_letters *letters; /* NULL for the variant's own */
    /* Twins are pieces that share a letter, so that nothing in a drop can tell them apart. There is
     * a bit for each such drop in turn, set to take the second. */
    uint64_t twins;
    bool mainline;
    bool terse; /* a refusal need not say why */
} replay_options;

/* Start one zeroed, and reuse it. */
typedef struct replay {
    const gry_rules *rules;
    const parsed_game *parsed;
    replay_options options;
    uint32_t forks; /* the drops of twins before the first fault */
    gry_game *game; /* at the end of the main line, as far as that is legal */
    bool started;   /* the start position was read */
    gry_link link;  /* owns `game`, as board A; during a linked run `game` is either board */
    bool linked;    /* the record has two boards */
    gry_link_board error_board;
    gry_move *moves; /* by item */
    size_t move_capacity;
    implied_capture *implied; /* in the order of their items */
    size_t implied_count, implied_capacity;
    size_t reached;     /* the items before this one are the legal part of the main line */
    size_t first_fault; /* the item of the error, else the number of items */
    gry_position *error_position; /* where a move was refused; else it is spare */
    gry_square error_square;      /* the piece that it meant, or GRY_NO_SQUARE */
    size_t last, depth;           /* the item of the last move; of variations */
    bool ended;                   /* a rule that leaves moves to play has ended the main line */
    bool has_needless_letter;     /* a move names a piece that needs no letter, as "Pe4" does */
    bool writes_apart;            /* a walk to write leaves `game` alone */
    bool depends_on_dialect;      /* some move does */
    uint64_t runs;                /* by these rules */
    struct lexicon *lexicon;      /* or NULL */
    replay_branch branches[GRY_MAX_VARIATION_DEPTH];
    diagnostics diagnostics;
} replay;

/* Fails only if the game cannot be judged: what is wrong with it goes in `diagnostics`. */
gry_code replay_run(replay *play, const parsed_game *game, const gry_rules *rules,
                    replay_options way, gry_error *error);

/* As gry_referee_walk does; as gry_referee_walk_whole does; or for a record's writer, with the
 * moves marked that need not be spelt again. */
typedef enum walk_kind { WALK_LEGAL_PART, WALK_WHOLE, WALK_TO_WRITE } walk_kind;

/* Comes before a walk to write, and gives the position at the start, which that walk then uses. */
gry_position *replay_prepare_to_write(replay *play);
/* Goes through the last run again. */
gry_code replay_walk(replay *play, walk_kind kind, gry_visit_function *visit, void *context,
                     gry_error *error);
/* The first move of the main line that two whole runs played differently; its ply is 0 if none. */
record_span replays_first_difference(const replay *one, const replay *other);
void replay_release(replay *play);

/* For a record of two boards. */

/* Sets both starts. What is wrong with them goes in the diagnostics too. */
gry_code linked_set_start(replay *play, gry_error *error);
/* Refuses the move at `item` if the player in its seat may not move. */
gry_code linked_check_turn(replay *play, size_t item, gry_error *error);
/* After a run, puts its board into each message about a move. */
void linked_name_boards(replay *play);

/* Warns of what a legal move's text claims falsely. `after` is the position once it is made.
 * `answered` says that a move follows, so that mate need not be looked for unless it is claimed. */
void marks_check(diagnostics *found, gry_position *after, uint32_t marks, record_span move,
                 bool answered);

#endif
