#include "records/pgn/scan.h"

/* Fewer NULs in a row than this are the mark of UTF-16 or UTF-32, not padding. */
enum { LEAST_PADDING = 4 };

static size_t scan_padding(const char *at, const char *end) {
    const char *next = at;
    while (next < end && *next == '\0') {
        next++;
    }
    return next == end || next - at >= LEAST_PADDING ? (size_t)(next - at) : 0;
}

size_t scan_blank(const char *at, const char *end) {
    switch ((uint8_t)*at) {
    case ' ':
    case '\t':
    case '\v':
    case '\f':
    case 0x1A: /* the end of a DOS file */
    case 0xA0: /* a no-break space in Latin-1 */
        return 1;
    case 0:
        return scan_padding(at, end);
    case 0xC2:
        return at[1] == '\xA0' || at[1] == '\x85' ? 2 : 0;
    case 0xE2: /* typographic spaces, direction marks and separators */
        return at[1] == '\x80' && is_high(at[2]) &&
                       ((uint8_t)at[2] <= 0x8F ||
                        ((uint8_t)at[2] >= 0xA8 && (uint8_t)at[2] <= 0xAF))
                   ? 3
                   : 0;
    case 0xE3:
        return starts_with(at, "\u3000") ? 3 : 0;
    case 0xEF:
        return starts_with(at, "\uFEFF") ? 3 : 0;
    default:
        return 0;
    }
}

const char *skip_blanks(const char *at, const char *end) {
    for (size_t size = scan_blank(at, end); size != 0; size = scan_blank(at, end)) {
        at += size;
    }
    return at;
}

const char *skip_blanks_and_lines(const char *at, const char *end) {
    for (at = skip_blanks(at, end); is_line_end(*at); at = skip_blanks(at + 1, end)) {
    }
    return at;
}

const char *find_line_end(const char *at, const char *end) {
    for (at += strcspn(at, "\r\n"); at < end && *at == '\0'; at += strcspn(at, "\r\n")) {
        at++;
    }
    return at;
}

slice scan_word(const char *at, const char *end) {
    const char *next = at;
    /* After another high byte, 0xA0 is part of a character. */
    while (next < end && !is_line_end(*next) &&
           ((*next > ' ' && !is_high(*next)) || scan_blank(next, end) == 0 ||
            (*next == '\xA0' && next > at && is_high(next[-1])))) {
        next++;
    }
    return slice_between(at, next);
}

static const char *skip_one_of(const char *at, const char *const *choices) {
    for (; *choices != NULL; choices++) {
        if (starts_with(at, *choices)) {
            return at + strlen(*choices);
        }
    }
    return NULL;
}

/* Reads one side's score, in half points. */
static const char *scan_score(const char *at, int32_t *halves) {
    static const char *const half[] = {"1/2", "½", "\xBD", "0.5", "0,5", "1\u20442", NULL};
    const char *next = skip_one_of(at, half);
    *halves = next != NULL ? 1 : *at == '1' ? 2 : 0;
    return next != NULL ? next : *at == '0' || *at == '1' ? at + 1 : NULL;
}

static bool ends_result(char c) {
    return !ascii_is_letter(c) && !ascii_is_digit(c) && c != '-' && c != '/';
}

size_t scan_result(const char *at, gry_result *result) {
    static const char *const dashes[] = {"--", "-", ":", "‐",    "‑",    "‒",
                                         "–",  "—", "−", "\x96", "\x97", NULL};
    if (!is_high(*at) && *at != '*' && *at != '0' && *at != '1' && *at != '3') {
        return 0;
    }
    if (*at == '*') {
        *result = GRY_ONGOING;
        return ascii_is_letter(at[1]) || ascii_is_digit(at[1]) ? 0 : 1;
    }
    if ((starts_with(at, "1-0") || starts_with(at, "0-1")) && ends_result(at[3])) {
        *result = *at == '1' ? GRY_WHITE_WINS : GRY_BLACK_WINS;
        return 3;
    }
    static const char SHARED_WIN[] = "3/4-1/4"; /* as by stalemate, in some variants */
    if ((starts_with(at, SHARED_WIN) || starts_with(at, "1/4-3/4")) &&
        ends_result(at[sizeof SHARED_WIN - 1])) {
        *result = *at == '3' ? GRY_WHITE_WINS : GRY_BLACK_WINS;
        return sizeof SHARED_WIN - 1;
    }
    int32_t white = 0;
    int32_t black = 0;
    const char *first = scan_score(at, &white);
    if (first == NULL) {
        return 0;
    }
    const char *next = skip_one_of(first + (*first == ' '), dashes);
    next = next == NULL ? NULL : scan_score(next + (*next == ' '), &black);
    if (next == NULL && white == 1) {
        next = first;
        black = 1;
    }
    if (next == NULL || white + black != 2 || !ends_result(*next)) {
        return 0;
    }
    *result = white == 1 ? GRY_DRAWN : white == 2 ? GRY_WHITE_WINS : GRY_BLACK_WINS;
    return (size_t)(next - at);
}

