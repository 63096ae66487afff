/* The host's functions for looking at a position, and the table of them all. */
#include "game/conditions/memory.h"
#include "game/host/call.h"
#include "game/state/setup.h"
#include "game/threats/attacks.h"
#include "game/threats/royals.h"

/* The position, for an answer that depends on one square. */
static inline gry_position *reading(gry_view *view, gry_square square) {
    plugin_call *call = call_of(view);
    call_needs_square(call, square);
    if (call->read) {
        squares_add(call->read, square);
    }
    return call->position;
}

/* The position, for an answer that any move might change. */
static gry_position *reading_all(gry_view *view) {
    plugin_call *call = call_of(view);
    call_spend(call);
    if (call->read) {
        *call->read = shape_of(call->position)->everywhere;
    }
    return call->position;
}

/* The position, for an answer that depends on where some pieces stand. The other side can change
 * that only by taking one, which is all that is wanted of `attacks`. */
static gry_position *reading_pieces(gry_view *view, gry_piece piece) {
    plugin_call *call = call_of(view);
    if (call->asked != ASK_ATTACKS || !gry_piece_is_of(piece, view->mover)) {
        return reading_all(view);
    }
    call_spend(call);
    *call->read = squares_union(call->read, &call->position->board.pieces[piece]);
    call->lasting = false;
    return call->position;
}

/* The position, for whether `piece` would attack `target`: a leap depends on nothing between. */
static gry_position *reading_way(gry_view *view, gry_square from, gry_piece piece,
                                 gry_square target) {
    const gry_position *position = call_of(view)->position;
    const mover *compiled = &tables_of(position)->movers[piece];
    if ((compiled->traits & (MOVER_WALKS | MOVER_COLLECTED | MOVER_GRANTED)) ||
        words_have(reach_of(shape_of(position), compiled, from, SLIDE_TAKES), target)) {
        return reading_all(view);
    }
    call_spend(call_of(view));
    return reading(view, target);
}

static gry_side checked_side(gry_view *view, gry_side side) {
    if (side != GRY_WHITE && side != GRY_BLACK) {
        plugin_call_abandon(call_of(view), "gave the side %d, which is neither", (int)side);
    }
    return side;
}

static gry_piece at(gry_view *view, gry_square square) {
    return reading(view, square)->board.at[square];
}

static gry_square step_from(gry_view *view, gry_square from, int32_t files, int32_t ranks) {
    call_needs_square(call_of(view), from);
    return square_step(shape_of(call_of(view)->position), from, files, ranks);
}

static bool is_hole(gry_view *view, gry_square square) {
    call_needs_square(call_of(view), square);
    return squares_have(&shape_of(call_of(view)->position)->holes, square);
}

static bool is_royal(gry_view *view, gry_type type) {
    return gry_type_is_royal(call_of(view)->position->rules, type);
}

static bool has_moved(gry_view *view, gry_square square) {
    return !squares_have(&reading(view, square)->unmoved, square);
}

static gry_piece at_start(gry_view *view, gry_square square) {
    call_needs_square(call_of(view), square);
    const gry_position *position = call_of(view)->position;
    return (position->rules->start ? position->rules->start : position)->board.at[square];
}

static int32_t find(gry_view *view, gry_piece piece, gry_square *squares, int32_t capacity) {
    if (!piece_exists(call_of(view)->position->rules, piece)) {
        call_needs_piece(call_of(view), piece);
    }
    const gry_position *position = reading_pieces(view, piece);
    square_set empty;
    const square_set *found = &position->board.pieces[piece];
    if (piece == GRY_EMPTY) {
        empty = board_empty(&position->board, shape_of(position));
        found = &empty;
    }
    if (!squares || capacity <= 0) {
        return words_count(found->words, shape_of(position)->words);
    }
    int32_t count = 0;
    FOR_EACH_MEMBER (square, found->words, shape_of(position)->words) {
        if (count++ < capacity) {
            squares[count - 1] = square;
        }
    }
    return count;
}

