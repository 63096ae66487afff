/* Move text: numbers, words, brackets and the result. */
#include "base/utf8.h"
#include "records/pgn/pgn.h"
#include "ruleset/rules.h"

enum { LAST_GLYPH = 255, LONGEST_WORD = 2 * GRY_MOVE_CAPACITY };

/* The size of the bracketed letters in `e8(Q)` or `(Ln)e4`, or 0. */
static size_t scan_bracketed_piece(const char *at) {
    size_t size = 1;
    while (ascii_is_letter(at[size]) && size <= 3) {
        size++;
    }
    return *at == '(' && size > 1 && at[size] == ')' ? size + 1 : 0;
}

/* At a bracket: its size in `Qxf7(Pf7):2`, or 0. No variation is followed by such a number. */
static size_t scan_numbered_note(const char *at) {
    size_t size = 1;
    while (size < GRY_MOVE_CAPACITY && (ascii_is_letter(at[size]) || ascii_is_digit(at[size]) ||
                                        at[size] == '-' || at[size] == '+')) {
        size++;
    }
    return size > 1 && starts_with(at + size, "):") && ascii_is_digit(at[size + 2]) ? size + 1 : 0;
}

/* A word far longer than any move is taken in parts, so that no text is looked at many times. */
static const char *find_word_end(const char *at, const char *end) {
    for (const char *word = at; at < end;) {
        size_t piece = scan_bracketed_piece(at);
        if (piece == 0 && *at == '(') {
            piece = scan_numbered_note(at);
        }
        if (piece == 0 && !utf8_is_continuation(*at) &&
            (at - word > LONGEST_WORD || strchr("{}()[];$\r\n", *at) != NULL ||
             scan_blank(at, end) != 0)) {
            break;
        }
        at += piece == 0 ? 1 : piece;
    }
    return at;
}

static const char *read_numbered_glyph(parsed_game *game, const char *at) {
    const char *next = at + 1;
    uint32_t number = 0;
    for (; ascii_is_digit(*next) && number <= LAST_GLYPH; next++) {
        number = number * 10 + (uint32_t)(*next - '0');
    }
    if (next == at + 1 || number > LAST_GLYPH) {
        return pgn_refuse(game, at, "a \"$\" must be followed by a number from 0 to 255");
    }
    return parsed_game_add(game, GRY_ITEM_GLYPH, slice_between(at, next), (uint8_t)number) ? next
                                                                                           : NULL;
}

/* Some programs leave `[%clk 0:05]` and `[#]` outside braces. */
static const char *read_bare_command(parsed_game *game, const char *at) {
    const char *close = at + 1 + strcspn(at + 1, "[]{}()\r\n");
    if ((at[1] != '%' && at[1] != '#') || *close != ']') {
        return pgn_refuse(game, at, "a \"[\" among the moves begins no tag");
    }
    return parsed_game_add(game, GRY_ITEM_COMMENT, slice_between(at, close + 1), 0) ? close + 1
                                                                                    : NULL;
}

/* A game that both sides forfeited ends in "0-0", which only its Result tag tells from castling. */
static size_t scan_odd_result(const parsed_game *game, const char *at) {
    const slice said = game->known[TAG_RESULT];
    const bool last = said.length > 0 && said.length <= LONGEST_WORD && game->depth == 0 &&
                      !ascii_is_letter(*at) && (size_t)(game->end - at) >= said.length &&
                      memcmp(at, said.text, said.length) == 0 &&
                      skip_blanks_and_lines(at + said.length, game->end) == game->end;
    return last ? said.length : 0;
}

static const char *read_other(parsed_game *game, const char *at) {
    gry_result result = GRY_ONGOING;
    size_t size = scan_result(at, &result);
    size = size == 0 ? scan_odd_result(game, at) : size;
    if (size != 0 && game->depth == 0) {
        game->ending = (result_claim){at, result};
    }
    size = size == 0 ? scan_blank(at, game->end) : size;
    if (size != 0) {
        return at + size;
    }
    const char *next = find_word_end(at, game->end);
    return pgn_refuses_nul(game, next) ? NULL : pgn_parse_word(game, slice_between(at, next));
}

