#include "notation/square.h"

#include "ruleset/rules.h"

int32_t take_file(const square_names *names, cursor *text) {
    const int32_t file = file_named(names, peek(text, 0));
    text->at += file >= 0;
    return file;
}

int32_t take_rank(const square_names *names, cursor *text) {
    cursor rest = *text;
    int32_t number = 0;
    const bool padded = peek(text, 0) == '0' && ascii_is_digit(peek(text, 1));
    const int32_t rank = padded || !take_number(&rest, &number) ? -1 : rank_named(names, number);
    *text = rank < 0 ? *text : rest;
    return rank;
}

/* What a search of all the names would find, by arithmetic. */
static gry_square take_regular_square(const square_names *names, cursor *text) {
    const board_description *board = names->board;
    const int32_t file = peek(text, 0) - 'a';
    if (file < 0 || file >= board->files || !ascii_is_digit(peek(text, 1))) {
        return GRY_NO_SQUARE;
    }
    cursor rest = {text->at + 2, text->end};
    int32_t number = text->at[1] - '0';
    if (ascii_is_digit(peek(&rest, 0))) {
        rest.at--;
        take_number(&rest, &number);
    }
    const int32_t rank = number - names->lines.ranks[0];
    const bool padded = peek(text, 1) == '0' && rest.at > text->at + 2;
    if (padded || rank < 0 || rank >= board->ranks ||
        !squares_have(&board->cells, rank * board->files + file)) {
        return GRY_NO_SQUARE;
    }
    *text = rest;
    return rank * board->files + file;
}

gry_square take_square(const square_names *names, cursor *text) {
    if (names->regular) {
        return take_regular_square(names, text);
    }
    const gry_square square = square_names_match(names, text->at, left_in(text));
    text->at += square == GRY_NO_SQUARE ? 0 : strlen(square_name(names, square));
    return square;
}

gry_square take_numbered_square(const gry_rules *rules, cursor *text) {
    const topology *shape = &rules->shape;
    cursor rest = *text;
    int32_t number = 0;
    if (!take_number(&rest, &number)) {
        return GRY_NO_SQUARE;
    }
    /* "76" is "7f", where no file has two digits. */
    const bool all_digits = shape->files < 10 && rest.at - text->at == 2;
    const int32_t file = all_digits ? number / 10 : number;
    const int32_t rank = all_digits ? number % 10 - 1 : peek(&rest, 0) - 'a';
    if (file < 1 || file > shape->files || rank < 0 || rank >= shape->ranks) {
        return GRY_NO_SQUARE;
    }
    text->at = rest.at + !all_digits;
    return square_at(shape, shape->files - file, shape->ranks - 1 - rank);
}

size_t gry_square_write(const gry_rules *rules, gry_square square, char *text, size_t capacity) {
    writer out = writer_on(text, capacity);
    if (rules && square >= 0 && square < rules->shape.squares) {
        put_word(&out, square_name(rules->spec.names, square));
    }
    return out.length;
}

static gry_square whole_square(const square_names *names, const char *text) {
    cursor rest = {text, text + strlen(text)};
    const gry_square square = names ? take_square(names, &rest) : GRY_NO_SQUARE;
    return at_end(&rest) ? square : GRY_NO_SQUARE;
}

gry_square gry_square_parse(const gry_rules *rules, const char *text) {
    if (!rules || !text) {
        return GRY_NO_SQUARE;
    }
    const gry_square square = whole_square(rules->spec.names, text);
    return square == GRY_NO_SQUARE ? whole_square(rules->spec.names->brief, text) : square;
}
