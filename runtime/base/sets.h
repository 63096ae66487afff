/* Sets of squares and of piece types, at the largest size: for descriptions and other code that
 * is not written once for each width. Plain values. */
#ifndef GRYPHON_BASE_SETS_H
#define GRYPHON_BASE_SETS_H

#include "gryphon/plugin.h"

enum { SQUARE_WORDS = GRY_MAX_SQUARES / 64, TYPE_WORDS = 2, PIECE_LIMIT = 2 * (GRY_MAX_TYPES + 1) };

typedef struct square_set {
    uint64_t words[SQUARE_WORDS];
} square_set;

typedef struct type_set {
    uint64_t words[TYPE_WORDS];
} type_set;

static inline uint64_t bit_in_word(int32_t index) { return (uint64_t)1 << (index & 63); }
static inline bool words_have(const uint64_t *words, int32_t index) {
    return (words[index >> 6] >> (index & 63)) & 1;
}
static inline void words_add(uint64_t *words, int32_t index) {
    words[index >> 6] |= bit_in_word(index);
}
static inline void words_remove(uint64_t *words, int32_t index) {
    words[index >> 6] &= ~bit_in_word(index);
}

/* The first member from `start` on, or -1. */
static inline int32_t words_next(const uint64_t *words, int32_t count, int32_t start) {
    uint64_t mask = ~(uint64_t)0 << (start & 63);
    for (int32_t i = start >> 6; i < count; i++, mask = ~(uint64_t)0) {
        if (words[i] & mask) {
            return i * 64 + __builtin_ctzll(words[i] & mask);
        }
    }
    return -1;
}

/* Sums of ever wider fields. Compilers know this for a population count, and where the processor
 * may lack the instruction it beats the call that the builtin becomes. */
static inline int32_t word_count(uint64_t word) {
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int32_t)(word * UINT64_C(0x0101010101010101) >> 56);
}

static inline int32_t words_count(const uint64_t *words, int32_t count) {
    int32_t members = 0;
    for (int32_t i = 0; i < count; i++) {
        members += words[i] ? word_count(words[i]) : 0;
    }
    return members;
}

#define FOR_EACH_MEMBER(member, words, count)                                                      \
    for (int32_t member = words_next(words, count, 0); (member) >= 0;                              \
         (member) = words_next(words, count, (member) + 1))
#define FOR_EACH_SQUARE(square, set) FOR_EACH_MEMBER (square, (set)->words, SQUARE_WORDS)
#define FOR_EACH_TYPE(type, set) FOR_EACH_MEMBER (type, (set)->words, TYPE_WORDS)

static inline bool squares_have(const square_set *set, gry_square square) {
    return words_have(set->words, square);
}
static inline void squares_add(square_set *set, gry_square square) {
    words_add(set->words, square);
}
static inline void squares_remove(square_set *set, gry_square square) {
    words_remove(set->words, square);
}
static inline bool squares_empty(const square_set *set) {
    return (set->words[0] | set->words[1] | set->words[2] | set->words[3]) == 0;
}
static inline square_set squares_all(void) {
    return (square_set){{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};
}

static inline square_set squares_union(const square_set *a, const square_set *b) {
    return (square_set){{a->words[0] | b->words[0], a->words[1] | b->words[1],
                         a->words[2] | b->words[2], a->words[3] | b->words[3]}};
}
static inline square_set squares_common(const square_set *a, const square_set *b) {
    return (square_set){{a->words[0] & b->words[0], a->words[1] & b->words[1],
                         a->words[2] & b->words[2], a->words[3] & b->words[3]}};
}
static inline square_set squares_without(const square_set *a, const square_set *b) {
    return (square_set){{a->words[0] & ~b->words[0], a->words[1] & ~b->words[1],
                         a->words[2] & ~b->words[2], a->words[3] & ~b->words[3]}};
}
static inline bool squares_meet(const square_set *a, const square_set *b) {
    const square_set common = squares_common(a, b);
    return !squares_empty(&common);
}
static inline square_set squares_only(gry_square square) {
    square_set set = {{0}};
    squares_add(&set, square);
    return set;
}
/* GRY_NO_SQUARE if the set is empty. */
static inline gry_square squares_first(const square_set *set) {
    return words_next(set->words, SQUARE_WORDS, 0);
}
static inline int32_t squares_count(const square_set *set) {
    return words_count(set->words, SQUARE_WORDS);
}

static inline bool types_have(const type_set *set, gry_type type) {
    return words_have(set->words, type);
}
static inline void types_add(type_set *set, gry_type type) { words_add(set->words, type); }
static inline void types_remove(type_set *set, gry_type type) { words_remove(set->words, type); }
static inline bool types_empty(const type_set *set) { return (set->words[0] | set->words[1]) == 0; }
static inline type_set types_union(const type_set *a, const type_set *b) {
    return (type_set){{a->words[0] | b->words[0], a->words[1] | b->words[1]}};
}

static inline bool types_meet(const type_set *a, const type_set *b) {
    return ((a->words[0] & b->words[0]) | (a->words[1] & b->words[1])) != 0;
}
/* Whether each of the first `count` types that is in `some` is in `all` too. */
static inline bool types_within(const type_set *some, const type_set *all, gry_type count) {
    const type_set outside = {{some->words[0] & ~all->words[0], some->words[1] & ~all->words[1]}};
    const gry_type first = words_next(outside.words, TYPE_WORDS, 1);
    return first < 0 || first > count;
}
/* Every type that there could be, which leaves out GRY_NO_TYPE. */
static inline type_set types_all(void) { return (type_set){{UINT64_MAX - 1, UINT64_MAX}}; }

static inline bool types_are_all(const type_set *types) {
    return ((types->words[0] | 1) & types->words[1]) == UINT64_MAX;
}

/* Squares that may differ by side. */
typedef struct region {
    square_set of[2];
} region;

static inline region region_all(void) { return (region){{squares_all(), squares_all()}}; }

static inline gry_type types_first(const type_set *types) {
    return types_empty(types) ? GRY_NO_TYPE : words_next(types->words, TYPE_WORDS, 0);
}

/* The only member, or GRY_NO_TYPE. */
static inline gry_type types_sole(const type_set *types) {
    return words_count(types->words, TYPE_WORDS) == 1 ? types_first(types) : GRY_NO_TYPE;
}

#endif
