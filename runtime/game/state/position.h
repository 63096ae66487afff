/* A position: the board, and all that the game layer knows beside it. For one thread at a time. */
#ifndef GRYPHON_GAME_STATE_POSITION_H
#define GRYPHON_GAME_STATE_POSITION_H

#include "board/board.h"
#include "ruleset/rules.h"

typedef enum check_status { CHECK_UNKNOWN, CHECK_NO, CHECK_YES } check_status;

/* What a move changes besides squares and hands. An undo record keeps a copy. */
typedef struct position_state {
    uint64_t hash;          /* of the squares, their marks, the hands and the progress */
    const advance *passant; /* the last move, if some piece might take it en passant */
    uint32_t move_number;
    uint32_t clock;
    uint8_t turn;
    uint8_t rights; /* a bit for each castling plan, and KING_UNMOVED for each side */
    uint8_t checks_left[2];
    uint8_t passes;
    uint8_t check; /* check_status of the side to move */
    bool edited;   /* a square was set, or the turn, so a royal may have been left to be taken */
} position_state;

/* How far a turn of several moves has come. All is 0 as a turn begins. */
typedef struct turn_progress {
    uint8_t part;     /* the one that is next */
    bool moves_enemy; /* it does, so the state's `turn` is the pieces' side and not the player's */
    bool continues;   /* the piece on `captor` must capture again */
    uint8_t captor;
} turn_progress;

static inline bool turn_is_under_way(turn_progress progress) {
    return progress.part > 0 || progress.continues;
}

/* The squares of one castling. */
typedef struct castling_plan {
    gry_square king, partner; /* GRY_NO_SQUARE if there can be no such castling */
    gry_square king_to, partner_to;
    square_set vacant;  /* must be empty, but for the two pieces */
    square_set crossed; /* by the king, its ends apart */
} castling_plan;

enum { KINGSIDE, QUEENSIDE, CASTLING_PLANS = 4 };
enum { MAX_CLOCK = 65535, MAX_MOVE_NUMBER = 1000000 };

/* Kept only where a partner can be reborn. Black's is the next bit. */
enum { KING_UNMOVED = 1 << 6 };

/* A castling's place among the plans, and its bit among the rights. */
static inline int32_t castling_index(gry_side side, int32_t wing) {
    return (int32_t)side * 2 + wing;
}

/* Calls that may lead back to one another through plugins go no deeper than this. */
enum { MAX_NESTING = 24 };

/* The steps of work that one question may take. A step is a call to a plugin, its question about
 * the whole board, a move that it tries, or SQUARES_IN_A_STEP squares of a piece's paths. */
enum { WORK_BUDGET = 2 * 1000 * 1000, SQUARES_IN_A_STEP = 64 };

/* Memory that a position reuses from one question to the next. Lists are used as stacks. */
typedef struct workspace {
    gry_move_list found, spare;
    struct compound *compounds;
    size_t compound_count, compound_capacity;
    gry_effect *effects;
    size_t effect_count, effect_capacity;
    struct memo *memos;
    struct attack_memo *attack_memos;
    int32_t nesting;
    int32_t spent;  /* of WORK_BUDGET */
    rule_set muted; /* the rules whose veto_after, filter and measure are not to be asked */
    rule_set idle;  /* those whose effects are not to follow a move */
    rule_set moving, vetoing;    /* those in the middle of giving moves, or a veto */
    struct choice_list *choices; /* where an effect is to list its outcomes; or NULL */
    int32_t reply_depth;         /* of rules that bind the replies by which they judge mate */
    bool plainly;                /* the explainer is at work, so clauses are taken as written */
    bool bare;                   /* pieces have only their own moves */
    bool trying_threat;          /* a move is being made to see if it takes a royal */
    char reason[256];            /* the latest that a clause gave */
    bool ignores_safety;         /* every move counts as safe, and none is forced */
    int32_t glancing;          /* moves are being made only to see the board, not what comes next */
    const square_names *names; /* of squares in messages, if not the variant's own */
    gry_error fault;           /* the first failure inside a call that could not report it */
} workspace;

struct gry_position {
    const gry_rules *rules;
    position_state state;
    turn_progress progress;
    square_set promoted, unmoved;
    type_set held[2]; /* the types in each hand */
    uint8_t hand[PIECE_LIMIT];
    uint8_t rights_lost[GRY_MAX_SQUARES]; /* when anything happens on the square */
    uint8_t counters[GRY_MAX_SQUARES];    /* of the piece on each square, as in its marks */
    castling_plan plans[CASTLING_PLANS];
    _Alignas(8) uint8_t plugin_state[GRY_STATE_LIMIT];
    board board;
    workspace work; /* not copied */
};