static size_t scan_any_digit(const char *at) {
    const bool is_wide =
        starts_with(at, "\xEF\xBC") && (uint8_t)at[2] >= 0x90 && (uint8_t)at[2] <= 0x99;
    return is_wide ? strlen("１") : ascii_is_digit(*at);
}

size_t scan_wide_number(const char *at) {
    static const char *const stops[] = {"．", "、", ".", NULL};
    const char *stop = at;
    for (size_t size = 0; (size = scan_any_digit(stop)) != 0;) {
        stop += size;
    }
    const char *next =
        stop > at && (is_high(*at) || is_high(*stop)) ? skip_one_of(stop, stops) : NULL;
    /* "１２．３" is a move in WXF. */
    return next == NULL || scan_any_digit(next) != 0 ? 0 : (size_t)(next - at);
}

bool scan_first_number(const char *at) {
    if (at[0] != '1' || at[1] != '.') {
        const char *stop = *at == '1' ? at + 1 : starts_with(at, "１") ? at + strlen("１") : NULL;
        return stop != NULL && scan_any_digit(stop) == 0 && scan_wide_number(at) != 0;
    }
    const char *next = at + 2 + (at[2] == ' ');
    return *next != '.' && !starts_with(next, "…");
}

const char *scan_seat_letter(const char *at) {
    enum { MOST_DIGITS = 9 };
    const char *next = at;
    while (ascii_is_digit(*next) && next - at < MOST_DIGITS) {
        next++;
    }
    const char letter = ascii_lower(*next);
    return next > at && (letter == 'a' || letter == 'b') && next[1] == '.' ? next : NULL;
}

bool scan_misdecoded(const char *at) {
    static const char *const starts[] = {"\u455B\u6576", "\u5B45\u7665", "\uBBEF\u5BBF",
                                         "\uEFBB\uBF5B", NULL};
    return is_high(*at) && skip_one_of(at, starts) != NULL;
}

static bool follows_result(const char *from, const char *at) {
    while (at > from && (uint8_t)at[-1] <= ' ') {
        at--;
    }
    gry_result result = GRY_ONGOING;
    return at[-1] == '*' || (at - from > 3 && (scan_result(at - 3, &result) == 3));
}

/* The first place in a comment where a game seems to begin, else its brace or `end`. */
static const char *find_game_in_comment(const char *from, const char *end) {
    int32_t line_ends = 0;
    const char *at = from + 1;
    while (at < end && *at != '}') {
        const size_t blank = scan_blank(at, end);
        if (is_line_end(*at) || blank != 0) {
            line_ends += is_line_end(*at);
            at = blank != 0 ? at + blank : skip_line_end(at);
            continue;
        }
        if (scan_opens_tag(at) && (line_ends > 0 || follows_result(from, at))) {
            break;
        }
        if (line_ends > 0 && scan_first_number(at) && (line_ends > 1 || follows_result(from, at))) {
            break;
        }
        line_ends = 0;
        at++;
    }
    return at;
}

/* A comment may quote a game. What tells that from a comment left open is the next brace: if it
 * opens, or is in a tag's value, it is a later game's. */
const char *scan_comment(const char *at, const char *end, bool *needs_more) {
    const char *stop = at + strcspn(at, "}\"\r\n");
    if (*stop == '}') {
        return stop + 1;
    }
    const char *game = find_game_in_comment(at, end);
    const char *next = game;
    while (next < end && *next != '{' && *next != '}' && next - at <= GRY_MAX_COMMENT_BYTES) {
        pgn_tag tag;
        next = is_line_end(next[-1]) && scan_opens_tag(next) ? scan_tag(next, end, &tag) : next + 1;
    }
    *needs_more |= end - next < 2 * LOOKAHEAD;
    return *next == '}' ? next + 1 : game;
}
