/* Rules written in YAML, as they are read: plain data in the rules' own memory.
 *
 * A clause is one verb with its conditions. A *pick* says which squares and pieces are meant, and a
 * *test* says whether something holds. rules/conditions/README.md gives the meaning of each word.
 */
#ifndef GRYPHON_GAME_CONDITIONS_SYNTAX_H
#define GRYPHON_GAME_CONDITIONS_SYNTAX_H

#include "ruleset/description.h"
#include "ruleset/footprint.h"
#include "topology/relations.h"

/* What a move is. The first five are the footprint's kinds of move. */
enum {
    ON_SWAP = MOVES_ALL + 1,
    ON_PROMOTION = ON_SWAP << 1,
    ON_EN_PASSANT = ON_SWAP << 2,
    ON_ADVANCE = ON_SWAP << 3,
    ON_CHECK = ON_SWAP << 4,
    ON_MATE = ON_SWAP << 5,
    ON_REQUEST = ON_ADVANCE | ON_CHECK | ON_MATE, /* worked out only for a clause that asks */
    ON_MOVE = MOVES_ON_BOARD | MOVES_CASTLINGS | ON_SWAP,
    ON_TURN = MOVES_ALL | ON_SWAP
};

typedef enum term_kind {
    /* Both picks and tests. With no parts, the first is all or true, and the second none or false.
     */
    TERM_ALL_OF,
    TERM_ANY_OF,
    TERM_NOT,
    /* Picks by what is there. */
    PICK_REGION,
    PICK_PIECES,
    PICK_EMPTY,
    PICK_WALL,
    PICK_ROYAL,
    PICK_UNMOVED,
    PICK_PROMOTED,
    PICK_COUNTER,
    PICK_SAME_KIND,
    /* Picks of one square of the move, or of the last one. */
    PICK_MOVER,
    PICK_ORIGIN,
    PICK_TARGET,
    PICK_VICTIM,
    PICK_HOME,
    PICK_MIRROR_HOME,
    PICK_LAST_MOVER,
    PICK_LAST_ORIGIN,
    PICK_LAST_VICTIM,
    /* Relations: squares that stand so to some square of the pick in `parts`. */
    PICK_ATTACKED_BY,
    PICK_GUARDED_BY,
    PICK_SEEN_BY,
    PICK_ATTACKS,
    PICK_REACHED_BY,
    PICK_NEXT_TO,
    PICK_AHEAD_OF,
    PICK_BEHIND,
    PICK_OPPOSITE,
    PICK_IN_LINE_WITH,
    PICK_ENCLOSED_BY,
    PICK_SHIFTED_FROM,
    PICK_BEYOND,
    PICK_SHORT_OF,
    PICK_HOME_OF,
    PICK_SAME_KIND_AS,
    PICK_SAME_COLOUR_AS,
    PICK_SAME_FILE_AS,
    PICK_SAME_RANK_AS,
    PICK_SAME_CELL_AS,
    /* Tests. The first four ask whether that square is among the pick in `parts`. */
    TEST_MOVER,
    TEST_ORIGIN,
    TEST_TARGET,
    TEST_VICTIM,
    TEST_COUNT,
    TEST_MOVE,
    TEST_LAST_MOVE,
    TEST_ONLY_MOVES,
    TEST_LEGAL_MOVES,
    TEST_DISTANCE,
    TEST_MOVE_NUMBER,
    TEST_COUNTER,
    TEST_IN_CHECK,
    TEST_CASTLES,
    TEST_CANNOT_CASTLE,
    TERM_KINDS
} term_kind;

static inline bool is_of_one_square(term_kind kind) {
    return kind >= PICK_MOVER && kind <= PICK_LAST_VICTIM;
}

static inline bool is_relation(term_kind kind) {
    return kind >= PICK_ATTACKED_BY && kind < TEST_MOVER;
}

/* Own and enemy are as the side that the rule is being applied to sees them. */
enum { SIDE_OWN = 1, SIDE_ENEMY = 2, SIDE_WHITE = 4, SIDE_BLACK = 8, SIDE_EITHER = 3 };

static inline bool sides_have(uint32_t sides, gry_side side, gry_side own) {
    return sides & ((side == own ? SIDE_OWN : SIDE_ENEMY) | (uint32_t)SIDE_WHITE << side);
}

/* What a term's value depends on, besides the side. */
enum {
    NEEDS_BOARD = 1,
    NEEDS_MOVER = 2,
    NEEDS_TARGET = 4,
    NEEDS_VICTIM = 8,
    NEEDS_MOVE = 16,     /* anything else about the move */
    NEEDS_SUBJECT = 32,  /* the piece that `kind: same` compares with */
    NEEDS_ATTACKS = 64,  /* some piece's moves */
    NEEDS_HISTORY = 128, /* the last move */
    NEEDS_TRIAL = 256,   /* making a move */
    NEEDS_STATE = 512,   /* marks, counters, rights or the move number */
    NEEDS_OF_A_MOVE = NEEDS_MOVER | NEEDS_TARGET | NEEDS_VICTIM | NEEDS_MOVE | NEEDS_SUBJECT
};