static inline const piece_tables *tables_of(const gry_position *position) {
    return &position->rules->tables;
}

/* Those for the move rules of the piece on `from`, if a plugin gives it more; else NULL. */
static inline const mover *own_tables(const gry_position *position, gry_square from) {
    return tables_of(position)->own[position->board.at[from]];
}

static inline const topology *shape_of(const gry_position *position) {
    return &position->rules->shape;
}

static inline const game_traits *traits_of(const gry_position *position) {
    return &position->rules->traits;
}

/* What messages call the squares. */
static inline const square_names *names_of(const gry_position *position) {
    return position->work.names ? position->work.names : position->rules->spec.names;
}

/* The side whose pieces move next. */
static inline gry_side turn_of(const gry_position *position) {
    return (gry_side)position->state.turn;
}

/* The side that chooses that move. */
static inline gry_side player_of(const gry_position *position) {
    return (gry_side)(position->state.turn ^ position->progress.moves_enemy);
}

static inline const piece_description *piece_spec(const gry_position *position, gry_piece piece) {
    return &position->rules->spec.pieces[gry_piece_type(piece)];
}

static inline bool position_failed(const gry_position *position) {
    return position->work.fault.code != GRY_OK;
}

static inline bool square_exists(const gry_position *position, gry_square square) {
    return square >= 0 && square < shape_of(position)->squares;
}

static inline square_set position_of_types(const gry_position *position, const type_set *types,
                                           gry_side side) {
    return board_of_types(&position->board, types, position->rules->spec.type_count, side);
}

/* Records a failure, unless one is recorded already. */
void position_fail(gry_position *position, gry_code code, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The array with room for `needed` items in all, or NULL with the failure recorded, in which case
 * the old one still stands. */
void *position_grow(gry_position *position, void *items, size_t *capacity, size_t needed,
                    size_t item_size);

/* Begins a question from outside, which has the whole budget of work. */
static inline void position_renew_budget(gry_position *position) {
    position->work.spent = position->work.nesting ? position->work.spent : 0;
}

/* Records that the budget is spent, or else that calls nest too deep. Always false. */
bool position_overspend(gry_position *position);

/* Spends one unit of it. False, with the failure recorded, if none is left. */
static inline bool position_spend(gry_position *position) {
    if (position->work.spent >= WORK_BUDGET) {
        return position_overspend(position);
    }
    position->work.spent++;
    return true;
}

/* Brackets a call that may lead back to itself. False, with the failure recorded, if too deep or
 * past the budget. */
static inline bool position_descend(gry_position *position) {
    if (position->work.nesting >= MAX_NESTING || position->work.spent >= WORK_BUDGET) {
        return position_overspend(position);
    }
    position->work.spent++;
    position->work.nesting++;
    return true;
}
static inline void position_ascend(gry_position *position) { position->work.nesting--; }

/* Whether a side has more than `count` pieces of these types, on the board and in hand. */
bool position_has_more(const gry_position *position, const type_set *types, gry_side side,
                       int32_t count);

/* Whether a side that needs a royal has none left. */
bool royals_are_lost(const gry_position *position, gry_side side);

/* The hash of a position with no en passant and no plugin state. Each byte is multiplied apart, for
 * one wide load of bytes that a move has just stored would stall the processor. */
static inline uint64_t position_plain_hash(const gry_position *position) {
    const position_state *state = &position->state;
    const uint64_t odd = UINT64_C(0xD6E8FEB86659FD93);
    const uint32_t checks =
        (uint32_t)state->checks_left[GRY_WHITE] | (uint32_t)state->checks_left[GRY_BLACK] << 8;
    return state->hash ^ (state->turn * odd + state->rights * (odd << 8) + checks * (odd << 16));
}

/* The hash, given where en passant is possible: NULL for nowhere. */
uint64_t position_hash_with(const gry_position *position, const square_set *passant);

/* How much of a position there is to copy or clear. */
static inline size_t position_bytes_in_use(const gry_rules *rules) {
    return offsetof(gry_position, board.pieces) + (size_t)piece_end(rules) * sizeof(square_set);
}

/* A position with an empty board, or NULL. It is released by gry_position_free. */
gry_position *position_create(const gry_rules *rules, gry_error *error);
/* Copies between two positions of the same rules. It cannot fail. */
void position_assign(gry_position *to, const gry_position *from);

#endif
