/* A game that would be drawn goes to the side with more material on the board.
 *
 *   values       points for each piece, as {rook: 13}; others count 0. Default: 1 for every piece
 *   black_bonus  points added to Black's count; a negative number favours White. Default 0
 *   ties         draw (default), white-wins or black-wins
 *   full_board   count as soon as no square is empty. Default false
 *   wipeout      count as soon as just one side has pieces on the board. Default false
 *
 * Rulings: pieces in hand do not count. A bonus of 1.5 is `black_bonus: 1, ties: black-wins`.
 * A draw that could only be claimed becomes a win that can only be claimed. */
#include <gryphon/plugin.h>

enum { MAX_BONUS = 100000 };

typedef struct config {
    int32_t values[GRY_MAX_TYPES + 1];
    int32_t type_count;
    int32_t black_bonus;
    gry_result tie;
    bool weighted, full_board, wipeout;
} config;

static void configure(gry_setup *setup, void *memory) {
    static const char *const ties[] = {"draw", "white-wins", "black-wins", NULL};
    static const gry_result results[] = {GRY_DRAWN, GRY_WHITE_WINS, GRY_BLACK_WINS};
    config *rule = memory;
    rule->weighted = setup->numbers(setup, "values", rule->values);
    rule->type_count = setup->type_count;
    rule->black_bonus = setup->number(setup, "black_bonus", -MAX_BONUS, MAX_BONUS, 0);
    rule->tie = results[setup->choice(setup, "ties", ties, 0)];
    rule->full_board = setup->flag(setup, "full_board", false);
    rule->wipeout = setup->flag(setup, "wipeout", false);
    if (!rule->full_board && !rule->wipeout) {
        setup->skip_decide(setup);
    }
}

static int64_t points(gry_view *view, gry_side side) {
    const config *rule = view->config;
    if (!rule->weighted) {
        return view->host->count_side(view, side);
    }
    int64_t total = 0;
    for (gry_type type = 1; type <= rule->type_count; type++) {
        const int32_t count = view->host->find(view, gry_piece_make(type, side), NULL, 0);
        total += (int64_t)rule->values[type] * count;
    }
    return total;
}

static void award(gry_view *view, gry_outcome *outcome) {
    const config *rule = view->config;
    const int64_t lead = points(view, GRY_WHITE) - points(view, GRY_BLACK) - rule->black_bonus;
    outcome->result = lead == 0 ? rule->tie : gry_win_for(lead > 0 ? GRY_WHITE : GRY_BLACK);
    outcome->termination = "material-count";
}

static void decide(gry_view *view, gry_outcome *outcome) {
    const config *rule = view->config;
    const bool wiped_out = rule->wipeout && (view->host->count_side(view, GRY_WHITE) == 0) !=
                                                (view->host->count_side(view, GRY_BLACK) == 0);
    if (wiped_out || (rule->full_board && view->host->find(view, GRY_EMPTY, NULL, 0) == 0)) {
        award(view, outcome);
    }
}

static void judge(gry_view *view, gry_outcome *outcome) {
    if (outcome->result == GRY_DRAWN) {
        award(view, outcome);
    }
}

static const char *const phrases[] = {
    "values: The points are {}",
    "black_bonus: Black starts with {} more",
    "ties=draw: Equal counts draw",
    "ties=white-wins: White wins if the counts are equal",
    "ties=black-wins: Black wins if the counts are equal",
    "full_board=true: Material is counted as soon as no square is empty",
    "wipeout=true: It is counted as soon as only one side has pieces on the board",
    NULL};

GRY_PLUGIN(.name = "material-count",
           .description = "A game that would be drawn goes to the side with more material.",
           .traits = GRY_TRAIT_ANY_BOARD | GRY_TRAIT_JUDGE_ENDS_NO_GAME,
           .config_size = sizeof(config), .configure = configure, .phrases = phrases,
           .decide = decide, .judge = judge);
