/* The bare king of sho and chu shogi. A side with nothing but one king loses to a side that has
 * more, unless it can at once take that side's king or its last other piece. Two bare kings draw.
 *
 *   kings   the pieces that count as kings
 *   minor   pieces that are not enough to win with, though they keep their own king from being bare
 *   stuck   pieces that do not count at all once they stand on the last rank
 *
 * Ruling: the ending is automatic, like a dead position, so a record may play on to mate.
 */
#include "gryphon/plugin.h"

typedef struct baring {
    bool king[GRY_MAX_TYPES + 1], minor[GRY_MAX_TYPES + 1], stuck[GRY_MAX_TYPES + 1];
} baring;

typedef struct army {
    int32_t kings, majors, minors;
    gry_square king, major; /* one of each, if there are any */
} army;

static void configure(gry_setup *setup, void *config) {
    baring *rules = config;
    if (!setup->types(setup, "kings", rules->king)) {
        setup->fail(setup, NULL, "`kings` must name the pieces that count as kings");
    }
    setup->types(setup, "minor", rules->minor);
    if (setup->types(setup, "stuck", rules->stuck) && !setup->rectangle) {
        setup->fail(setup, "stuck", "`stuck` needs a rectangular board");
    }
}

static army muster(gry_view *view, gry_side side) {
    const baring *rules = view->config;
    const int32_t last_rank = side == GRY_WHITE ? view->ranks - 1 : 0;
    army found = {0, 0, 0, GRY_NO_SQUARE, GRY_NO_SQUARE};
    for (gry_square square = 0; square < view->files * view->ranks; square++) {
        const gry_piece piece = view->host->at(view, square);
        const gry_type type = gry_piece_type(piece);
        if (!gry_piece_is_of(piece, side) ||
            (rules->stuck[type] && square / view->files == last_rank)) {
            continue;
        }
        if (rules->king[type] && found.kings == 0) {
            found.kings++;
            found.king = square;
        } else if (rules->minor[type]) {
            found.minors++;
        } else {
            found.kings += rules->king[type];
            found.majors++;
            found.major = square;
        }
    }
    return found;
}

static bool is_bare(const army *side) {
    return side->kings == 1 && side->majors + side->minors == 0;
}

static bool reaches(gry_view *view, const army *bare, gry_square target) {
    return view->host->attacks_as(view, bare->king, view->host->at(view, bare->king), target);
}

/* A quick test: whether just one of the side's pieces counts. */
static bool has_one_piece(gry_view *view, gry_side side) {
    const baring *rules = view->config;
    const gry_square last_rank = side == GRY_WHITE ? (view->ranks - 1) * view->files : 0;
    int32_t count = view->host->count_side(view, side);
    for (int32_t file = 0; file < view->files && count <= 1 + view->files - file; file++) {
        const gry_piece piece = view->host->at(view, last_rank + file);
        count -= gry_piece_is_of(piece, side) && rules->stuck[gry_piece_type(piece)];
    }
    return count == 1;
}

static void judge(gry_view *view, gry_outcome *outcome) {
    if ((outcome->result != GRY_ONGOING && outcome->finality != GRY_CLAIMABLE) ||
        !(has_one_piece(view, GRY_WHITE) || has_one_piece(view, GRY_BLACK))) {
        return;
    }
    const army armies[2] = {muster(view, GRY_WHITE), muster(view, GRY_BLACK)};
    const gry_side winner = is_bare(&armies[GRY_WHITE]) ? GRY_BLACK : GRY_WHITE;
    const army *strong = &armies[winner];
    const army *weak = &armies[gry_opponent(winner)];
    if (!is_bare(weak) || strong->kings != 1 || reaches(view, weak, strong->king)) {
        return;
    }
    if (is_bare(strong)) {
        *outcome = (gry_outcome){GRY_DRAWN, GRY_AUTOMATIC, "bare-kings"};
    } else if (strong->majors > 1 || (strong->majors == 1 && !reaches(view, weak, strong->major))) {
        *outcome = (gry_outcome){gry_win_for(winner), GRY_AUTOMATIC, "bare-king"};
    }
}

static const char *const phrases[] = {
    "kings: These count as kings: {}", "minor: These are not enough to win with: {}",
    "stuck: These do not count once they stand on the last rank: {}", NULL};

GRY_PLUGIN(.name = "bare-king", .description = "A side left with nothing but its king loses.",
           .traits = GRY_TRAIT_ANY_BOARD, .config_size = sizeof(baring), .configure = configure,
           .phrases = phrases, .judge = judge);
