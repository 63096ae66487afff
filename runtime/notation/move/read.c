#include "notation/move/read.h"

#include "base/sides.h"
#include "notation/move/letters.h"
#include "notation/move/named.h"
#include "notation/move/plain.h"
#include "notation/move/query.h"

size_t dialect_count(const gry_rules *rules) { return rules->spec.notation->dialect_count; }

const char *dialect_name(const gry_rules *rules, size_t dialect) {
    return rules->spec.notation->dialects[dialect].name;
}

/* The first thing in the text that looks like a square but is not on the board; or empty. */
static cursor missing_square(const square_names *names, cursor text) {
    for (; !at_end(&text); text.at++) {
        cursor rest = text;
        if (take_square(names, &rest) != GRY_NO_SQUARE ||
            (names->brief && take_square(names->brief, &rest) != GRY_NO_SQUARE)) {
            text.at = rest.at - 1;
        } else if (ascii_is_lower(*text.at) && *text.at != 'x' && ascii_is_digit(peek(&text, 1))) {
            int32_t rank = 0;
            rest.at++;
            take_number(&rest, &rank);
            return (cursor){text.at, rest.at};
        }
    }
    return text;
}

static gry_code refuse_text(gry_position *position, cursor text, const dialect_description *dialect,
                            gry_error *error) {
    const gry_rules *rules = position->rules;
    const excerpt quoted = excerpt_of(text);
    query_list none = {.count = 0};
    const gry_code as_wxf =
        variant_reads(rules, READS_WXF) ? scan_wxf(position, text, &none) : GRY_SYNTAX;
    if (as_wxf != GRY_SYNTAX) {
        return error_set(error, as_wxf == GRY_OK ? GRY_WRONG_SHAPE : as_wxf,
                         "%s has no piece that could make the move %s",
                         side_name(turn_of(position)), quoted.text);
    }
    const bool has_letter = ascii_is_upper(peek(&text, 0));
    const cursor square = missing_square(dialect->names, text);
    if (!at_end(&square) && left_in(&square) <= 3) {
        return error_set(error, GRY_SYNTAX, "'%s' is not a move: the board has no square %s",
                         quoted.text, excerpt_of(square).text);
    }
    if (has_letter && ascii_is_digit(text.end[-1]) && left_in(&text) > 2 &&
        ascii_is_lower(text.at[1]) && !spelling_find(rules, (cursor){text.at, text.at + 1}) &&
        !spelling_find(rules, (cursor){text.at, text.at + 2})) {
        return error_set(error, GRY_SYNTAX, "'%s' is not a move: %s has no piece %c", quoted.text,
                         rules->spec.name, *text.at);
    }
    return error_set(error, GRY_SYNTAX, "'%s' is not a move", quoted.text);
}

static gry_code refuse_ambiguity(gry_position *position, cursor text, const match_result *match,
                                 const dialect_description *dialect, gry_error *error) {
    char names[2][GRY_MOVE_CAPACITY];
    for (size_t i = 0; i < 2; i++) {
        move_write(position, match->moves[i], GRY_NOTATION_SAN, dialect, names[i], sizeof names[i]);
    }
    return error_set(error, GRY_AMBIGUOUS, "%s could be %s or %s%s", excerpt_of(text).text,
                     names[0], names[1], match->count > 2 ? ", among others" : "");
}

static bool takes_nothing(gry_position *position, gry_move move) {
    gry_move_parts parts;
    gry_move_unpack(position, move, &parts);
    return parts.captured == GRY_EMPTY;
}

/* Kept out of line, as its large frame would slow every plain move. */
__attribute__((noinline)) static gry_code read_in_full(gry_position *position, cursor text,
                                                       const dialect_description *dialect,
                                                       move_reading *reading, gry_error *error) {
    query_list queries;
    queries.count = 0;
    if (left_in(&text) < GRY_MOVE_CAPACITY) {
        scan_move(position, text, dialect, &queries);
    }
    const match_result match = match_queries(position, &queries, NULL);
    *reading = (move_reading){match.moves[0], 0, GRY_NO_SQUARE, false};
    if (position_failed(position)) {
        return gry_position_status(position, error);
    }
    if (match.count == 1) {
        const bool false_capture = match.query->captures && takes_nothing(position, reading->move);
        reading->marks =
            match.query->marks | (match.needless_origin ? MARK_NEEDLESS_ORIGIN : 0U) |
            (false_capture ? MARK_FALSE_CAPTURE : 0U) |
            (letters_is_needless(position->rules, *text.at) ? MARK_NEEDLESS_LETTER : 0U);
        reading->in_any_dialect = match.query->is_numbered;
        return GRY_OK;
    }
    if (match.count > 1) {
        return refuse_ambiguity(position, text, &match, dialect, error);
    }
    if (error == NULL) {
        return GRY_SYNTAX;
    }
    if (queries.count == 0) {
        return refuse_text(position, text, dialect, error);
    }
    position->work.names = dialect->names;
    const gry_code code = refuse_queries(position, &queries, &reading->piece, error);
    position->work.names = NULL;
    return position_failed(position) ? gry_position_status(position, error) : code;
}