static bool begins_line(const parsed_game *game, const char *at) {
    while (at > game->text && (at[-1] == ' ' || at[-1] == '\t')) {
        at--;
    }
    return at == game->text || is_line_end(at[-1]);
}

static const char *read_symbol(parsed_game *game, const char *at) {
    switch (*at) {
    case '{':
    case ';':
        return pgn_parse_comment(game, at);
    case '(':
        if (scan_bracketed_piece(at) != 0) {
            return read_other(game, at);
        }
        return parsed_game_open_variation(game, (slice){at, 1}) ? at + 1 : NULL;
    case ')':
        if (game->depth == 0) {
            return pgn_refuse(game, at, "this \")\" closes no variation");
        }
        return parsed_game_close_variation(game, (slice){at, 1}) ? at + 1 : NULL;
    case '$':
        return read_numbered_glyph(game, at);
    case '[':
        return read_bare_command(game, at);
    case '%':
        return begins_line(game, at) ? find_line_end(at, game->end) : read_other(game, at);
    case '}':
        return pgn_refuse(game, at, "this \"}\" closes no comment");
    case ']':
        return pgn_refuse(game, at, "this \"]\" closes no tag");
    case '.':
        return at + 1;
    default:
        return read_other(game, at);
    }
}

/* Passes a move number, if `at` holds one with its dots. */
static const char *skip_number(const char *at) {
    const char *next = at;
    while (ascii_is_digit(*next)) {
        next++;
    }
    if (next == at || *next != '.' || *at == '0') {
        return at;
    }
    while (*next == '.') {
        next++;
    }
    return next + (*next == ' ');
}

static bool is_usi_square(const char *at) {
    return at[0] >= '1' && at[0] <= '9' && ascii_is_lower(at[1]);
}

/* The length of "7g7f", "3d3c+" or "P*8g"; or 0. */
static size_t scan_usi(const char *at) {
    const bool fits =
        (is_usi_square(at) || (ascii_is_upper(at[0]) && at[1] == '*')) && is_usi_square(at + 2);
    return fits ? 4 + (at[4] == '+') : 0;
}

/* The length of a move such as "Nbd7+" that a comment follows; or 0. */
static size_t scan_commented_move(const char *at) {
    size_t size = 1;
    while (size < GRY_MOVE_CAPACITY && (ascii_is_letter(at[size]) || ascii_is_digit(at[size]))) {
        size++;
    }
    const bool is_ranked = ascii_is_digit(at[size - 1]);
    size += at[size] == '+';
    return is_ranked && at[size] != '\0' && at[size + 1] == '{' ? size : 0;
}

/* Reads a word of that length as the general reader would, but sooner. */
static const char *read_known_word(parsed_game *game, const char *at, size_t length) {
    if (length == 0 || (at[length] != ' ' && !is_line_end(at[length]))) {
        return at;
    }
    return parsed_game_add(game, GRY_ITEM_MOVE, (slice){at, length}, 0) ? at + length + 1 : NULL;
}

/* Returns `at` if the text there is for the general reader. Where moves have comments, as sites
 * add clocks, they are too few together to be read in blocks. */
static const char *read_quickly(parsed_game *game, const char *at) {
    if (!ascii_is_letter(*at) || at[1] == '*') {
        const size_t usi = scan_usi(at);
        return usi > 0 ? read_known_word(game, at, usi) : skip_number(at);
    }
    const bool follows_comment =
        game->item_count > 0 && game->items[game->item_count - 1].kind == GRY_ITEM_COMMENT;
    const char *next = follows_comment ? read_known_word(game, at, scan_commented_move(at)) : at;
    return next == at ? pgn_parse_plain(game, at) : next;
}

const char *pgn_parse_moves(parsed_game *game, const char *at) {
    /* Where captures continue, a word that looks plain may be several moves. */
    const bool may_be_plain = game->rules == NULL || !game->rules->spec.turns.captures_continue;
    while (at != NULL && at < game->end && game->ending.at == NULL) {
        if (*at == ' ' || is_line_end(*at)) {
            at++;
            continue;
        }
        const char *next = may_be_plain ? read_quickly(game, at) : skip_number(at);
        at = next != at ? next : read_symbol(game, at);
    }
    return at;
}
