/* Invents clauses of the rule language, from tests/data/rule_grammar.txt. */
#ifndef GRYPHON_TESTS_SUPPORT_GRAMMAR_H
#define GRYPHON_TESTS_SUPPORT_GRAMMAR_H

#include <stdint.h>

/* The counters that such a clause may name, as a line of a rules file. */
#define GRAMMAR_COUNTERS "counters: {mark: piece, tally: {of: side, at_most: 3}}\n"

typedef struct invented_clause {
    char yaml[1024];
} invented_clause;

invented_clause invent_clause(uint64_t *seed);
/* One or two that ask only who stands where, with a comma between. */
invented_clause invent_board_clauses(uint64_t *seed);

#endif
