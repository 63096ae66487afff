/* What clauses do after a move. */
#include "game/making/effects.h"
#include "game/conditions/analyse.h"
#include "game/conditions/choices.h"
#include "game/conditions/memory.h"
#include "game/conditions/picks.h"
#include "game/conditions/verbs.h"
#include "game/mechanisms/passant/passant.h"
#include "game/moves/capture.h"
#include "game/threats/definition.h"

typedef struct effect_run {
    rule_context at;
    undo_record *record;
    bool has_chosen; /* a move names one choice, and any later one is made for it */
    bool is_done;    /* it found something to do */
} effect_run;

/* Each change to a square counts towards the limit, and ends any en passant of the piece there. */
static bool may_change(effect_run *run, gry_square square) {
    gry_position *position = run->at.position;
    if (run->record->effect_count >= GRY_MAX_EFFECTS) {
        position_fail(position, GRY_LIMIT, "a move is past the limit of %d effects",
                      GRY_MAX_EFFECTS);
        return false;
    }
    if (position->state.passant && position->state.passant->to == square) {
        position->state.passant = NULL;
    }
    position->state.check = CHECK_UNKNOWN;
    run->record->effect_count++;
    return run->is_done = true;
}

static bool is_spared(const effect_run *run, gry_piece piece) {
    return run->at.clause->royals == ROYALS_SPARED &&
           types_have(&traits_of(run->at.position)->ever_royal, gry_piece_type(piece));
}

/* A royal that came back would make its capture no threat. */
static bool may_appear(const effect_run *run, gry_piece piece) {
    return run->at.clause->royals == ROYALS_TAKEN ||
           !types_have(&traits_of(run->at.position)->ever_royal, gry_piece_type(piece));
}

static void add_choice(choice_list *open, gry_square square, gry_piece piece) {
    if (open->count < MAX_CHOICES) {
        open->items[open->count++] = (choice){(uint8_t)square, (uint8_t)piece};
    }
}

static bool make_choice(effect_run *run, choice_list *open, choice *chosen) {
    open->record = run->record;
    open->optional = run->at.clause->optional;
    if (open->count == 0 || run->has_chosen) {
        *chosen = open->count ? open->items[0] : *chosen;
        return open->count > 0;
    }
    run->is_done = true;
    run->has_chosen = open->count > 1 || open->optional;
    return choose(run->at.position, open, chosen);
}

static void add_landings(const effect_run *run, choice_list *open, gry_square square,
                         gry_piece piece) {
    const promotion_rule *rule = &piece_spec(run->at.position, piece)->promotion;
    const gry_side side = gry_piece_side(piece);
    const bool promotes = run->at.clause->promotes && piece > GRY_WALL &&
                          !types_empty(&rule->to[side]) &&
                          squares_have(&rule->zone.of[side], square);
    if (!promotes || rule->optional) {
        add_choice(open, square, piece);
    }
    FOR_EACH_TYPE (type, promotes ? &rule->to[side] : &(type_set){{0}}) {
        if (may_appear(run, gry_piece_make(type, side))) {
            add_choice(open, square, gry_piece_make(type, side));
        }
    }
}

/* Where a piece lands among these squares, and as what. It may stay on `own`. */
static bool find_landing(effect_run *run, gry_piece piece, const square_set *squares,
                         gry_square own, choice *chosen) {
    const uint8_t *at = run->at.position->board.at;
    choice_list open;
    open.count = 0;
    FOR_EACH_MEMBER (square, squares->words, shape_of(run->at.position)->words) {
        const bool is_free =
            at[square] == GRY_EMPTY || square == own ||
            (run->at.clause->replaces && at[square] > GRY_WALL && !is_spared(run, at[square]));
        if (is_free && (run->at.clause->chooses || open.count == 0)) {
            add_landings(run, &open, square, piece);
        }
    }
    return make_choice(run, &open, chosen);
}

static void note_rebirth(effect_run *run, choice landing) {
    if (run->record->reborn == GRY_EMPTY) {
        run->record->reborn = landing.piece;
        run->record->reborn_on = landing.square;
    }
}