static int32_t count_side(gry_view *view, gry_side side) {
    const square_set pieces = board_side(&reading_all(view)->board, checked_side(view, side));
    return squares_count(&pieces);
}

static int32_t in_hand(gry_view *view, gry_piece piece) {
    call_needs_piece(call_of(view), piece);
    return reading_all(view)->hand[piece];
}

static gry_side turn(gry_view *view) { return turn_of(reading_all(view)); }
static int32_t halfmove_clock(gry_view *view) { return gry_position_clock(reading_all(view)); }
static int32_t move_number(gry_view *view) { return gry_position_move_number(reading_all(view)); }
static int32_t passes(gry_view *view) { return reading_all(view)->state.passes; }

static bool may_castle(gry_view *view, gry_side side, bool kingside) {
    const int32_t plan = castling_index(checked_side(view, side), kingside ? KINGSIDE : QUEENSIDE);
    return reading_all(view)->state.rights >> plan & 1;
}

/* Whether en passant is legal may itself be a question for the plugin, so it is not asked. */
static uint64_t hash(gry_view *view) {
    const gry_position *position = reading_all(view);
    const advance *last = position->state.passant;
    return position_hash_with(position, last ? &last->passed : NULL);
}

static const void *state(gry_view *view) {
    return reading_all(view)->plugin_state + call_of(view)->use->state_offset;
}

static int32_t counter(gry_view *view, int32_t which, gry_square square) {
    return counter_in_marks(call_needs_counter(call_of(view), which),
                            reading(view, square)->counters[square]);
}

static bool attacks_as(gry_view *view, gry_square from, gry_piece piece, gry_square target) {
    call_needs_square(call_of(view), from);
    call_needs_square(call_of(view), target);
    call_needs_piece(call_of(view), piece);
    gry_position *position = reading_way(view, from, piece, target);
    const rule_set vetoing = position->work.vetoing;
    position->work.vetoing = EVERY_RULE;
    const bool attacks = piece_would_attack(position, from, piece, target);
    position->work.vetoing = vetoing;
    return attacks;
}

static bool attacked(gry_view *view, gry_square target, gry_side by) {
    call_needs_square(call_of(view), target);
    const square_set attackers =
        pieces_attacking(reading_all(view), target, checked_side(view, by));
    return !squares_empty(&attackers);
}

static bool in_check(gry_view *view, gry_side side) {
    return side_in_check(reading_all(view), checked_side(view, side));
}

static bool may_take(gry_view *view, gry_square square) {
    const plugin_call *call = call_asking(view, ASKING_FOR_MOVES | ASKING(ASK_ATTACKS), "may_take");
    const gry_position *position = reading(view, square);
    const gry_piece victim = position->board.at[square];
    return gry_piece_is_of(victim, gry_opponent(view->mover)) &&
           types_have(&piece_spec(position, position->board.at[call->from])->prey,
                      gry_piece_type(victim));
}

const gry_host plugin_host = {.size = sizeof(gry_host),
                              .at = at,
                              .step = step_from,
                              .is_hole = is_hole,
                              .is_royal = is_royal,
                              .has_moved = has_moved,
                              .at_start = at_start,
                              .find = find,
                              .count_side = count_side,
                              .in_hand = in_hand,
                              .turn = turn,
                              .clock = halfmove_clock,
                              .move_number = move_number,
                              .passes = passes,
                              .may_castle = may_castle,
                              .hash = hash,
                              .state = state,
                              .attacks_as = attacks_as,
                              .attacked = attacked,
                              .in_check = in_check,
                              .may_take = may_take,
                              .add = host_add,
                              .leap = host_leap,
                              .ride = host_ride,
                              .move_as = host_move_as,
                              .add_move = host_add_move,
                              .apply = host_apply,
                              .edit_state = host_edit_state,
                              .victims = host_victims,
                              .try_move = host_try_move,
                              .try_pass = host_try_pass,
                              .take_back = host_take_back,
                              .has_move = host_has_move,
                              .list_moves = host_list_moves,
                              .rewind = host_rewind,
                              .counter = counter,
                              .set_counter = host_set_counter};
