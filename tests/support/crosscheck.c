#include "support/crosscheck.h"

#include "game/legal/find.h"
#include "game/legal/legal.h"
#include "game/mechanisms/drops/drops.h"
#include "game/moves/collect.h"
#include "game/threats/attacks.h"
#include "game/threats/definition.h"
#include "game/threats/royals.h"
#include "game/validity/setup.h"
#include "support/san_check.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_GAME = 240, MOVES_MADE_EACH_POSITION = 48 };

typedef struct checker {
    gry_position *position;
    const char *label;
    uint64_t seed;
    gry_move_list listed, captures;
    bool *explained; /* by index in `listed` */
} checker;

/* Check's own assertions write to a pipe each time they pass, which is too slow for these loops. */
static void require(const checker *check, bool holds, const char *what, gry_move move) {
    if (!holds) {
        char fen[GRY_FEN_CAPACITY];
        gry_error error = {0};
        gry_position_status(check->position, &error);
        gry_position_write_fen(check->position, fen, sizeof fen);
        ck_abort_msg("%s: move %016llx in %.600s %.200s\n%.3000s", what, (unsigned long long)move,
                     fen, error.message, check->label);
    }
}

static int compare_moves(const void *a, const void *b) {
    const gry_move left = *(const gry_move *)a;
    const gry_move right = *(const gry_move *)b;
    return (left > right) - (left < right);
}

static const gry_move *find_listed(const checker *check, gry_move move) {
    return check->listed.count == 0 ? NULL
                                    : bsearch(&move, check->listed.moves, check->listed.count,
                                              sizeof move, compare_moves);
}

static gry_code ask_explainer(checker *check, const gry_move_parts *parts) {
    gry_move move = 0;
    const gry_code code = gry_position_explain(check->position, parts, &move, NULL);
    if (code == GRY_OK) {
        const gry_move *listed = find_listed(check, move);
        require(check, listed != NULL, "the explainer allows a move that is not listed", move);
        check->explained[listed - check->listed.moves] = true;
    }
    require(check, code <= GRY_AMBIGUOUS, "the explainer fails", move);
    return code;
}

/* Each choice that any listed move to that target makes. */
static void try_choices(checker *check, gry_move_parts parts) {
    gry_position *position = check->position;
    for (size_t i = 0; i < check->listed.count; i++) {
        gry_move_parts listed;
        gry_move_unpack(position, check->listed.moves[i], &listed);
        if (listed.extra_piece && listed.kind == parts.kind &&
            (listed.to == parts.to || parts.kind == GRY_MOVE_CASTLING)) {
            parts.extra_piece = listed.extra_piece;
            parts.extra_square = listed.extra_square;
            ask_explainer(check, &parts);
        }
    }
}

static gry_code try_with_extras(checker *check, gry_move_parts parts) {
    const gry_position *position = check->position;
    const gry_code code = ask_explainer(check, &parts);
    if (rules_do(position->rules, CHOOSES)) {
        try_choices(check, parts);
        return code;
    }
    const bool may_move = code != GRY_WRONG_SHAPE && code != GRY_BLOCKED && code != GRY_OWN_PIECE &&
                          code != GRY_CASTLING && code != GRY_PROMOTION;
    for (gry_piece extra = GRY_WALL;
         may_move && traits_of(position)->all.extends && extra < piece_end(position->rules);
         extra++) {
        const bool at_hand = extra == GRY_WALL ? rules_do(position->rules, PLACES_WALLS)
                                               : gry_piece_is_of(extra, turn_of(position)) &&
                                                     position->hand[extra] > 0;
        parts.extra_piece = extra;
        for (parts.extra_square = 0; at_hand && parts.extra_square < shape_of(position)->squares;
             parts.extra_square++) {
            ask_explainer(check, &parts);
        }
    }
    return code;
}

static void try_with_promotions(checker *check, gry_move_parts parts) {
    const gry_code code = try_with_extras(check, parts);
    const gry_position *position = check->position;
    const bool promotes =
        parts.kind == GRY_MOVE_BOARD &&
        !types_empty(
            &piece_spec(position, position->board.at[parts.from])->promotion.to[turn_of(position)]);
    if (!promotes || code == GRY_WRONG_SHAPE || code == GRY_BLOCKED || code == GRY_OWN_PIECE) {
        return;
    }
    for (parts.promotion = 1; parts.promotion <= check->position->rules->spec.type_count;
         parts.promotion++) {
        try_with_extras(check, parts);
    }
}

static void try_compounds(checker *check, const collection *found) {
    for (size_t i = found->first_compound; i < found->end_compound; i++) {
        gry_move_parts parts;
        gry_move_unpack(check->position, check->position->work.compounds[i].move, &parts);
        try_with_promotions(check, parts);
    }
    collect_release(found);
}

/* The explainer allows only what the piece's rules or en passant reach. Of the other targets, which
 * it merely words a refusal for, one is drawn by chance. */