/* ---- Verbs that put a piece on the board ---- */

static void put_on(effect_run *run, gry_piece piece, const square_set *squares) {
    gry_position *position = run->at.position;
    choice landing = {0, 0};
    if (!find_landing(run, piece, squares, GRY_NO_SQUARE, &landing) ||
        !may_change(run, landing.square)) {
        return;
    }
    effect_apply(position, run->record, (gry_effect){GRY_EFFECT_PUT, landing.square, landing.piece},
                 run->at.side);
    if (run->at.clause->source >= PUT_VICTIM) {
        note_rebirth(run, landing);
    }
    if (position->state.rights & KING_UNMOVED << gry_piece_side(piece)) {
        effect_apply(position, run->record,
                     (gry_effect){GRY_EFFECT_GRANT_CASTLING, landing.square, 0}, run->at.side);
    }
}

static void put_piece(effect_run *run, gry_piece piece, gry_square from) {
    rule_context *at = &run->at;
    const clause *written = at->clause;
    piece = piece_to_put(at, piece);
    if (piece == GRY_EMPTY || !may_appear(run, piece)) {
        return;
    }
    at->homing = piece;
    at->homing_from = from;
    const square_set squares = pick_squares(at, at->terms->squares);
    if (written->chooses || written->source >= PUT_VICTIM) {
        put_on(run, piece, &squares);
        return;
    }
    FOR_EACH_MEMBER (square, squares.words, shape_of(at->position)->words) {
        const square_set only = squares_only(square);
        put_on(run, piece, &only);
    }
}

static void put_victims(effect_run *run) {
    const change *changes = run->record->changes;
    int32_t end = run->record->change_count;
    while (end > 0 && !(changes[end - 1].marks & CHANGE_BY_CAPTURE)) {
        end--;
    }
    for (int32_t i = 0; i < end; i++) {
        const change made = changes[i];
        if ((made.marks & CHANGE_BY_CAPTURE) && may_appear(run, made.old)) {
            run->at.victim = made.old;
            run->at.victim_square = made.place;
            put_piece(run, made.old, made.place);
        }
    }
}

static void put(effect_run *run) {
    const rule_context *at = &run->at;
    if (at->clause->source == PUT_VICTIM) {
        put_victims(run);
    } else if (at->clause->source == PUT_LAST_VICTIM) {
        const last_move last = last_move_in(at->position->rules, at->position->plugin_state);
        if (last.victim) {
            put_piece(run, last.victim, last.victim_square);
        }
    } else {
        put_piece(run, GRY_EMPTY, at->target);
    }
}

/* ---- Verbs that act on the pieces of a pick ---- */

static void move_piece(effect_run *run, gry_square from, const square_set *squares) {
    gry_position *position = run->at.position;
    const gry_piece piece = position->board.at[from];
    const uint8_t marks = marks_on(position, from) & LASTING_MARKS;
    choice landing = {0, 0};
    if (!find_landing(run, piece, squares, from, &landing) ||
        (landing.square == from && landing.piece == piece) || !may_change(run, from)) {
        return;
    }
    journal_put(position, run->record, from, GRY_EMPTY, 0);
    journal_put(position, run->record, landing.square, landing.piece, marks);
    if (from == run->at.mover && run->at.clause->verb == VERB_TELEPORT) {
        note_rebirth(run, landing);
    }
}

static void teleport(effect_run *run, gry_square square) {
    rule_context *at = &run->at;
    at->homing = at->position->board.at[square];
    at->homing_from = square;
    const square_set squares = pick_squares(at, at->terms->squares);
    move_piece(run, square, &squares);
}

