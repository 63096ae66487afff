/* Gating: a piece in hand enters on the square that an unmoved piece of the first rank leaves. */
#include "game/mechanisms/drops/drops.h"
#include "game/moves/alone.h"
#include "game/moves/unpack.h"

static void read_gating(reader *in) {
    hand_rules *hands = &in->spec->hands;
    const node *section = node_get(in->root, "hands");
    const node *gating = node_get(section, "gating");
    const node *forced = node_get(section, "must_gate");
    hands->gating = reader_flag(in, gating, false);
    hands->gating_forced = reader_flag(in, forced, false);
    const bool is_off = !hands->gating && !reader_misspells(in, section, "gating");
    if (is_off && hands->gating_forced) {
        reader_needless(in, forced, gating, "without 'gating: true'");
    }
    for (gry_type type = 1; type <= in->spec->type_count; type++) {
        const node *gate = node_get(read_piece_entry(in, type), "gate");
        in->spec->pieces[type].gate = reader_region(in, gate, region_all());
        if (is_off) {
            reader_needless(in, gate, gating, "without 'hands: {gating: true}'");
        }
    }
}

static bool applies(MAYBE_UNUSED const game_rule *self, gry_position *position) {
    return !types_empty(&position->held[turn_of(position)]);
}

/* Where pieces are also dropped, one is gated only where it could be dropped. */
static void add_gatings(gry_position *position, gry_move_list *list, gry_move move,
                        gry_square gate) {
    const gry_side us = turn_of(position);
    FOR_EACH_TYPE (type, &position->held[us]) {
        const gry_piece piece = gry_piece_make(type, us);
        if (squares_have(position->rules->spec.hands.drops
                             ? &tables_of(position)->movers[piece].drop_zone
                             : &piece_spec(position, piece)->confined.of[us],
                         gate) &&
            squares_have(&piece_spec(position, piece)->gate.of[us], gate)) {
            list_add(position, list, move_with_extra(move, gate, piece));
        }
    }
}

/* Of the squares that a move of any form begins on, those that it leaves empty. */
static square_set squares_left(gry_position *position, gry_move move) {
    const gry_move_kind kind = move_kind(position, move);
    if (kind == GRY_MOVE_DROP || kind == GRY_MOVE_PASS) {
        return (square_set){{0}};
    }
    square_set left = squares_only(move_from(move));
    squares_add(&left, kind == GRY_MOVE_CASTLING ? move_via(move) : move_from(move));
    const square_set empty = move_leaves_empty(position, move);
    return squares_common(&left, &empty);
}

static bool is_gated_later(const gry_move_list *list, size_t first_gating, gry_move move) {
    for (size_t i = first_gating; i < list->count; i++) {
        if (list->moves[i] != move && move_without_extra(list->moves[i]) == move) {
            return true;
        }
    }
    return false;
}

static void add_all_gatings(gry_position *position, gry_move_list *list, size_t first) {
    const topology *shape = shape_of(position);
    const square_set gates = squares_common(
        &position->unmoved, &shape->rank_squares[rank_for(shape, turn_of(position), 0)]);
    for (size_t i = first, end = list->count; i < end; i++) {
        const gry_move move = list->moves[i];
        if (move_form_of(move) == FORM_DROP ||
            (!squares_have(&gates, move_from(move)) && move_form_of(move) != FORM_CASTLING)) {
            continue;
        }
        if (move_only_travels(position, move)) {
            add_gatings(position, list, move, move_from(move));
            continue;
        }
        const square_set left = squares_left(position, move);
        const square_set open = squares_common(&left, &gates);
        FOR_EACH_SQUARE (gate, &open) {
            add_gatings(position, list, move, gate);
        }
    }
}

static bool extend(gry_position *position, MAYBE_UNUSED gry_move wanted, gry_move_list *list,
                   size_t first) {
    const size_t first_gating = list->count;
    add_all_gatings(position, list, first);
    if (position->rules->spec.hands.gating_forced) {
        KEEP_MOVES(list, first, move, !is_gated_later(list, first_gating, move));
    }
    return false;
}

static bool leaves_for_first_time(const explanation *ex, gry_square square) {
    gry_position *position = ex->position;
    gry_move_parts parts;
    move_unpack(position, ex->move, &parts);
    if ((square != parts.from && !(parts.kind == GRY_MOVE_CASTLING && square == parts.via)) ||
        !squares_have(&position->unmoved, square) ||
        rank_for(shape_of(position), turn_of(position), shape_of(position)->rank_of[square]) != 0) {
        return false;
    }
    const square_set empty = move_leaves_empty(position, ex->move);
    return squares_have(&empty, square);
}

