#include "referee/replay.h"

#include "base/array.h"
#include "game/endings/outcome.h"
#include "game/legal/find.h"
#include "game/mechanisms/link.h"
#include "game/state/move.h"
#include "notation/move/lexicon.h"
#include "notation/move/run.h"
#include "referee/line.h"
#include "referee/runs.h"

enum { MOST_FORKS = 64, RUNS_BEFORE_LEXICON = 4 };

void replay_release(replay *play) {
    link_release(&play->link);
    gry_position_free(play->error_position);
    free(play->moves);
    free(play->lexicon);
    free(play->implied);
}

static bool is_trouble(gry_code code) { return code >= GRY_BAD_RULES; }

static bool is_null_move(slice text) {
    return slice_is(text, "--") || slice_is(text, "Z0") || slice_is(text, "0000") ||
           slice_is(text, "@@@@") || slice_is(text, "—") || slice_is(text, "––") ||
           slice_is(text, "null") || slice_is(text, "パス");
}

static void warn_if_ended(replay *play, record_span move) {
    gry_outcome outcome = {0};
    if (game_has_ended_with_a_move(play->game) &&
        gry_game_outcome(play->game, &outcome, NULL) == GRY_OK && outcome.result != GRY_ONGOING &&
        outcome.finality == GRY_AUTOMATIC) {
        play->ended = true;
        diagnostics_warn(&play->diagnostics, GRY_GAME_OVER, move,
                         "play goes on after the game ended by %s", outcome.termination);
    }
}

static gry_code refuse_move(replay *play, size_t item, record_span move, gry_square piece,
                            const gry_error *error) {
    const gry_code code = error->code;
    if (!is_trouble(code) && !play->diagnostics.failed) {
        diagnostics_fail(&play->diagnostics, code, move, "%s", error->message);
        play->first_fault = item;
        play->error_square = piece;
        position_assign(play->error_position, play->game->position);
    }
    return code;
}

/* The other legal drop that is spelt as this one is, or 0. */
static gry_move find_twin(const replay *play, gry_move drop) {
    const piece_description *pieces = play->rules->spec.pieces;
    const gry_move_list *drops =
        position_find_drops(play->game->position, GRY_NO_TYPE, move_to(drop));
    for (size_t i = 0; i < drops->count; i++) {
        const gry_type type = move_type(drops->moves[i]);
        if (type != move_type(drop) &&
            strcmp(pieces[type].san[0], pieces[move_type(drop)].san[0]) == 0) {
            return drops->moves[i];
        }
    }
    return 0;
}

/* Lets pass a null move in a variation, and a drop of twins, which only later moves can settle. */
static bool read_leniently(replay *play, const gry_error *error, record_span move,
                           move_reading *reading) {
    if (play->depth > 0 && error->code < GRY_LIMIT && is_null_move(move.text)) {
        *reading = (move_reading){.move = NULL_MOVE, .marks = MARK_NOT_SAN};
        return true;
    }
    const bool forks = error->code == GRY_AMBIGUOUS && move_form_of(reading->move) == FORM_DROP &&
                       play->forks < MOST_FORKS;
    const gry_move twin = forks ? find_twin(play, reading->move) : 0;
    if (twin == 0) {
        return false;
    }
    const bool second = (play->options.twins >> play->forks & 1) != 0;
    play->forks += !play->diagnostics.failed;
    *reading = (move_reading){.move = second ? twin : reading->move, .marks = MARK_NOT_SAN};
    diagnostics_warn(&play->diagnostics, GRY_AMBIGUOUS, move, "%s; it is read as the %s",
                     error->message, gry_type_name(play->rules, move_type(reading->move)));
    return true;
}

/* Reads the move at `item` together with a bracket that touches it, if that holds only an effect of
 * it, as in Circe's `Rxe8(Ng8)`. Any other bracket is a variation. */
static bool read_with_note(replay *play, size_t item, move_reading *reading) {
    const gry_item *items = play->parsed->items + item;
    if (item + 3 >= play->parsed->item_count || items[1].kind != GRY_ITEM_OPEN ||
        items[2].kind != GRY_ITEM_MOVE || items[3].kind != GRY_ITEM_CLOSE ||
        items[0].text + items[0].length != items[1].text ||
        !rules_do(play->rules, PLACES_PIECES | CHOOSES)) {
        return false;
    }
    const char *end = items[3].text + items[3].length;
    record_span whole = {
        {items[0].text, (size_t)(end - items[0].text) + (*end == '+' || *end == '#')}, 0};
    return play->parsed->format->read_move(play->game, whole.text, play->options.dialect, reading,
                                           NULL) == GRY_OK;
}

