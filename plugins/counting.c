/* The counting rules of makruk and its relatives, which limit how long an endgame may last.
 *
 * The board's count runs for a side that still has pieces. The pieces' count replaces it when no
 * pawn is left and a king is bare; its limit is the lowest that the other side's pieces give, and
 * later captures do not change it. Once a count passes its limit, a draw may be claimed.
 *
 *   pawns          the pieces that delay counting
 *   board_limit    the moves of the board's count; without it there is none
 *   board_pieces   the board's count starts when a side has so few pieces, pawns or no pawns;
 *                  without it, when the last pawn has gone
 *   against_one    the pieces' limit against one piece of each kind, as {rook: 16}
 *   against_two    and against two
 *   limit          and against anything else; without it there is none
 *   count_pieces   the pieces' count starts from the number of pieces on the board (false)
 *
 * Ruling: a count starts as soon as it may, and is never given up.
 * FEN has the limit in its en passant field and the count in its halfmove clock, both in plies.
 */
#include "gryphon/plugin.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_LIMIT = 10000 };

typedef struct counting {
    int32_t type_count;
    gry_type pawns[GRY_MAX_TYPES + 1]; /* ends with GRY_NO_TYPE */
    int32_t board_limit, board_pieces, limit;
    int32_t against_one[GRY_MAX_TYPES + 1], against_two[GRY_MAX_TYPES + 1];
    bool count_pieces;
} counting;

/* In plies. A limit of 0 means that nobody is counting. */
typedef struct count {
    int32_t limit, reached;
} count;

static void read_limits(gry_setup *setup, const char *key, int32_t *limits) {
    setup->numbers(setup, key, limits);
    for (gry_type type = 1; type <= setup->type_count; type++) {
        if (limits[type] < 0 || limits[type] > MAX_LIMIT) {
            setup->fail(setup, key, "a limit must be from 1 to 10000 moves");
        }
    }
}

static void configure(gry_setup *setup, void *config) {
    counting *rules = config;
    bool pawns[GRY_MAX_TYPES + 1] = {false};
    setup->types(setup, "pawns", pawns);
    gry_type *next_pawn = rules->pawns;
    for (gry_type type = 1; type <= setup->type_count; type++) {
        if (pawns[type]) {
            *next_pawn++ = type;
        }
    }
    rules->type_count = setup->type_count;
    rules->board_limit = setup->number(setup, "board_limit", 1, MAX_LIMIT, 0);
    rules->board_pieces = setup->number(setup, "board_pieces", 2, GRY_MAX_SQUARES, 0);
    rules->limit = setup->number(setup, "limit", 1, MAX_LIMIT, 0);
    read_limits(setup, "against_one", rules->against_one);
    read_limits(setup, "against_two", rules->against_two);
    rules->count_pieces = setup->flag(setup, "count_pieces", false);
}

static int32_t number_of(gry_view *view, gry_type type, gry_side side) {
    return view->host->find(view, gry_piece_make(type, side), NULL, 0);
}

static bool pawns_remain(gry_view *view) {
    const counting *rules = view->config;
    for (const gry_type *pawn = rules->pawns; *pawn != GRY_NO_TYPE; pawn++) {
        if (number_of(view, *pawn, GRY_WHITE) > 0 || number_of(view, *pawn, GRY_BLACK) > 0) {
            return true;
        }
    }
    return false;
}

/* The lower of two limits, where 0 is none. */
static int32_t stricter(int32_t a, int32_t b) { return a == 0 || (b != 0 && b < a) ? b : a; }

/* The count for a bare king that is chased by `hunter`; no limit if there is none to make. */
static count pieces_count(gry_view *view, gry_side hunter) {
    const counting *rules = view->config;
    const int32_t hunters = view->host->count_side(view, hunter);
    if (hunters <= 1 || pawns_remain(view)) {
        return (count){0, 0};
    }
    int32_t limit = rules->limit;
    for (gry_type type = 1; type <= rules->type_count; type++) {
        const int32_t number = number_of(view, type, hunter);
        limit = stricter(limit, number >= 1 ? rules->against_one[type] : 0);
        limit = stricter(limit, number >= 2 ? rules->against_two[type] : 0);
    }
    return (count){2 * limit, rules->count_pieces ? 2 * (hunters + 1) : 0};
}

