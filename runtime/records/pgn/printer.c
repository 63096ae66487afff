#include "records/pgn/printer.h"

#include "base/utf8.h"
#include "game/state/position.h"
#include "notation/move/parts.h"
#include "records/format.h"
#include "ruleset/rules.h"

#include <stdio.h>

enum { LINE_WIDTH = 79 };

static void send(pgn_printer *out, const char *text, size_t length) {
    out->failed = out->failed || (length > 0 && !out->write(out->context, text, length));
}

static void flush(pgn_printer *out) {
    send(out, out->line, out->held);
    out->held = 0;
}

static inline void put(pgn_printer *out, slice text) {
    if (text.length > sizeof out->line - out->held) {
        flush(out);
        send(out, text.text, text.length);
    } else {
        memcpy(out->line + out->held, text.text, text.length);
        out->held += text.length;
    }
    out->column += text.length;
}

/* Users' text, on one line, with nothing in it that a terminal would obey. */
static void put_clean(pgn_printer *out, slice text, bool quoted) {
    const char *run = text.text;
    const char *end = text.text + text.length;
    for (const char *at = run; at < end;) {
        if (*at > '"' && *at < '\x7F' && *at != '\\') {
            at++;
            continue;
        }
        uint32_t character = 0;
        const size_t size = utf8_decode(at, (size_t)(end - at), &character);
        const char *next = at + (size == 0 ? 1 : size);
        if (size == 0 || utf8_is_control(character)) {
            put(out, slice_between(run, at));
            put(out, slice_of(*at == '\t' || is_line_end(*at) ? " " : "\uFFFD"));
            run = next;
        } else if (quoted && (*at == '"' || *at == '\\')) {
            put(out, slice_between(run, at));
            put(out, slice_of("\\"));
            run = at;
        }
        at = next;
    }
    put(out, slice_between(run, end));
}

void print_line_end(pgn_printer *out) {
    put(out, slice_of("\n"));
    flush(out);
    out->column = 0;
}

void print_tag(pgn_printer *out, const char *name, const char *value) {
    put(out, slice_of(ascii_is_letter(*name) ? "[" : "[Tag"));
    for (const char *at = name, *run = name;; at++) {
        if (!ascii_is_letter(*at) && !ascii_is_digit(*at)) {
            put(out, slice_between(run, at));
            if (*at == '\0') {
                break;
            }
            put(out, slice_of("_"));
            run = at + 1;
        }
    }
    put(out, slice_of(" \""));
    put_clean(out, slice_of(value), true);
    put(out, slice_of("\"]"));
    print_line_end(out);
}

static inline void make_way(pgn_printer *out, size_t width, bool may_break) {
    if (out->column > 0 && !out->joined) {
        if (may_break && out->column + 1 + width > LINE_WIDTH) {
            print_line_end(out);
        } else {
            put(out, slice_of(" "));
        }
    }
    out->joined = false;
}

static inline void print_slice(pgn_printer *out, slice word) {
    make_way(out, word.length, true);
    put(out, word);
}

void print_word(pgn_printer *out, const char *word) { print_slice(out, slice_of(word)); }

static bool is_space(char c) { return c == ' ' || c == '\t' || is_line_end(c); }

/* A command such as `[%clk 0:05:00]` is kept on one line. */
static slice next_comment_word(const char *at, const char *end) {
    while (at < end && is_space(*at)) {
        at++;
    }
    const char *next = at;
    const bool command = end - at > 2 && starts_with(at, "[%");
    while (command && next < end && *next != ']') {
        next++;
    }
    while (next < end && !is_space(*next)) {
        next++;
    }
    return slice_between(at, next);
}

/* No line of a comment begins with what a reader may take for a tag or an escape, and one that
 * holds a brace follows a semicolon. */
static void print_comment(pgn_printer *out, slice text) {
    const char *end = text.text + text.length;
    slice word = next_comment_word(text.text, end);
    if (memchr(text.text, '}', text.length) != NULL ||
        memchr(text.text, '{', text.length) != NULL) {
        print_word(out, ";");
        put_clean(out, text, false);
        print_line_end(out);
        return;
    }
    make_way(out, word.length + 2, true);
    put(out, slice_of("{"));
    for (out->joined = true; word.length > 0;
         word = next_comment_word(word.text + word.length, end)) {
        make_way(out, word.length + 1, *word.text != '[' && *word.text != '%');
        put_clean(out, word, false);
    }
    put(out, slice_of("}"));
    out->joined = false;
}

