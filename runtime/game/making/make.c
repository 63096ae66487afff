#include "game/making/make.h"

#include "game/making/effects.h"
#include "game/mechanisms/castling/castling.h"
#include "game/mechanisms/drops/drops.h"
#include "game/mechanisms/promotion/promotion.h"
#include "game/moves/capture.h"
#include "game/moves/unpack.h"
#include "game/threats/royals.h"

_Static_assert((int)MAX_CHANGES < (int)NO_JOURNAL, "changes are counted in a byte");

static void apply_effects(gry_position *position, undo_record *record, const move_details *details,
                          bool captures) {
    for (int32_t i = 0; i < details->effect_count; i++) {
        if ((details->effects[i].kind == GRY_EFFECT_CAPTURE) == captures) {
            effect_apply(position, record, details->effects[i], turn_of(position));
        }
    }
    record->effect_count = (uint8_t)details->effect_count;
}

static bool has_capture(const move_details *details) {
    for (int32_t i = 0; i < details->effect_count; i++) {
        if (details->effects[i].kind == GRY_EFFECT_CAPTURE) {
            return true;
        }
    }
    return false;
}

static bool may_turn_back(const gry_position *position, gry_piece promoted, gry_piece original) {
    return types_have(&piece_spec(position, promoted)->promotion.to[gry_piece_side(original)],
                      gry_piece_type(original));
}

static void make_board_move(gry_position *position, gry_move move, const move_details *details,
                            undo_record *record) {
    const piece_tables *tables = tables_of(position);
    const gry_side us = turn_of(position);
    const gry_square from = move_from(move);
    const gry_square to = move_to(move);
    const gry_piece piece = position->board.at[from];
    const bool displaces = to != from && position->board.at[to] != GRY_EMPTY;
    const bool captures = displaces || move_takes_via(move) || has_capture(details);
    const bool stays =
        (move & MOVE_RIFLE) || (captures && piece_spec(position, piece)->captor == CAPTOR_STAYS);
    gry_piece landed = piece;
    uint8_t marks = marks_on(position, from) & LASTING_MARKS;
    if (move_type(move)) {
        landed = gry_piece_make(move_type(move), us);
        marks = (uint8_t)((marks & MARK_COUNTERS) | promotion_marks(position, piece, landed));
    }
    if (tables->movers[piece].resets_clock ||
        (landed != piece && !may_turn_back(position, landed, piece))) {
        position->state.clock = 0;
    }
    if (displaces) {
        capture_piece(position, record, to, us);
    }
    if (move_takes_via(move)) {
        capture_piece(position, record, move_via(move), us);
    }
    apply_effects(position, record, details, true);
    journal_put(position, record, from, GRY_EMPTY, 0);
    journal_put(position, record, stays ? from : to, landed, marks);
    FOR_EACH_RULE (rule, position->rules,
                   captures ? position->rules->having.after_capture & ~position->work.idle : 0) {
        rule->after_capture(position, record, piece, stays ? from : to, to);
    }
    if (!captures && tables->movers[piece].advances && !move_type(move) && !stays) {
        passant_note_move(position, from, to);
    }
}

static void change_board(gry_position *position, gry_move move, const move_details *details,
                         undo_record *record) {
    position_state *state = &position->state;
    const bool passes = details->kind == GRY_MOVE_PASS && !move_extra_piece(move);
    state->passes = passes ? (uint8_t)(state->passes + (state->passes < UINT8_MAX)) : 0;
    if (details->kind == GRY_MOVE_BOARD) {
        make_board_move(position, move, details, record);
    } else {
        apply_effects(position, record, details, true);
    }
    if (details->kind == GRY_MOVE_CASTLING) {
        castling_make(position, move, record);
    } else if (details->kind == GRY_MOVE_DROP) {
        drop_make(position, move, record);
    }
    apply_effects(position, record, details, false);
    FOR_EACH_EFFECT (rule, position, complete) {
        rule->complete(position, record, details->kind);
    }
}

/* A plugin that grants another move has not seen the check that a later clause's effect gives. */
static bool is_stopped_by_check(gry_position *position) {
    const gry_rules *rules = position->rules;
    return rules->spec.written.clause_count > 0 && rules_do(rules, PLACES_PIECES) &&
           !position->work.glancing && !position->work.trying_threat && position_in_check(position);
}

static void keep_turn(position_state *state, const undo_record *record) {
    state->turn = record->state.turn;
    state->move_number = record->state.move_number;
    state->passant = NULL;
    state->check = CHECK_UNKNOWN;
    state->edited = true;
}

static void give_turn_away(gry_position *position) {
    position_state *state = &position->state;
    state->passant = NULL;
    state->passes = 0;
    state->edited = true;
    position_set_progress(position, player_of(position), (turn_progress){0});
    pass_turn(state);
}

/* The rules that come after a move have their say, and settle who moves next. */
static void follow_move(gry_position *position, undo_record *record, const gry_move_parts *parts) {
    FOR_EACH_EFFECT (rule, position, after_move) {
        rule->after_move(rule, position, record, parts);
    }
    if (record->moves_again && !is_stopped_by_check(position)) {
        keep_turn(&position->state, record);
    }
    FOR_EACH_EFFECT (rule, position, after_turn) {
        rule->after_turn(position, (gry_side)record->state.turn);
    }
}

void position_make_in_full(gry_position *position, gry_move move, undo_record *record) {
    journal_begin(position, record, move);
    if (move == NULL_MOVE) {
        give_turn_away(position);
        return;
    }
    move_details details;
    gry_move_parts parts;
    move_find_details(position, move, &details);
    if (position->rules->having.after_move) {
        move_describe(position, move, &details, &parts);
    }
    position->state.passant = NULL;
    position->state.clock++;
    change_board(position, move, &details, record);
    pass_turn(&position->state);
    follow_move(position, record, &parts);
}

void position_follow_simple_move(gry_position *position, gry_move move, undo_record *record) {
    const gry_square to = move_to(move);
    const uint8_t captured = record->captured;
    gry_move_parts parts = gry_parts_make(GRY_MOVE_BOARD, move_from(move), to);
    memcpy(parts.reserved, &move, sizeof move);
    parts.piece = position->board.at[to];
    parts.captured = captured;
    parts.captured_on = captured ? to : GRY_NO_SQUARE;
    if (move_extra_piece(move)) {
        parts.extra_piece = move_extra_piece(move);
        parts.extra_square = move_extra_square(move);
    }
    record->move = move;
    journal_open(position, record);
    record->changes[0] = (change){(uint8_t)to, captured, captured ? CHANGE_BY_CAPTURE : 0};
    record->changes[1] = (change){(uint8_t)parts.from, (uint8_t)parts.piece, 0};
    record->change_count = 2;
    if (!captured &&
        squares_have(&tables_of(position)->movers[parts.piece].advance_from, parts.from)) {
        passant_note_move(position, parts.from, to);
    }
    FOR_EACH_EFFECT (rule, position, complete) {
        rule->complete(position, record, GRY_MOVE_BOARD);
    }
    follow_move(position, record, &parts);
}

void position_note_advance(gry_position *position, const undo_record *record) {
    if (record->captured == GRY_EMPTY) {
        passant_note_move(position, move_from(record->move), move_to(record->move));
    }
}