/* Along the line that joins it to the first of the pick's squares that is in line with it. */
static void push(effect_run *run, gry_square square) {
    const gry_position *position = run->at.position;
    const topology *shape = shape_of(position);
    const square_set centres = pick_squares(&run->at, run->at.terms->squares);
    const line_step *way = NULL;
    FOR_EACH_SQUARE (centre, &centres) {
        way = way ? way : line_towards(shape, centre, square);
    }
    const int8_t sign = run->at.clause->verb == VERB_PUSH ? 1 : -1;
    gry_square end = square;
    for (int32_t left = run->at.clause->value; way && left > 0; left--) {
        const gry_square next = any_step(
            shape, end, (coordinates){way->by.x * sign, way->by.y * sign, way->by.z * sign}, false);
        if (next == GRY_NO_SQUARE || position->board.at[next] != GRY_EMPTY) {
            break;
        }
        end = next;
    }
    if (end != square) {
        const square_set only = squares_only(end);
        move_piece(run, square, &only);
    }
}

static int32_t counted(const clause *written, int32_t old) {
    const int32_t value = written->value + (written->verb == VERB_ADD ? old : 0);
    return value < 0 ? 0 : value > written->counter->most ? written->counter->most : value;
}

static void count_on_piece(effect_run *run, gry_square square) {
    gry_position *position = run->at.position;
    const counter_description *counter = run->at.clause->counter;
    const uint8_t old = marks_on(position, square);
    const uint8_t marks =
        marks_with_counter(counter, old, counted(run->at.clause, counter_in_marks(counter, old)));
    if (marks != old && may_change(run, square)) {
        journal_put_counters(position, run->record, square, marks);
    }
}

static void replace(effect_run *run, gry_square square, gry_piece piece) {
    gry_position *position = run->at.position;
    if (piece != position->board.at[square] && !is_spared(run, piece) && may_change(run, square)) {
        const bool is_marked =
            types_have(&traits_of(position)->marked_promoted, gry_piece_type(piece));
        const uint8_t kept = piece == GRY_EMPTY ? 0 : is_marked ? LASTING_MARKS : MARK_COUNTERS;
        journal_put(position, run->record, square, piece, marks_on(position, square) & kept);
        if (square == run->at.mover && run->at.clause->verb == VERB_CHANGE) {
            run->record->changed_to = (uint8_t)gry_piece_type(piece);
        }
    }
}

static void act_on(effect_run *run, gry_square square) {
    rule_context *at = &run->at;
    const gry_piece piece = at->position->board.at[square];
    switch (at->clause->verb) {
    case VERB_CAPTURE:
        if (may_change(run, square)) {
            capture_piece(at->position, run->record, square, at->side);
        }
        break;
    case VERB_REMOVE:
    case VERB_CONVERT:
    case VERB_CHANGE:
        replace(run, square, replacement_for(at, piece));
        break;
    case VERB_TELEPORT:
        teleport(run, square);
        break;
    case VERB_PUSH:
    case VERB_PULL:
        push(run, square);
        break;
    default:
        count_on_piece(run, square);
    }
}

static bool may_act_on(const effect_run *run, gry_square square) {
    const gry_piece piece = run->at.position->board.at[square];
    return piece > GRY_WALL && !(run->at.clause->verb <= VERB_CHANGE && is_spared(run, piece));
}

/* Lets the player choose which of the pieces is harmed, or whether any is. False if none is. */
static bool choose_among(effect_run *run, square_set *squares) {
    const clause *written = run->at.clause;
    choice_list open;
    choice chosen = {0, 0};
    open.count = 0;
    FOR_EACH_MEMBER (square, squares->words, shape_of(run->at.position)->words) {
        if (may_act_on(run, square) && (written->chooses || open.count == 0)) {
            add_choice(&open, square, run->at.position->board.at[square]);
        }
    }
    if (!make_choice(run, &open, &chosen)) {
        return false;
    }
    *squares = written->chooses ? squares_only(chosen.square) : *squares;
    return true;
}

static void act_on_pick(effect_run *run) {
    const clause *written = run->at.clause;
    const gry_position *position = run->at.position;
    const int32_t words = shape_of(position)->words;
    square_set squares = pick_squares(&run->at, run->at.terms->pieces);
    if (written->verb <= VERB_CHANGE && has_choice(written) && !choose_among(run, &squares)) {
        return;
    }
    /* Settled first, as the effect may move a piece onto an empty one of the squares. */
    uint8_t pieces[GRY_MAX_SQUARES];
    int32_t count = 0;
    FOR_EACH_MEMBER (square, squares.words, words) {
        pieces[count] = (uint8_t)square;
        count += may_act_on(run, square);
    }
    for (int32_t i = 0; i < count; i++) {
        if (position->board.at[pieces[i]] > GRY_WALL) {
            act_on(run, pieces[i]);
        }
    }
}