/* A kind of piece that an effect or a relation names. */
typedef enum kind_source { KIND_UNCHANGED, KIND_MAPPED, KIND_OF_MOVER, KIND_OF_VICTIM } kind_source;

typedef struct kind_choice {
    kind_source source;
    const uint8_t *map; /* by type: what it becomes, or GRY_NO_TYPE to stay as it is */
} kind_choice;

typedef struct term {
    term_kind kind;
    const struct term *parts, *next;
    uint32_t needs;
    term_kind about;       /* of a relation: the kind of its pick, once that is simplified */
    gry_type sole_type;    /* the only type that a compiled pick can hold, if that is known; else
                              GRY_NO_TYPE */
    uint64_t owners[2][2]; /* of a compiled pick of pieces or royals: by own side and owner, all
                              ones if it counts */
    bool of_one_kind;      /* a compiled relation holds only between pieces of one kind */
    bool is_of_mover;    /* a compiled test asks only where the mover stands, so it is a pick too */
    bool is_of_victim;   /* likewise the victim, of any capture but en passant */
    int32_t least, most; /* of a count, a counter, or the squares that a relation holds with */
    uint32_t bits;       /* SIDE_, ON_ or ALONG_ bits, or castling rights, by kind */
    const counter_description *counter;
    kind_choice as;
    uint8_t cell[2]; /* in files and ranks */
    type_set types;
    region squares;
} term;

#define FOR_EACH_PART(part, whole)                                                                 \
    for (const term *(part) = (whole)->parts; (part); (part) = (part)->next)

static inline bool is_always(const term *at) { return at->kind == TERM_ALL_OF && !at->parts; }

typedef enum verb {
    VERB_FORBID,
    VERB_GRANT,
    VERB_GRANT_SWAP,
    VERB_GRANT_PASS,
    VERB_GO_ON,
    VERB_PREFER,
    VERB_CHECK,
    VERB_END,
    /* Effects. */
    VERB_CAPTURE,
    VERB_REMOVE,
    VERB_PUT,
    VERB_CONVERT,
    VERB_CHANGE,
    VERB_TELEPORT,
    VERB_SWAP,
    VERB_PUSH,
    VERB_PULL,
    VERB_SET,
    VERB_ADD,
    VERB_FORFEIT,
    VERB_RESET_CLOCK,
    VERB_EN_PASSANT
} verb;

typedef enum measure {
    PREFER_MOVE,
    PREFER_LONGEST,
    PREFER_SHORTEST,
    PREFER_MOST,
    PREFER_FEWEST
} measure;

/* What an effect does to a royal that it would take, turn or change. */
typedef enum royal_fate { ROYALS_SPARED, ROYALS_CHECKED, ROYALS_TAKEN } royal_fate;

/* What `put` puts. */
typedef enum put_source { PUT_NEW, PUT_WALL, PUT_VICTIM, PUT_LAST_VICTIM } put_source;

/* The terms of a clause. Each may be NULL. */
typedef struct clause_terms {
    const term *condition; /* `if`, `unless` and `to` together */
    const term *leaving;   /* of the position after the move */
    const term *pieces;    /* what the verb acts on, or borrows from */
    const term *squares;   /* where to, or where from */
} clause_terms;

typedef struct clause {
    struct clause *next;
    verb verb;
    uint32_t occasions;
    uint32_t sides; /* SIDE_WHITE | SIDE_BLACK */
    clause_terms written, compiled;

    uint32_t lent; /* a grant's kinds of move */
    bool lends_own, may_stay;
    const piece_description *lent_moves; /* moves that the clause spells out; or NULL */
    put_source source;
    kind_choice kind;
    uint32_t owner; /* of a new piece, or of a side's counter: one SIDE_ bit */
    const counter_description *counter;
    int32_t value; /* a counter's, steps pushed, castling rights, a measure or a gry_fate */
    royal_fate royals;
    bool instead, still_checks, binds_replies, even_in_check, is_claim;
    bool chooses, optional, required, replaces, promotes, repeats;

    const char *name;        /* of the library rule that it comes from, or its own; may be "" */
    const char *because;     /* may be "" */
    const char *termination; /* of VERB_END */
    const char *heading;     /* on a library rule's first clause: its description; else NULL */
    size_t plugins_before;   /* in the list of `rules` */
    source_place place;
    bool from_library;
    bool is_idle; /* it can never apply in this variant */
} clause;

static inline bool is_effect(verb doing) { return doing >= VERB_CAPTURE; }

/* What a reason may name, in braces. */
#define REASON_FIELDS "piece", "victim", "from", "to", "side"

/* Whether it may leave the player something to choose. */
static inline bool has_choice(const clause *rule) {
    return is_effect(rule->verb) && (rule->chooses || rule->optional || rule->promotes);
}

#endif