/* A name that is also the usual spelling of a legal move stays that move's. */
static gry_code read_usual_or_named(gry_position *position, cursor text,
                                    const dialect_description *dialect, move_reading *reading,
                                    gry_error *error) {
    const gry_code code = read_in_full(position, text, dialect, reading, error);
    if (code == GRY_OK || position_failed(position)) {
        return code;
    }
    uint32_t marks = 0;
    for (; !at_end(&text) && strchr("+#!?", text.end[-1]); text.end--) {
        marks |= text.end[-1] == '+' ? MARK_CHECK : text.end[-1] == '#' ? MARK_MATE : 0U;
    }
    const gry_move named = named_move_find(position, text.at, left_in(&text));
    if (named) {
        *reading = (move_reading){named, marks, GRY_NO_SQUARE, false};
    }
    return position_failed(position) ? gry_position_status(position, error) : named ? GRY_OK : code;
}

gry_code move_read(gry_position *position, const char *text, size_t length, size_t dialect,
                   move_reading *reading, gry_error *error) {
    const dialect_description *spoken = &position->rules->spec.notation->dialects[dialect];
    const plain_alphabet san = plain_alphabet_of(position->rules, spoken);
    written_move written;
    if (read_plain(&san, text, length, &written) &&
        written_move_find(position, &written, &reading->move)) {
        reading->marks = written.checks ? MARK_CHECK : 0U;
        return GRY_OK;
    }
    return (position->rules->having.spell ? read_usual_or_named : read_in_full)(
        position, (cursor){text, text + length}, spoken, reading, error);
}

static bool claims_check_falsely(gry_position *position, const move_reading *reading) {
    if (!(reading->marks & MARK_CHECK)) {
        return false;
    }
    gry_undo undo;
    gry_position_make(position, reading->move, &undo);
    const bool checks = gry_position_in_check(position);
    gry_position_undo(position, &undo);
    return !checks;
}

/* Weighs the first dialect's verdict on a text against the legal move that another reads. */
static gry_code weigh_dialect(gry_position *position, cursor text, gry_code code, size_t dialect,
                              move_reading *reading, gry_error *error) {
    const gry_rules *rules = position->rules;
    move_reading other;
    if (move_read(position, text.at, left_in(&text), dialect, &other, NULL) != GRY_OK) {
        return code;
    }
    if (code == GRY_SYNTAX) {
        *reading = other;
        return GRY_OK;
    }
    if (code == GRY_OK) {
        const match_result both = {.count = 2, .moves = {reading->move, other.move}};
        const bool in_doubt = other.move != reading->move && !(other.marks & MARK_CHECK);
        return in_doubt
                   ? refuse_ambiguity(position, text, &both, rules->spec.notation->dialects, error)
                   : GRY_OK;
    }
    char usual[GRY_MOVE_CAPACITY];
    gry_move_write(position, other.move, GRY_NOTATION_SAN, usual, sizeof usual);
    const gry_error first = *error;
    error_set(error, code, "%s (%s's %s is written %s here)", first.message,
              dialect_name(rules, dialect), excerpt_of(text).text, usual);
    return code;
}

/* One move gives no way to tell dialects apart, so it is read in the first. Another is taken only
 * for a text that the first cannot read at all, and is otherwise merely pointed out. */
gry_code gry_move_parse(gry_position *position, const char *text, gry_move *move,
                        gry_error *error) {
    cursor word = {text, text + strlen(text)};
    take_spaces(&word);
    while (!at_end(&word) && (uint8_t)word.end[-1] <= ' ') {
        word.end--;
    }
    gry_error unwanted; /* without one, the code would not say why */
    error = error ? error : &unwanted;
    move_reading reading;
    gry_code code = move_read(position, word.at, left_in(&word), 0, &reading, error);
    for (size_t other = 1; other < dialect_count(position->rules); other++) {
        if (code != GRY_OK || claims_check_falsely(position, &reading)) {
            code = weigh_dialect(position, word, code, other, &reading, error);
        }
    }
    if (code == GRY_OK && move) {
        *move = reading.move;
    }
    return code;
}