static void try_piece(checker *check, gry_square from) {
    const advance *last = check->position->state.passant;
    collection found;
    collect_piece(&found, check->position, from);
    square_set targets = last ? squares_union(&found.targets, &last->passed) : found.targets;
    squares_add(&targets, (gry_square)(test_random(&check->seed) %
                                       (uint64_t)shape_of(check->position)->squares));
    FOR_EACH_SQUARE (to, &targets) {
        try_with_promotions(check, gry_parts_make(GRY_MOVE_BOARD, from, to));
    }

    try_compounds(check, &found);
}

/* Asks the explainer about every move that anyone could write. */
static void try_everything(checker *check) {
    gry_position *position = check->position;
    const gry_rules *rules = position->rules;
    const type_set held = droppable_types(position);
    for (gry_square square = 0; square < rules->shape.squares; square++) {
        if (gry_piece_is_of(position->board.at[square], turn_of(position))) {
            try_piece(check, square);
        }
        for (gry_type type = 1; rules->spec.hands.drops && type <= rules->spec.type_count; type++) {
            gry_move_parts drop = gry_parts_make(GRY_MOVE_DROP, GRY_NO_SQUARE, square);
            drop.piece = gry_piece_make(type, turn_of(position));
            /* One square is enough to learn that a piece is not in hand. */
            if (square == 0 || types_have(&held, type) ||
                types_have(&held, rules->spec.pieces[type].base)) {
                try_with_extras(check, drop);
            }
        }
    }
    for (gry_square file = 0; file < rules->shape.files; file++) {
        if (rules->spec.castling.flexible || file == 0 || file == rules->shape.files - 1) {
            try_with_extras(check, gry_parts_make(GRY_MOVE_CASTLING, GRY_NO_SQUARE, file));
        }
    }
    try_with_extras(check, gry_parts_make(GRY_MOVE_PASS, GRY_NO_SQUARE, GRY_NO_SQUARE));
    collection added;
    collect_added(&added, position, EVERY_RULE);
    try_compounds(check, &added);
}

static void compare_with_explainer(checker *check) {
    const gry_move_list *listed = &check->listed;
    check->explained = calloc(listed->count + 1, sizeof *check->explained);
    require(check, check->explained != NULL, "out of memory", 0);
    try_everything(check);
    for (size_t i = 0; i < listed->count; i++) {
        require(check, i == 0 || listed->moves[i] != listed->moves[i - 1], "listed twice",
                listed->moves[i]);
        /* Moves that differ only in effects that no square names cannot be asked for apart. */
        require(check, check->explained[i] || listed->moves[i] >> MOVE_SERIAL_SHIFT,
                "the explainer refuses a listed move", listed->moves[i]);
    }
    free(check->explained);
    const bool in_check =
        royals_threatened(check->position, player_of(check->position), plain_attack_finder, NULL);
    require(check, gry_position_in_check(check->position) == in_check, "they differ on check", 0);
}

/* The generator's test of a threat must be the definition's, but for havens and en passant. */
static void compare_with_definition(checker *check, gry_side side) {
    gry_position *position = check->position;
    const square_set royals = royals_find(position, side).each;
    FOR_EACH_SQUARE (royal, &royals) {
        const gry_side by = gry_opponent(side);
        const bool defined = attacker_by_definition(position, royal, by) != GRY_NO_SQUARE;
        const bool found = position->rules->engine->attacker(position, royal, by) != GRY_NO_SQUARE;
        require(check, found == defined || (defined && position->rules->having.threatens),
                "a short cut differs from the definition of a threat", (gry_move)royal);
    }
}

/* The shortcut that notation takes must give exactly the listed moves to a target. */
static void compare_with_search(checker *check, const gry_move_parts *parts, gry_move move) {
    gry_position *position = check->position;
    const gry_move_list *found =
        position_find_among(position, gry_piece_type(parts->piece), parts->to, &every_move.from, 0);
    bool among = false;
    for (size_t i = 0; i < found->count; i++) {
        require(check, find_listed(check, found->moves[i]), "found but not listed",
                found->moves[i]);
        among |= found->moves[i] == move;
    }
    require(check, among, "listed but not found from its target", move);
}

static bool is_decided_plainly(gry_position *position) {
    bool decided = false;
    gry_outcome outcome;
    FOR_EACH_HOOK (rule, position, decide) {
        decided |= rule->decide(rule, position, &outcome);
    }
    return decided;
}

