/* Whether a test holds. */
#include "game/conditions/memory.h"
#include "game/conditions/picks.h"
#include "game/legal/find.h"
#include "game/legal/legal.h"
#include "game/moves/unpack.h"
#include "game/threats/royals.h"

#include <stdlib.h>

/* A rule that binds the replies to a mate does so this many times over, and no more. */
enum { MAX_REPLY_DEPTH = 4 };

void pick_interpret_all(rule_context *at, const term *pick, square_set *found) {
    *found = (square_set){{0}};
    FOR_EACH_SQUARE (square, &shape_of(at->position)->everywhere) {
        if (pick_interpret(at, pick, square)) {
            squares_add(found, square);
        }
    }
}

static bool pick_has(rule_context *at, const term *pick, gry_square square) {
    if (square == GRY_NO_SQUARE || !is_compiled(at)) {
        return square != GRY_NO_SQUARE && pick_interpret(at, pick, square);
    }
    square_set found = squares_only(square);
    at->position->rules->engine->select(at, pick, &found, &found);
    return !squares_empty(&found);
}

bool absent_piece_is(rule_context *at, const term *pick, gry_square square, gry_piece piece) {
    gry_position *position = at->position;
    const gry_piece displaced = board_put(&position->board, tables_of(position), square, piece);
    position->work.nesting++;
    const bool holds = pick_has(at, pick, square);
    position->work.nesting--;
    board_put(&position->board, tables_of(position), square, displaced);
    return holds;
}

static bool piece_is(rule_context *at, const term *pick, gry_square square, gry_piece piece) {
    return square == GRY_NO_SQUARE || at->position->board.at[square] == piece
               ? pick_has(at, pick, square)
               : absent_piece_is(at, pick, square, piece);
}

bool trial_begin(const rule_context *at, move_trial *trial) {
    gry_position *position = at->position;
    const gry_move move = at->move ? at->move : move_make(FORM_PLAIN, at->origin, at->target);
    if (!position_descend(position)) {
        return false;
    }
    gry_move_parts parts;
    trial->state = position->state;
    position->state.turn = (uint8_t)at->side;
    move_unpack(position, move, &parts);
    /* A simple move leaves these as it finds them. */
    trial->record.failed = false;
    position_make(position, move, &trial->record);
    trial->after = *at;
    context_note_made(&trial->after, &parts);
    return true;
}

void trial_end(move_trial *trial) {
    gry_position *position = trial->after.position;
    position_unmake(position, &trial->record);
    position->state = trial->state;
    position_ascend(position);
}

/* A rule that asks about other moves does not apply to them, unless it says so. */
typedef struct look_ahead {
    rule_set muted, idle;
} look_ahead;

static look_ahead begin_looking(const rule_context *at, bool binds) {
    workspace *work = &at->position->work;
    const look_ahead saved = {work->muted, work->idle};
    work->muted |= ++work->reply_depth < MAX_REPLY_DEPTH && binds ? 0 : at->rule->bit;
    work->idle |= at->rule->bit;
    work->nesting++;
    return saved;
}

static void end_looking(const rule_context *at, look_ahead saved) {
    workspace *work = &at->position->work;
    work->muted = saved.muted;
    work->idle = saved.idle;
    work->reply_depth--;
    work->nesting--;
}

static bool has_checked(const rule_context *at, bool only_mate) {
    const look_ahead saved = begin_looking(at, at->clause->binds_replies);
    const bool holds =
        side_in_check(at->position, gry_opponent(at->side)) &&
        (!only_mate || (turn_of(at->position) != at->side && !position_has_move(at->position)));
    end_looking(at, saved);
    return holds;
}

bool move_is_on_request(rule_context *at, uint32_t occasions) {
    if ((occasions & ON_ADVANCE) && (at->occasions & MOVES_ON_BOARD) &&
        is_further_on(shape_of(at->position), at->side, at->origin, at->target)) {
        return true;
    }
    if (!(occasions & (ON_CHECK | ON_MATE))) {
        return false;
    }
    if (at->made) {
        return has_checked(at, !(occasions & ON_CHECK));
    }
    move_trial trial;
    if (!trial_begin(at, &trial)) {
        return false;
    }
    const bool holds = has_checked(&trial.after, !(occasions & ON_CHECK));
    trial_end(&trial);
    return holds;
}