static count board_count(gry_view *view, int32_t own_pieces) {
    const counting *rules = view->config;
    const bool due =
        rules->board_pieces > 0 ? own_pieces <= rules->board_pieces : !pawns_remain(view);
    const bool starts = due && view->host->count_side(view, view->mover) > 1;
    return (count){starts ? 2 * rules->board_limit : 0, 0};
}

static bool is_pawn(const counting *rules, gry_piece piece) {
    const gry_type *pawn = rules->pawns;
    while (*pawn != GRY_NO_TYPE && *pawn != gry_piece_type(piece)) {
        pawn++;
    }
    return *pawn != GRY_NO_TYPE;
}

/* The count that this move starts, if any. */
static count new_count(gry_view *view, const gry_move_parts *move, bool running) {
    const counting *rules = view->config;
    if (running && move->captured == GRY_EMPTY && move->promotion == GRY_NO_TYPE) {
        return (count){0, 0};
    }
    const gry_side next = gry_opponent(view->mover);
    const int32_t next_pieces = view->host->count_side(view, next);
    if (next_pieces == 1) {
        return pieces_count(view, view->mover);
    }
    /* A bare king that takes the last pawn counts that move as its first. */
    if (rules->count_pieces && is_pawn(rules, move->captured) &&
        view->host->count_side(view, view->mover) == 1) {
        const count begun = pieces_count(view, next);
        return (count){begun.limit, begun.reached - 1};
    }
    return running || rules->board_limit == 0 ? (count){0, 0} : board_count(view, next_pieces);
}

static void after_move(gry_view *view, const gry_move_parts *move) {
    const gry_host *host = view->host;
    const count *before = host->state(view);
    count now = new_count(view, move, before->limit > 0);
    if (now.limit == 0) {
        now = (count){before->limit, before->reached + 1};
    }
    if (now.limit > 0) {
        *(count *)host->edit_state(view) = now;
        host->apply(view, (gry_effect){GRY_EFFECT_SET_CLOCK, GRY_NO_SQUARE, now.reached});
    }
}

static void judge(gry_view *view, gry_outcome *outcome) {
    const count *now = view->host->state(view);
    if (outcome->result == GRY_ONGOING && now->limit > 0 && now->reached > now->limit) {
        *outcome = (gry_outcome){GRY_DRAWN, GRY_CLAIMABLE, "counting"};
    }
}

static void write_state(gry_view *view, char *text, size_t capacity) {
    const count *now = view->host->state(view);
    text[0] = '\0';
    if (now->limit > 0) {
        snprintf(text, capacity, "%d", (int)now->limit);
    }
}

static bool read_state(gry_view *view, const char *text) {
    char *end = NULL;
    const long limit = strtol(text, &end, 10);
    if (text[0] < '0' || text[0] > '9' || *end != '\0' || limit > 2 * MAX_LIMIT) {
        return false;
    }
    *(count *)view->host->edit_state(view) = (count){(int32_t)limit, view->host->clock(view)};
    return true;
}

static const char *const phrases[] = {
    "pawns: These delay the count: {}",
    "board_limit: The board's count runs to {} moves",
    "board_pieces: The board's count starts when a side is down to {} pieces",
    "against_one: A bare king must be mated within so many moves by one {}",
    "against_two: By two of a kind the limit is: {}",
    "limit: Otherwise the limit is {} moves",
    "count_pieces=true: That count starts from the number of pieces on the board",
    NULL};

GRY_PLUGIN(.name = "counting",
           .description = "An endgame is drawn unless mate comes within a counted number of moves.",
           .traits = GRY_TRAIT_ANY_BOARD | GRY_TRAIT_JUDGE_ENDS_NO_GAME |
                     GRY_TRAIT_CHANGES_NO_SQUARE | GRY_TRAIT_STATE_IN_PASSANT_FIELD |
                     GRY_TRAIT_STATE_NOT_HASHED,
           .config_size = sizeof(counting), .state_size = sizeof(count), .configure = configure,
           .phrases = phrases, .after_move = after_move, .judge = judge, .write_state = write_state,
           .read_state = read_state);
