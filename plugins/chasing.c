/* Xiangqi's ban on perpetual chasing, after the Asian rules. When a position repeats, a side that
 * chased one and the same piece with every move loses, unless the other side did so too.
 *
 * A move chases a piece if it makes a new threat to win it: a legal capture of a piece that cannot
 * legally be avenged, or of one worth more than its captor. It is no threat but an offer to trade
 * if the piece is of the attacker's kind and may take it first. Check is not chasing.
 *
 *   exempt               the pieces that may chase for ever
 *   worth                ranks the pieces, as {chariot: 3, horse: 2}; the others are worth 0
 *   sheltered, shelter   these pieces may be chased for ever while they stand in that region
 *   occurrences          how many occurrences of the position the chase must span (3)
 */
#include "gryphon/plugin.h"

#include <string.h>

typedef struct chasing {
    bool exempt[GRY_MAX_TYPES + 1];
    int32_t worth[GRY_MAX_TYPES + 1];
    bool sheltered[GRY_MAX_TYPES + 1];
    bool shelter[2][GRY_MAX_SQUARES];
    int32_t occurrences;
} chasing;

static void configure(gry_setup *setup, void *config) {
    chasing *rules = config;
    setup->types(setup, "exempt", rules->exempt);
    setup->numbers(setup, "worth", rules->worth);
    setup->types(setup, "sheltered", rules->sheltered);
    setup->region(setup, "shelter", GRY_WHITE, rules->shelter[GRY_WHITE]);
    setup->region(setup, "shelter", GRY_BLACK, rules->shelter[GRY_BLACK]);
    rules->occurrences = setup->number(setup, "occurrences", 2, 100, 3);
}

/* ---- Threats in one position ---- */

typedef struct squares {
    gry_square items[GRY_MAX_SQUARES];
    int32_t count;
} squares;

/* By side: where its pieces stand, and which of the other side's it has chased with each move so
 * far rewound. */
typedef struct chase {
    squares army[2], quarry[2];
} chase;

/* Makes a capture for the piece's owner, passing first if need be. Returns the plies made. */
static int32_t try_capture(gry_view *view, gry_square from, gry_square to) {
    const gry_host *host = view->host;
    gry_move_parts move = gry_parts_make(GRY_MOVE_BOARD, from, to);
    move.piece = host->at(view, from);
    move.captured = host->at(view, to);
    move.captured_on = to;
    const bool out_of_turn = host->turn(view) != gry_piece_side(move.piece);
    if (out_of_turn) {
        host->try_pass(view);
    }
    host->try_move(view, &move);
    return out_of_turn ? 2 : 1;
}

static void take_back(gry_view *view, int32_t plies) {
    for (int32_t i = 0; i < plies; i++) {
        view->host->take_back(view);
    }
}

static bool attacks(gry_view *view, gry_square from, gry_square to) {
    const gry_piece piece = view->host->at(view, from);
    return piece > GRY_WALL && view->host->attacks_as(view, from, piece, to);
}

/* For a piece that attacks the square. */
static bool may_capture(gry_view *view, gry_square from, gry_square to) {
    const gry_side side = gry_piece_side(view->host->at(view, from));
    const int32_t plies = try_capture(view, from, to);
    const bool safe = !view->host->in_check(view, side);
    take_back(view, plies);
    return safe;
}

/* With the capture on the board. */
static bool may_avenge(gry_view *view, const squares *army, gry_side side, gry_square to) {
    bool avenged = false;
    for (int32_t left = view->host->attacked(view, to, side) ? army->count : 0;
         left > 0 && !avenged; left--) {
        const gry_square from = army->items[left - 1];
        avenged = from != to && attacks(view, from, to) && may_capture(view, from, to);
    }
    return avenged;
}

static bool threatens(gry_view *view, const chase *so_far, gry_square from, gry_square to) {
    if (!attacks(view, from, to)) {
        return false;
    }
    const chasing *rules = view->config;
    const gry_type attacker = gry_piece_type(view->host->at(view, from));
    const gry_piece target = view->host->at(view, to);
    const gry_type victim = gry_piece_type(target);
    const gry_side owner = gry_piece_side(target);
    if (rules->exempt[attacker] ||
        (victim == attacker && attacks(view, to, from) && may_capture(view, to, from))) {
        return false;
    }
    const int32_t plies = try_capture(view, from, to);
    const bool wins = !view->host->in_check(view, gry_opponent(owner)) &&
                      (rules->worth[victim] > rules->worth[attacker] ||
                       !may_avenge(view, &so_far->army[owner], owner, to));
    take_back(view, plies);
    return wins;
}