/* Kept out of line for its large frame. The reading is the run's last capture. */
__attribute__((noinline)) static gry_code read_run(replay *play, size_t item, move_reading *reading,
                                                   gry_error *error) {
    const gry_item *text = &play->parsed->items[item];
    capture_run run;
    const gry_code code = run_read(play->game->position, text->text, text->length,
                                   play->options.dialect, &run, error);
    if (code != GRY_OK) {
        return code;
    }
    implied_capture *implied = array_reserve(play->implied, &play->implied_capacity,
                                             play->implied_count + run.count, sizeof *implied);
    if (implied == NULL) {
        return error_no_memory(error);
    }
    play->implied = implied;
    for (size_t i = 0; i + 1 < run.count; i++) {
        implied[play->implied_count++] = (implied_capture){item, run.moves[i]};
    }
    *reading = (move_reading){run.moves[run.count - 1], MARK_NOT_SAN, GRY_NO_SQUARE, false};
    return GRY_OK;
}

static gry_code read_item(replay *play, slice text, move_reading *reading, gry_error *error) {
    const piece_letters *letters = play->options.letters;
    char usual[GRY_MOVE_CAPACITY];
    if (letters != NULL && text.length < sizeof usual) {
        const cursor written = {text.text, text.text + text.length};
        writer out = writer_on(usual, sizeof usual);
        if (!letters_translate(letters, written, &out)) {
            return error_set(error, GRY_SYNTAX, "'%s' is not a move in %s",
                             excerpt_of(written).text, letters->name);
        }
        text = (slice){usual, out.length};
    }
    const record_format *format = play->parsed->format;
    const size_t dialect = play->options.dialect;
    const gry_code code =
        format->read_move(play->game, text, dialect, reading, play->options.terse ? NULL : error);
    if (code == GRY_OK || !play->options.terse) {
        return code;
    }
    return code == GRY_AMBIGUOUS || code >= GRY_LIMIT
               ? format->read_move(play->game, text, dialect, reading, error)
               : error_set(error, GRY_SYNTAX, "the move is not legal");
}

static gry_code judge_move(replay *play, size_t *next, gry_error *error) {
    const size_t item = *next;
    const gry_item *text = &play->parsed->items[item];
    const record_span move = {{text->text, text->length}, (uint32_t)line_length(play) + 1};
    move_reading reading = {.piece = GRY_NO_SQUARE};
    line_turn_to_board(play, item);
    if (play->linked && linked_check_turn(play, item, error) != GRY_OK) {
        return refuse_move(play, item, move, GRY_NO_SQUARE, error);
    }
    const bool is_noted = move.ply <= GRY_MAX_GAME_PLIES && read_with_note(play, item, &reading);
    gry_code code =
        is_noted ? GRY_OK
        : move.ply <= GRY_MAX_GAME_PLIES
            ? read_item(play, move.text, &reading, error)
            : error_set(error, GRY_LIMIT, "the game is longer than %d plies", GRY_MAX_GAME_PLIES);
    code = code == GRY_OK ? code : read_run(play, item, &reading, error);
    if (code != GRY_OK && !read_leniently(play, error, move, &reading)) {
        return refuse_move(play, item, move, reading.piece, error);
    }
    if (play->depth == 0 && !play->ended && game_may_be_adjudicated(play->game)) {
        warn_if_ended(play, move);
    }
    play->moves[item] = reading.move;
    play->depends_on_dialect |= !reading.in_any_dialect;
    if (is_noted) {
        play->moves[item + 1] = VARIATION_LEFT_OUT;
        *next = item_find_close(play->parsed, item + 1);
    }
    if (line_play_item(play, item, error) != GRY_OK) {
        *next = item;
        return refuse_move(play, item, move, GRY_NO_SQUARE, error);
    }
    if (play->linked && link_must_wait(play->game->position)) { /* sites mark this + or # */
        reading.marks = (reading.marks & ~(uint32_t)(MARK_CHECK | MARK_MATE)) | MARK_NOT_SAN;
    }
    if (reading.marks != MARK_NOT_SAN &&
        (reading.marks != 0 || gry_position_in_check(play->game->position))) {
        play->has_needless_letter |= (reading.marks & MARK_NEEDLESS_LETTER) != 0;
        marks_check(&play->diagnostics, play->game->position, reading.marks, move,
                    item_is_answered(play->parsed, *next));
    }
    return GRY_OK;
}