/* Those of the side to move. */
static int32_t count_legal_moves(const rule_context *at, uint32_t occasions) {
    gry_position *position = at->position;
    gry_move_list *list = &position->work.spare;
    const size_t first = list->count;
    const look_ahead saved = begin_looking(at, false);
    int32_t count = 0;
    legal_gather(position, &every_move, list);
    for (size_t i = first, end = list->count; i < end; i++) {
        rule_context other = context_of_value(at->rule, position, list->moves[i]);
        count += move_is_on(&other, occasions);
    }
    end_looking(at, saved);
    list->count = first;
    return count;
}

static bool has_only_moves(const rule_context *at, uint32_t occasions) {
    const int32_t count = count_legal_moves(at, occasions);
    return count > 0 && count == count_legal_moves(at, ON_TURN);
}

static bool is_for_either_side(const rule_context *at, const term *test) {
    const gry_position *position = at->position;
    bool holds = false;
    for (gry_side side = GRY_WHITE; side <= GRY_BLACK && !holds; side++) {
        holds = sides_have(test->bits, side, at->side) &&
                (test->kind == TEST_IN_CHECK
                     ? side_in_check(at->position, side)
                     : is_within(test, position->plugin_state[counter_byte(test->counter, side)]));
    }
    return holds;
}

static bool is_distance(const rule_context *at, const term *test) {
    return at->origin != GRY_NO_SQUARE &&
           is_within(test, king_distance(shape_of(at->position), at->origin, at->target));
}

static bool was_last_move(const gry_position *position, uint32_t occasions) {
    return (position->state.passes
                ? MOVES_PASSES
                : last_move_in(position->rules, position->plugin_state).occasion) &
           occasions;
}

static bool has_lost_castlings(const rule_context *at, uint32_t rights) {
    const uint32_t own = rights & 3U << castling_index(at->side, KINGSIDE);
    return own && !(at->position->state.rights & own);
}

bool test_interpret(rule_context *at, const term *test) {
    switch (test->kind) {
    case TERM_ALL_OF:
    case TERM_ANY_OF:
        FOR_EACH_PART (part, test) {
            if (test_interpret(at, part) == (test->kind == TERM_ANY_OF)) {
                return test->kind == TERM_ANY_OF;
            }
        }
        return test->kind == TERM_ALL_OF;
    case TERM_NOT:
        return !test_interpret(at, test->parts);
    case TEST_MOVER:
        return piece_is(at, test->parts, at->mover, at->piece);
    case TEST_ORIGIN:
    case TEST_TARGET:
        return pick_has(at, test->parts, test->kind == TEST_ORIGIN ? at->origin : at->target);
    case TEST_VICTIM:
        return piece_is(at, test->parts, at->victim_square, at->victim);
    case TEST_COUNT: {
        const square_set found = pick_squares(at, test->parts);
        return is_within(test, squares_count(&found));
    }
    case TEST_MOVE:
        return move_is_on(at, test->bits);
    case TEST_LAST_MOVE:
        return was_last_move(at->position, test->bits);
    case TEST_ONLY_MOVES:
        return has_only_moves(at, test->bits);
    case TEST_LEGAL_MOVES:
        return is_within(test, count_legal_moves(at, test->bits));
    case TEST_DISTANCE:
        return is_distance(at, test);
    case TEST_MOVE_NUMBER:
        return is_within(test, gry_position_move_number(at->position));
    case TEST_CASTLES:
        return at->partner != GRY_NO_SQUARE &&
               (test->bits >> castling_index(at->side, at->partner < at->origin) & 1);
    case TEST_CANNOT_CASTLE:
        return has_lost_castlings(at, test->bits);
    default:
        return is_for_either_side(at, test);
    }
}
