/* The short cut by which plain SAN is read, here so that a replay can inline it. */
#ifndef GRYPHON_NOTATION_MOVE_PLAIN_H
#define GRYPHON_NOTATION_MOVE_PLAIN_H

#include "game/generator/written_moves.h"
#include "game/validity/setup.h"
#include "notation/tables.h"

#include <string.h>

/* The characters of plain SAN, in one variant and dialect. */
typedef struct plain_alphabet {
    const topology *shape;
    const uint8_t *types;
    uint32_t files;
    uint32_t first_digit, digits; /* none if "+" promotes, or squares have other names */
    const notation_description *notation;
} plain_alphabet;

static inline plain_alphabet plain_alphabet_of(const gry_rules *rules,
                                               const dialect_description *dialect) {
    const int32_t first_rank = (uint8_t)dialect->names->lines.ranks[0];
    const int32_t most = dialect->plus_promotes || !dialect->names->regular ? 0 : 10 - first_rank;
    return (plain_alphabet){&rules->shape,
                            rules->notation->san_type,
                            (uint32_t)rules->shape.files,
                            (uint32_t)('0' + first_rank),
                            (uint32_t)(rules->shape.ranks < most ? rules->shape.ranks : most),
                            rules->spec.notation};
}

/* The file or rank that a character names, or NULL. */
static inline const square_set *line_named(const plain_alphabet *san, uint32_t name) {
    if (name - 'a' < san->files) {
        return &san->shape->file_squares[name - 'a'];
    }
    const uint32_t rank = name - san->first_digit;
    return rank < san->digits ? &san->shape->rank_squares[rank] : NULL;
}

static inline bool read_plain_castling(const plain_alphabet *san, const char *word, size_t length,
                                       written_move *written) {
    const bool is_long = length == 5 && memcmp(word, "O-O-O", 5) == 0;
    *written = (written_move){.among = &san->shape->everywhere,
                              .form = WRITTEN_CASTLING,
                              .to = is_long ? QUEENSIDE : KINGSIDE};
    return san->digits > 0 && !san->notation->castles_by_length &&
           (is_long || (length == 3 && memcmp(word, "O-O", 3) == 0));
}

/* Nearly all of an archive is "e4", "Nf3", "exd5", "Rad1+" and "O-O". This reads those from the
 * end, and returns false for anything else. Which of them comes next cannot be predicted, so they
 * are told apart by arithmetic rather than by branches. */
static inline bool read_plain(const plain_alphabet *san, const char *word, size_t length,
                              written_move *written) {
    const uint8_t *text = (const uint8_t *)word;
    if (length < 2) {
        return false;
    }
    const bool checks = text[length - 1] == '+';
    const size_t square = length - checks - 2;
    if (square > 3) {
        return false;
    }
    const uint32_t file = text[square] - (uint32_t)'a';
    const uint32_t rank = text[square + 1] - san->first_digit;
    const uint8_t type = san->types[text[0]];
    if (file >= san->files || rank >= san->digits || type == GRY_NO_TYPE) {
        return read_plain_castling(san, word, length, written);
    }
    const bool captures = text[square - (square > 0)] == 'x';
    /* A piece's letter lies below "a", and so names the entry for every file. */
    const uint32_t first = text[0] - (uint32_t)'a';
    *written = (written_move){
        .among = &san->shape->file_squares[first < GRY_MAX_FILES ? first : GRY_MAX_FILES],
        .type = type,
        .to = (uint8_t)square_at(san->shape, (int32_t)file, (int32_t)rank),
        .captures = captures,
        .checks = checks};
    if (square - captures < 2) {
        return true;
    }
    written->has_rival = true;
    written->among = line_named(san, text[1]);
    return square - captures == 2 && text[0] < 'a' && written->among != NULL;
}

#endif