/* Joins a later part of a turn to the move before it, if that can be done. */
static bool print_later_part(pgn_printer *out, const gry_position *position, const char *text) {
    const char *joint = "";
    const char *rest = *out->last != '\0' ? parts_join(position, out->last, text, &joint) : NULL;
    const bool joins = rest != NULL && out->column + 1 + strlen(rest) <= LINE_WIDTH;
    if (joins) {
        put(out, slice_of(joint));
        put(out, slice_of(rest));
    }
    snprintf(out->last, sizeof out->last, "%.*s", GRY_MOVE_CAPACITY - 1, text);
    return joins;
}

/* "12. " or "12... ". Returns its length. */
static size_t spell_number(char *word, int32_t number, bool white) {
    size_t digits = 1;
    for (int32_t rest = number; rest >= 10; rest /= 10) {
        digits++;
    }
    for (size_t i = digits; i-- > 0; number /= 10) {
        word[i] = (char)('0' + number % 10);
    }
    memcpy(word + digits, white ? ".   " : "... ", sizeof "... ");
    return digits + (white ? 2 : 4);
}

/* White's turn has one number however many moves it holds, for a second "1." begins a game. */
static void print_move(pgn_printer *out, const gry_item *item, gry_position *position,
                       gry_move move) {
    char word[GRY_MOVE_CAPACITY + 16];
    const bool white = player_of(position) == GRY_WHITE;
    const int32_t number = gry_position_move_number(position);
    int32_t *last_number = &out->numbered[out->depth > 0];
    const bool numbered = white ? *last_number != number : !out->follows_move;
    *last_number = white ? number : *last_number;
    const size_t length = numbered ? spell_number(word, number, white) : 0;
    out->follows_move = true;
    if (item->glyph == TEXT_IS_STANDARD && out->notation == GRY_NOTATION_SAN) {
        memcpy(word + length, item->text, item->length);
        print_slice(out, (slice){word, length + item->length});
        return;
    }
    if (item->kind == GRY_ITEM_NULL_MOVE) {
        memcpy(word + length, "--", sizeof "--");
    } else {
        gry_move_write(position, move, out->notation, word + length, GRY_MOVE_CAPACITY);
    }
    const bool has_parts = gry_position_rules(position)->spec.turns.enabled &&
                           out->notation == GRY_NOTATION_SAN && item->kind == GRY_ITEM_MOVE;
    if (!has_parts || !print_later_part(out, position, word + length)) {
        print_word(out, word);
    }
}

static void print_bracket(pgn_printer *out, bool opens) {
    enum { USUAL_OPENING = sizeof "(12... Nbxd7+" };
    out->joined |= !opens && out->column < LINE_WIDTH;
    make_way(out, opens ? USUAL_OPENING : 1, true);
    put(out, slice_of(opens ? "(" : ")"));
    out->joined = opens;
    out->depth = opens ? out->depth + 1 : out->depth - 1;
    out->numbered[1] = 0;
    out->follows_move = false;
}

gry_code print_item(void *context, const gry_item *item, gry_position *position, gry_move move) {
    pgn_printer *out = context;
    char glyph[8];
    if (item->kind != GRY_ITEM_MOVE) {
        *out->last = '\0';
    }
    switch ((gry_item_kind)item->kind) {
    case GRY_ITEM_MOVE:
    case GRY_ITEM_NULL_MOVE:
        print_move(out, item, position, move);
        break;
    case GRY_ITEM_GLYPH:
        snprintf(glyph, sizeof glyph, "$%u", item->glyph);
        print_word(out, glyph);
        break;
    case GRY_ITEM_COMMENT:
        print_comment(out, (slice){item->text, item->length});
        out->follows_move = false;
        break;
    case GRY_ITEM_OPEN:
    case GRY_ITEM_CLOSE:
        print_bracket(out, item->kind == GRY_ITEM_OPEN);
        break;
    case GRY_ITEM_UNPLAYED: /* not in the walk of a writer */
        break;
    }
    return out->failed ? GRY_IO : GRY_OK;
}