/* Judges the item, and moves `*item` on to the last one that this settles. A bad move ends only its
 * own variation, so that the main line is still counted. */
static gry_code judge_item(replay *play, size_t *item, gry_error *error) {
    const uint8_t kind = play->parsed->items[*item].kind;
    gry_code code = GRY_OK;
    if (kind == GRY_ITEM_MOVE) {
        code = judge_move(play, item, error);
        if (code == GRY_OK || is_trouble(code) || play->depth == 0) {
            return code;
        }
        play->moves[play->branches[play->depth - 1].open] = VARIATION_BROKEN;
        play->moves[*item] = 0;
        *item = item_find_close(play->parsed, *item);
        code = line_leave_variation(play, error);
    } else if (kind == GRY_ITEM_OPEN && play->options.mainline) {
        play->moves[*item] = VARIATION_LEFT_OUT;
        *item = item_find_close(play->parsed, *item);
    } else if (kind == GRY_ITEM_OPEN) {
        play->moves[*item] = VARIATION_LEGAL;
        line_enter_variation(play, *item);
    } else if (kind == GRY_ITEM_CLOSE) {
        code = line_leave_variation(play, error);
    }
    return code;
}

static gry_code prepare(replay *play, const parsed_game *game, const gry_rules *rules,
                        gry_error *error) {
    if (play->rules != rules) {
        link_release(&play->link);
        gry_position_free(play->error_position);
        free(play->lexicon);
        play->lexicon = NULL;
        play->runs = 0;
        play->game = play->link.games[GRY_BOARD_A] = gry_game_new(rules, NULL, error);
        play->error_position = play->game == NULL ? NULL : position_create(rules, error);
        play->rules = play->error_position == NULL ? NULL : rules;
        if (play->rules == NULL) {
            return error->code;
        }
    }
    /* An archive of many variants is spared the memory. */
    if (++play->runs == RUNS_BEFORE_LEXICON && !(play->lexicon = calloc(1, sizeof(lexicon)))) {
        return error_no_memory(error);
    }
    gry_move *moves =
        array_reserve(play->moves, &play->move_capacity, game->item_count, sizeof *moves);
    if (moves == NULL) {
        return error_no_memory(error);
    }
    play->moves = moves;
    play->last = NO_ITEM;
    play->depth = play->reached = play->first_fault = play->implied_count = 0;
    play->error_square = GRY_NO_SQUARE;
    diagnostics_clear(&play->diagnostics);
    return GRY_OK;
}

static gry_code set_start(replay *play, gry_error *error) {
    const parsed_game *game = play->parsed;
    gry_code code = GRY_OK;
    if (play->linked) {
        code = linked_set_start(play, error);
    } else if (game->known[TAG_START].text == NULL) {
        position_assign(play->game->position, play->game->position->rules->start);
    } else {
        code = game->format->read_start(game, play->game->position, &play->diagnostics, error);
    }
    play->started = code == GRY_OK;
    if (play->started) {
        game_restart(play->game);
    }
    return is_trouble(code) ? code : GRY_OK;
}

gry_code replay_run(replay *play, const parsed_game *game, const gry_rules *rules,
                    replay_options way, gry_error *error) {
    play->options = way;
    play->parsed = game;
    play->forks = 0;
    play->depends_on_dialect = false;
    play->linked = game->format->read_board_start != NULL;
    play->ended = play->has_needless_letter = false;
    gry_code code = prepare(play, game, rules, error);
    code = code == GRY_OK ? set_start(play, error) : code;
    if (code == GRY_OK && play->started) {
        move_run run;
        run.next = run.count = 0;
        size_t item = runs_play(play, &run, 0);
        play->first_fault = game->item_count;
        while (item < game->item_count && (code = judge_item(play, &item, error)) == GRY_OK) {
            item = runs_play(play, &run, item + 1);
        }
        play->reached = item;
        code = is_trouble(code) ? code : gry_position_status(play->game->position, error);
    }
    if (play->linked) {
        play->game = play->link.games[GRY_BOARD_A];
        linked_name_boards(play);
    }
    if (code != GRY_OK) {
        play->rules = NULL; /* the position is spoilt, so the next game gets another */
    }
    return code;
}