static void compare_shortcuts(checker *check) {
    gry_position *position = check->position;
    uint64_t count = 0;
    size_t captures = 0;
    require(check, gry_position_count_moves(position, &count, NULL) == GRY_OK, "no count", 0);
    require(check, count == check->listed.count, "the count differs from the list", count);
    require(check, gry_position_captures(position, &check->captures, NULL) == GRY_OK, "no captures",
            0);
    for (size_t i = 0; i < check->listed.count; i++) {
        gry_move_parts parts;
        gry_move_unpack(position, check->listed.moves[i], &parts);
        captures += parts.captured != GRY_EMPTY && parts.kind == GRY_MOVE_BOARD;
        if (parts.kind == GRY_MOVE_BOARD && i % (1 + check->listed.count / 100) == 0) {
            compare_with_search(check, &parts, check->listed.moves[i]);
        }
    }
    require(check, captures == check->captures.count, "the captures differ from the list",
            captures);
    require(check, position_decided(position, NULL) == is_decided_plainly(position),
            "an ending is missed", 0);
    require(check, position_has_move(position) == (count > 0), "they differ on any move", 0);
    require(check, san_moves_hold(position, &check->seed), "plain SAN is played wrongly", 0);
}

static void compare_make_with_undo(checker *check, gry_position *scratch) {
    gry_position *position = check->position;
    const size_t stride = 1 + check->listed.count / MOVES_MADE_EACH_POSITION;
    const uint64_t hash = gry_position_hash(position);
    position_assign(scratch, position);
    for (size_t i = 0; i < check->listed.count; i += stride) {
        gry_undo undo;
        gry_position_make(position, check->listed.moves[i], &undo);
        const char *broken = position_broken_invariant(position);
        require(check, !broken, broken, check->listed.moves[i]);
        gry_position_undo(position, &undo);
        require(check, memcmp(scratch, position, position_bytes_in_use(position->rules)) == 0,
                "undo does not restore the position", check->listed.moves[i]);
    }
    require(check, gry_position_hash(position) == hash, "undo does not restore the hash", 0);
}

/* The hash that moves have kept up must be the one that the position has afresh. */
static void compare_with_fen(const checker *check) {
    char fen[GRY_FEN_CAPACITY];
    gry_error error;
    gry_position_write_fen(check->position, fen, sizeof fen);
    gry_position *afresh = gry_position_new(check->position->rules, fen, &error);
    require(check, afresh != NULL, afresh ? "" : error.message, 0);
    require(check, gry_position_hash(afresh) == gry_position_hash(check->position),
            "the hash differs after a FEN round trip", 0);
    uint64_t count = 0;
    gry_position_count_moves(afresh, &count, NULL);
    require(check, count == check->listed.count, "the moves differ after a FEN round trip", count);
    gry_position_free(afresh);
}

static void list_moves(checker *check) {
    require(check, gry_position_moves(check->position, &check->listed, NULL) == GRY_OK, "no list",
            0);
}

static void check_position(checker *check, gry_position *scratch) {
    if (check->listed.count > 0) {
        qsort(check->listed.moves, check->listed.count, sizeof(gry_move), compare_moves);
    }
    compare_with_explainer(check);
    compare_with_definition(check, turn_of(check->position));
    compare_shortcuts(check);
    compare_make_with_undo(check, scratch);
    compare_with_fen(check);
}

void crosscheck_position(gry_position *position, uint64_t seed, const char *label) {
    checker check = {.position = position, .label = label, .seed = seed};
    gry_position *scratch = test_position(position->rules, NULL);
    list_moves(&check);
    check_position(&check, scratch);
    gry_move_list_release(&check.listed);
    gry_move_list_release(&check.captures);
    gry_position_free(scratch);
}

/* Starts differ where the variant shuffles them. */
static gry_position *random_start(const gry_rules *rules, uint64_t *seed) {
    char fen[GRY_FEN_CAPACITY];
    gry_rules_write_start(rules, test_random(seed) % gry_rules_start_count(rules), fen, sizeof fen);
    return test_position(rules, fen);
}

uint64_t crosscheck_games(const gry_rules *rules, uint64_t seed, int count, const char *label) {
    checker check = {.position = random_start(rules, &seed), .label = label, .seed = seed};
    gry_position *scratch = test_position(rules, NULL);
    uint64_t moves = 0;
    for (int ply = 0; count > 0; ply++) {
        list_moves(&check);
        /* Checks and endings are where the two are most likely to part. */
        const bool ended = check.listed.count == 0 || ply == LONGEST_GAME;
        if (ended || test_random(&seed) % (gry_position_in_check(check.position) ? 2 : 7) == 0) {
            check_position(&check, scratch);
            moves += check.listed.count;
            count--;
        }
        if (ended) {
            gry_position_free(check.position);
            check.position = random_start(rules, &seed);
            ply = 0;
        } else {
            gry_undo undo;
            gry_position_make(check.position,
                              check.listed.moves[test_random(&seed) % check.listed.count], &undo);
        }
    }
    gry_move_list_release(&check.listed);
    gry_move_list_release(&check.captures);
    gry_position_free(check.position);
    gry_position_free(scratch);
    return moves;
}

int crosscheck_scaled(int count) {
    const char *scale = getenv("GRYPHON_CROSSCHECK_SCALE");
    const int scaled = scale ? (int)(count * strtod(scale, NULL)) : count;
    return scaled > 0 ? scaled : 1;
}