static void swap(effect_run *run) {
    const square_set ones = pick_squares(&run->at, run->at.terms->pieces);
    const square_set others = pick_squares(&run->at, run->at.terms->squares);
    const gry_square one = squares_first(&ones);
    const gry_square other = squares_first(&others);
    if (one != GRY_NO_SQUARE && other != GRY_NO_SQUARE && may_change(run, one) &&
        may_change(run, other)) {
        effect_apply(run->at.position, run->record, (gry_effect){GRY_EFFECT_SWAP, one, other},
                     run->at.side);
    }
}

/* ---- Verbs that change no square ---- */

static void keep_count(effect_run *run) {
    const clause *written = run->at.clause;
    const bool of_game = written->counter->scope == COUNTER_OF_GAME;
    for (gry_side side = GRY_WHITE; side <= GRY_BLACK; side++) {
        uint8_t *value = &run->at.position->plugin_state[counter_byte(written->counter, side)];
        if (of_game ? side == GRY_WHITE : sides_have(written->owner, side, run->at.side)) {
            *value = (uint8_t)counted(written, *value);
        }
    }
    run->at.position->state.check = CHECK_UNKNOWN;
}

static void allow_passant(effect_run *run) {
    rule_context *at = &run->at;
    position_state *state = &at->position->state;
    const square_set starts = pick_squares(at, at->terms->squares);
    FOR_EACH_SQUARE (start, &starts) {
        if (!state->passant && at->mover != GRY_NO_SQUARE &&
            gry_piece_side(at->piece) == at->side &&
            tables_of(at->position)->movers[at->piece].advances) {
            state->passant = passant_after(at->position, at->piece, start, at->mover);
            state->check = CHECK_UNKNOWN;
        }
    }
}

static void run_verb(effect_run *run) {
    const clause *written = run->at.clause;
    position_state *state = &run->at.position->state;
    if (written->verb == VERB_PUT) {
        put(run);
    } else if (written->verb == VERB_SWAP) {
        swap(run);
    } else if (run->at.terms->pieces) {
        act_on_pick(run);
    } else if (written->counter) {
        keep_count(run);
    } else if (written->verb == VERB_EN_PASSANT) {
        allow_passant(run);
    } else if (written->verb == VERB_FORFEIT) {
        state->rights &= (uint8_t)~written->value;
    } else if (written->value) {
        state->clock = 0;
    }
}

/* What the clause asks about the position is answered without its own effect. */
static void after_move(const game_rule *self, gry_position *position, undo_record *record,
                       const gry_move_parts *move) {
    const clause *written = self->config;
    const gry_side side = (gry_side)record->state.turn;
    effect_run run = {context_of_move(self, position, side, move), record, false, false};
    if (!binds_side(written, side) || !(written->occasions & (run.at.occasions | ON_REQUEST)) ||
        !position_descend(position)) {
        return;
    }
    context_note_made(&run.at, move);
    const rule_set idle = position->work.idle;
    position->work.idle |= self->bit;
    if (move_is_on(&run.at, written->occasions) && test_holds(&run.at, run.at.terms->condition)) {
        run_verb(&run);
        record->failed |= written->required && !run.is_done;
    }
    position->work.idle = idle;
    position_ascend(position);
}

void make_effect(game_rule *rule, const clause *written) {
    find_effect_footprint(&rule->footprint, written);
    if (written->royals == ROYALS_CHECKED) {
        rule->threatens = threatens_by_definition;
    }
    if (has_choice(written)) {
        rule->extend = choices_extend;
        rule->ignores = MOVES_ON_BOARD & ~(uint32_t)rule->footprint.follows;
        rule->explain_extra = choices_explain;
    }
    rule->after_move = after_move;
    if (written->required) {
        make_forbidding(rule, written);
    }
}