static gry_code explain_entry(explanation *ex, gry_piece piece, gry_square square) {
    const gry_position *position = ex->position;
    const gry_side us = turn_of(position);
    const piece_description *spec = piece_spec(position, piece);
    if (position->hand[piece] == 0) {
        return REFUSE(ex, GRY_DROP, "%s has no %s in hand", side_name(us), spec->name);
    }
    if (!leaves_for_first_time(ex, square)) {
        return REFUSE(ex, GRY_DROP,
                      "the %s cannot enter on %s: a piece must be leaving it for the first time",
                      spec->name, say_square(position, square).text);
    }
    if (!squares_have(&spec->gate.of[us], square)) {
        return REFUSE(ex, GRY_DROP, "the %s cannot enter on %s, which is not its gate", spec->name,
                      say_square(position, square).text);
    }
    ex->move = move_with_extra(ex->move, square, piece);
    if (position->rules->spec.hands.drops) {
        return drop_explain_zone(ex, piece, square);
    }
    return squares_have(&spec->confined.of[us], square)
               ? GRY_OK
               : REFUSE(ex, GRY_DROP, "the %s may not be put on %s", spec->name,
                        say_square(position, square).text);
}

static gry_code explain_no_entry(explanation *ex) {
    const gry_position *position = ex->position;
    const gry_square left[] = {move_from(ex->move), move_via(ex->move)};
    FOR_EACH_TYPE (type, &position->held[turn_of(position)]) {
        const gry_piece piece = gry_piece_make(type, turn_of(position));
        for (size_t i = 0; i < (ex->asked->kind == GRY_MOVE_CASTLING ? 2U : 1U); i++) {
            explanation trial = *ex;
            trial.error = NULL;
            if (explain_entry(&trial, piece, left[i]) == GRY_OK) {
                return REFUSE(ex, GRY_DROP, "the %s must enter on %s with this move, as /%s",
                              piece_spec(position, piece)->name, say_square(position, left[i]).text,
                              piece_spec(position, piece)->letter);
            }
        }
    }
    return GRY_OK;
}

static gry_code explain_extra(explanation *ex) {
    const gry_move_parts *asked = ex->asked;
    if (asked->extra_piece <= GRY_WALL) {
        return ex->position->rules->spec.hands.gating_forced ? explain_no_entry(ex) : GRY_OK;
    }
    const gry_type type = gry_piece_type(asked->extra_piece);
    return explain_entry(ex, gry_piece_make(type, turn_of(ex->position)), asked->extra_square);
}

/* Forgets which of a side's pieces are unmoved, where that served only a gating that can no longer
 * happen, so that positions which play alike repeat. `record` may be NULL. */
static void close_idle_gates(gry_position *position, undo_record *record, gry_side side) {
    const topology *shape = shape_of(position);
    const game_traits *traits = traits_of(position);
    const bool open = !types_empty(&position->held[side]) || position->rules->spec.hands.captures;
    const square_set pieces = board_side(&position->board, side);
    const square_set unmoved = squares_common(&pieces, &position->unmoved);
    const uint8_t rights = position->state.rights;
    FOR_EACH_SQUARE (square, &unmoved) {
        const gry_piece piece = position->board.at[square];
        if (!types_have(&traits->first_movers, gry_piece_type(piece)) &&
            !(open && shape->rank_of[square] == rank_for(shape, side, 0))) {
            journal_put(position, record, square, piece,
                        marks_on(position, square) & LASTING_MARKS);
        }
    }
    position->state.rights = rights;
}

static gry_code set_up(MAYBE_UNUSED const game_rule *self, gry_position *position,
                       MAYBE_UNUSED const setup *wanted, MAYBE_UNUSED gry_error *error) {
    close_idle_gates(position, NULL, GRY_WHITE);
    close_idle_gates(position, NULL, GRY_BLACK);
    return GRY_OK;
}

static void complete(gry_position *position, undo_record *record, gry_move_kind kind) {
    const gry_piece piece = move_extra_piece(record->move);
    if (piece > GRY_WALL) {
        journal_hand(position, record, piece, -1);
        journal_put(position, record, move_extra_square(record->move), piece, 0);
    }
    if (piece > GRY_WALL || kind == GRY_MOVE_DROP) {
        close_idle_gates(position, record, turn_of(position));
    }
}

static void describe_play(MAYBE_UNUSED const game_rule *self, words *out) {
    say_sentence(out,
                 "When a back-rank piece first moves, a piece in hand %s enter on the "
                 "square that it leaves",
                 out->variant->hands.gating_forced ? "must" : "may");
}

static void describe_piece(words *out, gry_type type) {
    const region *gate = &out->variant->pieces[type].gate;
    if (!covers_board(out->variant, gate)) {
        say_begin(out, "Enters from the hand only on ");
        say_region(out, gate);
        say_end(out);
    }
}

static void install(gry_rules *rules) {
    const footprint touches = {ADDS_PIECES, .extends = MOVES_ON_BOARD | MOVES_CASTLINGS,
                               .brings = types_all()};
    if (rules->spec.hands.gating) {
        rules->traits.tracks_moved = types_all();
        rules_add(rules,
                  (game_rule){"hands", "gating", .footprint = touches, .set_up = set_up,
                              .applies = applies, .extend = extend, .explain_extra = explain_extra,
                              .complete = complete, .describe_piece = describe_piece,
                              .describe_play = describe_play});
    }
}

const mechanism gating_mechanism = {NULL, WORDS("gate"), true, read_gating, install};
