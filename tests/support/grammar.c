#include "support/grammar.h"

#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_CHOICE = 5 };

typedef struct expansion {
    const char *grammar;
    uint64_t *seed;
    invented_clause made;
    size_t length;
} expansion;

/* What follows the "=" on one of the word's lines. */
static const char *choose_line(const expansion *work, const char *word, size_t length, int depth) {
    const char *chosen = NULL;
    uint64_t seen = 0;
    for (const char *line = work->grammar; *line; line += strcspn(line, "\n") + 1) {
        if (strncmp(line, word, length) == 0 && strncmp(line + length, " =", 2) == 0 &&
            (++seen == 1 || (depth < DEEPEST_CHOICE && test_random(work->seed) % seen == 0))) {
            chosen = line + length + 2;
        }
    }
    if (!chosen) {
        ck_abort_msg("the grammar has no <%.*s>", (int)length, word);
        return "\n";
    }
    return chosen + (*chosen == ' ');
}

static void expand(expansion *work, const char *text, int depth) {
    for (; *text != '\n'; text++) {
        if (*text == '<') {
            const size_t length = strcspn(text + 1, ">");
            expand(work, choose_line(work, text + 1, length, depth), depth + 1);
            text += length + 1;
        } else if (work->length + 1 < sizeof work->made.yaml) {
            work->made.yaml[work->length++] = *text;
        }
    }
}

static invented_clause invent(const char *text, uint64_t *seed) {
    char *grammar = test_read_file(test_data_path("rule_grammar.txt").text, NULL);
    expansion work = {.grammar = grammar, .seed = seed};
    expand(&work, text, 0);
    free(grammar);
    return work.made;
}

invented_clause invent_clause(uint64_t *seed) { return invent("<clause>\n", seed); }

invented_clause invent_board_clauses(uint64_t *seed) { return invent("<board clauses>\n", seed); }
