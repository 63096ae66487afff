/* What the generator knows while it lists or counts the moves of one position. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_MOVEGEN_H
#define GRYPHON_GAME_GENERATOR_MOVEGEN_H

#include "game/generator/origins.h"

/* An attacker whose threat to one royal holds until a square in `read` changes. */
typedef struct dependent {
    bitboard read;
    gry_square from, royal;
} dependent;

enum { MAX_DEPENDENTS = 32 };

/* What a copy of the generator takes for granted. It is a constant in each, so the tests for what
 * it lacks fall away. */
typedef enum assumption {
    ASSUME_NOTHING,
    ASSUME_PLAIN_PIECES, /* the variant `has_plain_pieces`, and the side has one king */
    ASSUME_REGULAR       /* and it `is_regular` too */
} assumption;

typedef struct movegen {
    gry_position *position;
    const gry_rules *rules;
    gry_move_list *list; /* NULL when moves are only counted */
    uint64_t count;
    gry_side us;
    gry_square king; /* the one royal, if masks apply; else GRY_NO_SQUARE */
    bool unsafe;     /* moves are wanted whatever becomes of the royals */
    bool in_check;   /* known only with a king */
    bitboard own, enemy, occupied;
    bitboard quiet, captures; /* the targets asked for */
    bitboard evasions;        /* where the other pieces must land to answer a check */
    bitboard pinned;
    bitboard track_pinned,
        track_pins; /* pieces pinned along a track, and all the squares of such pins */
    bitboard try_from, try_to;
    bitboard king_targets, king_danger, king_try;
    rule_set vetoing; /* the rules to be asked about a move from or to these squares */
    bitboard ask_from, ask_to;
    bitboard frozen; /* pieces that a rule lets make no move of their own */
    /* A move is tried too if it ends on one of `watched` from where the piece might attack
     * `watched_king`, once it is turned to the other side if `turns_mover`. */
    bitboard watched;
    gry_square watched_king;
    bool turns_mover;
    bool tries_promotions;
    bitboard tied;           /* royals and pinned pieces that `king` and `pinned` do not show */
    int32_t dependent_count; /* may be more than are kept */
    dependent dependents[MAX_DEPENDENTS];
} movegen;

#endif
