/* What a rule can touch. Fast paths, the checks on positions, dead material and the refusal of
 * clashing rules are all derived from footprints, so a rule that understates its own is wrong. */
#ifndef GRYPHON_RULESET_FOOTPRINT_H
#define GRYPHON_RULESET_FOOTPRINT_H

#include "base/sets.h"

/* Kinds of move. */
enum {
    MOVES_QUIET = 1,
    MOVES_CAPTURES = 2,
    MOVES_DROPS = 4,
    MOVES_CASTLINGS = 8,
    MOVES_PASSES = 16,
    MOVES_ON_BOARD = MOVES_QUIET | MOVES_CAPTURES,
    MOVES_ALL = 31
};

enum {
    FORBIDS_MOVES = 1 << 0,
    ADDS_PIECES = 1 << 1,    /* a side may gain pieces on the board */
    PLACES_PIECES = 1 << 2,  /* on any square, whatever their moves and regions */
    CREATES_PIECES = 1 << 3, /* from nothing, and with no capture */
    ADDS_ROYALS = 1 << 4,
    TAKES_ROYALS = 1 << 5,   /* a royal may go though it was not in check, which ends the game */
    DEMOTES_ROYALS = 1 << 6, /* a royal may choose to become a piece that is not one */
    PLACES_WALLS = 1 << 7,
    LIFTS_WALLS = 1 << 8,
    DISARMS = 1 << 9,               /* a capture that it forbids gives no check */
    THREATENS = 1 << 10,            /* it gives checks that no piece's own moves show */
    SHIELDS = 1 << 11,              /* what it adds to a move may answer a check */
    CHOOSES = 1 << 12,              /* what it adds to a move is the outcome of an effect */
    IGNORES_CHECK = 1 << 13,        /* its moves may leave a royal attacked */
    WINS_BY_CHECK = 1 << 14,        /* though it is no mate */
    WINS_GAMES = 1 << 15,           /* with no check at all */
    TAKES_FROM_AFAR = 1 << 16,      /* a piece may take en passant as if from another square */
    ADJUDICATES = 1 << 17,          /* it may end a game that has moves left, after any move */
    ADJUDICATES_MATERIAL = 1 << 18, /* or only once the material has changed */
    SPARES_CHECKS = 1 << 19,        /* though it DISARMS, it never forbids the capture of a royal */
    KEEPS_TO_BOARD = 1 << 20, /* a clause that can be applied to a move that is only supposed */
    CONVERTS = 1 << 21,       /* its effect is to turn pieces, with no choice */
    JUDGES_CAPTOR = 1 << 22,  /* of one piece's plain captures, it forbids all or none */
    JUDGES_VICTIM =
        1 << 23 /* a clause that forbids captures alone, by a test that `is_of_victim` */
};

/* The only ways in which an effect changes squares, where those are few. It then spares royals. */
enum {
    ONLY_RETYPES_MOVER = 1 << 0,
    ONLY_TURNS_MOVER = 1 << 1,   /* to the other side */
    ONLY_FILLS_ORIGIN = 1 << 2,  /* with a wall, or a piece of the mover's side */
    ONLY_AFTER_CHECK = 1 << 3,   /* in any way, royals too, but only if the move gives check */
    ONLY_EXPLODES = 1 << 4,      /* a capture may empty its target and the neighbours, royals too */
    ONLY_AFTER_CAPTURE = 1 << 5, /* in any way, royals too */
    ONLY_PUTS_PIECES = 1 << 6,   /* after a capture, on empty squares that the move alone settles */
    ONLY_OF_CAPTURES = ONLY_EXPLODES | ONLY_AFTER_CAPTURE | ONLY_PUTS_PIECES
};

typedef struct footprint {
    uint32_t does;
    /* Each of these is a set of kinds of move. */
    uint8_t adds;         /* it gives such moves */
    uint8_t extends;      /* it adds a piece or a wall to them, which a move has room for once */
    uint8_t follows;      /* it has something to do after them */
    uint8_t changes;      /* and may then change squares, or who is attacked */
    type_set brings;      /* they come to squares of its choosing, but keep to their regions */
    type_set first_moves; /* it asks whether they have moved */
    uint8_t only;         /* ONLY_ bits that bound its `changes`; 0 if nothing does */
} footprint;

#endif
