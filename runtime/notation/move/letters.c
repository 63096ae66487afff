#include "notation/move/letters.h"

#include "notation/tables.h"

/* Russian is typed with Cyrillic and Latin letters that look alike, for files and "x" too. */
static const piece_letters languages[] = {
    {"de", "German", "KK QD RT BL NS", false},
    {"fr", "French", "KR QD RT BF NC", false},
    {"es", "Spanish", "KR QD RT BA NC", false},
    {"it", "Italian", "KR QD RT BA NC", false},
    {"nl", "Dutch", "KK QD RT BL NP", false},
    {"hu", "Hungarian", "KK QV RB BF NH", false},
    {"ru", "Russian",
     "K\u041A\u0440 K\u041Ap KK\u0440 KKp Q\u0424 R\u041B B\u0421 BC N\u041A NK "
     "a\u0430 c\u0441 e\u0435 x\u0445",
     true}};
static const piece_letters english = {"en", "English", NULL, false};

const piece_letters *letters_at(size_t index) {
    return index < sizeof languages / sizeof *languages ? &languages[index] : NULL;
}

const piece_letters *letters_named(const char *name) {
    const piece_letters *letters = &english;
    for (size_t i = 0;
         letters != NULL && !names_match(letters->code, name) && !names_match(letters->name, name);
         i++) {
        letters = letters_at(i);
    }
    return letters;
}

bool letters_apply(const gry_rules *rules) { return rules->notation->san_type['Q'] != GRY_NO_TYPE; }

/* Takes one of the language's letters, and gives the variant's for it; or NUL. Each begins with a
 * capital, or is not ASCII. */
static char take_letter(const piece_letters *letters, cursor *move) {
    const char first = *move->at;
    const char *word = ascii_is_upper(first) || (uint8_t)first > INT8_MAX ? letters->words : "";
    for (; *word != '\0'; word += *word == ' ') {
        size_t length = 1;
        while (word[1 + length] != ' ' && word[1 + length] != '\0') {
            length++;
        }
        if (word[1] == first && length <= left_in(move) &&
            memcmp(word + 1, move->at, length) == 0) {
            move->at += length;
            return *word;
        }
        word += length + 1;
    }
    return '\0';
}

bool letters_is_needless(const gry_rules *rules, char first) {
    const gry_piece piece = ascii_is_upper(first) ? rules->notation->fen_piece[(uint8_t)first] : 0;
    return piece != 0 && types_have(&rules->notation->unlettered, gry_piece_type(piece));
}

bool letters_may_show(const gry_rules *rules, cursor move) {
    for (; !at_end(&move); move.at++) {
        const uint8_t letter = (uint8_t)*move.at;
        if (letter > INT8_MAX || (ascii_is_upper(*move.at) && letter != 'O' &&
                                  (rules->notation->san_type[letter] == GRY_NO_TYPE ||
                                   letters_is_needless(rules, *move.at)) &&
                                  peek(&move, 1) != '@')) {
            return true;
        }
    }
    return false;
}

bool letters_show(const piece_letters *letters, const gry_rules *rules, cursor move) {
    while (!at_end(&move)) {
        const char *start = move.at;
        if (take_letter(letters, &move) == '\0') {
            move.at++;
        } else if (letters->is_cyrillic
                       ? (uint8_t)*start > INT8_MAX || (uint8_t)move.at[-1] > INT8_MAX
                       : spelling_find(rules, (cursor){start, move.at}) == NULL ||
                             (letters_is_needless(rules, *start) &&
                              ascii_is_lower(peek(&move, 0)))) {
            return true;
        }
    }
    return false;
}

bool letters_translate(const piece_letters *letters, cursor move, writer *out) {
    while (!at_end(&move)) {
        const char letter = take_letter(letters, &move);
        if (letter == '\0' && *move.at != '\0' && strchr("KQRBN", *move.at) != NULL) {
            return false;
        }
        put(out, (char)(letter != '\0' ? letter : *move.at++));
    }
    return true;
}