static bool may_be_chased(gry_view *view, gry_square square, gry_side by) {
    const chasing *rules = view->config;
    const gry_piece piece = view->host->at(view, square);
    return gry_piece_is_of(piece, gry_opponent(by)) &&
           !(rules->sheltered[gry_piece_type(piece)] && rules->shelter[gry_opponent(by)][square]) &&
           !view->host->is_royal(view, gry_piece_type(piece)) &&
           view->host->attacked(view, square, by);
}

/* ---- Following the chase back through the game ---- */

enum { MAX_THREATS = 256 };

typedef struct threat {
    gry_square from, to;
} threat;

static int32_t list_threats(gry_view *view, const chase *so_far, gry_side by, threat *threats) {
    const squares *army = &so_far->army[by];
    int32_t count = 0;
    for (int32_t i = 0; i < so_far->quarry[by].count; i++) {
        const gry_square to = so_far->quarry[by].items[i];
        for (int32_t left = may_be_chased(view, to, by) ? army->count : 0;
             left > 0 && count < MAX_THREATS; left--) {
            if (threatens(view, so_far, army->items[left - 1], to)) {
                threats[count++] = (threat){army->items[left - 1], to};
            }
        }
    }
    return count;
}

static void move_back(squares *pieces, const gry_move_parts *move) {
    for (int32_t i = 0; i < pieces->count; i++) {
        pieces->items[i] = pieces->items[i] == move->to ? move->from : pieces->items[i];
    }
}

/* Rewinds a move, and keeps of its side's quarry only what it chased. False if it was not a quiet
 * move, or there was none. */
static bool rewind_chase(gry_view *view, chase *so_far) {
    const gry_side side = gry_opponent(view->host->turn(view));
    threat threats[MAX_THREATS];
    const int32_t count = list_threats(view, so_far, side, threats);
    gry_move_parts move;
    if (!view->host->rewind(view, &move) || move.kind != GRY_MOVE_BOARD ||
        move.captured != GRY_EMPTY) {
        return false;
    }
    move_back(&so_far->army[side], &move);
    move_back(&so_far->quarry[gry_opponent(side)], &move);
    squares *quarry = &so_far->quarry[side];
    quarry->count = 0;
    for (const threat *each = threats; each < threats + count; each++) {
        const bool is_known = quarry->count > 0 && quarry->items[quarry->count - 1] == each->to;
        if (!is_known &&
            !threatens(view, so_far, each->from == move.to ? move.from : each->from, each->to)) {
            quarry->items[quarry->count++] = each->to;
        }
    }
    return true;
}

/* Until a move is rewound, any piece might be the one that is chased. */
static void begin_chase(gry_view *view, chase *so_far) {
    squares *armies = so_far->army;
    armies[GRY_WHITE].count = armies[GRY_BLACK].count = 0;
    for (gry_square square = 0; square < view->files * view->ranks; square++) {
        const gry_piece piece = view->host->at(view, square);
        if (piece > GRY_WALL) {
            squares *army = &armies[gry_piece_side(piece)];
            army->items[army->count++] = square;
        }
    }
    so_far->quarry[GRY_WHITE] = armies[GRY_BLACK];
    so_far->quarry[GRY_BLACK] = armies[GRY_WHITE];
}

static void judge(gry_view *view, gry_outcome *outcome) {
    if (outcome->result != GRY_DRAWN || strcmp(outcome->termination, "repetition") != 0) {
        return;
    }
    const chasing *rules = view->config;
    const uint64_t repeated = view->host->hash(view);
    chase so_far;
    const squares *quarry = so_far.quarry;
    begin_chase(view, &so_far);
    for (int32_t seen = 1; seen < rules->occurrences;) {
        if (!rewind_chase(view, &so_far) ||
            quarry[GRY_WHITE].count + quarry[GRY_BLACK].count == 0) {
            return;
        }
        seen += view->host->hash(view) == repeated;
    }
    if ((quarry[GRY_WHITE].count > 0) != (quarry[GRY_BLACK].count > 0)) {
        outcome->result = quarry[GRY_WHITE].count > 0 ? GRY_BLACK_WINS : GRY_WHITE_WINS;
        outcome->termination = "perpetual-chase";
    }
}

static const char *const phrases[] = {
    "exempt: These may chase for ever: {}",
    "worth: In a chase the pieces rank so: {}",
    "sheltered: In their shelter these may be chased for ever: {}",
    "shelter: The shelter is {}",
    "occurrences: The chase must span {} occurrences of the position",
    NULL};

GRY_PLUGIN(.name = "chasing", .description = "Repeating a position by chasing one piece loses.",
           .traits = GRY_TRAIT_ANY_BOARD | GRY_TRAIT_JUDGE_ENDS_NO_GAME,
           .config_size = sizeof(chasing), .configure = configure, .phrases = phrases,
           .judge = judge);
