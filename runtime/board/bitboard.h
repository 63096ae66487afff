/* Bitboards of BOARD_WORDS words. This is the only code that knows the width: all that is built on
 * it is written once, with & | ^ ~ and these functions. */
#ifndef GRYPHON_BOARD_BITBOARD_H
#define GRYPHON_BOARD_BITBOARD_H

#include "base/sets.h"

#include <string.h>

/* Under a sanitizer, the inlined generator takes minutes to compile. */
#if defined(__OPTIMIZE_SIZE__) || defined(GRYPHON_SANITIZED)
#define ALWAYS_INLINE static inline
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif
#ifdef __wasm__
#define INLINE_FOR_SPEED static __attribute__((noinline, unused))
#else
#define INLINE_FOR_SPEED ALWAYS_INLINE
#endif
#define NEVER_INLINE static __attribute__((noinline))

#if BOARD_WORDS == 1
typedef uint64_t bitboard;
#else
typedef uint64_t bitboard __attribute__((vector_size(8 * BOARD_WORDS)));
#endif

#define NO_BITS ((bitboard){0})
#define ALL_BITS (~NO_BITS)

/* The bitboard at `index` in an array of them. */
ALWAYS_INLINE bitboard bits_at(const uint64_t *array, int32_t index) {
    bitboard bits;
    memcpy(&bits, array + (size_t)index * BOARD_WORDS, sizeof bits);
    return bits;
}

/* Whether it holds the square. Only one word is read. */
ALWAYS_INLINE bool entry_has(const uint64_t *array, int32_t index, gry_square square) {
    return array[(size_t)index * BOARD_WORDS + (BOARD_WORDS == 1 ? 0 : (size_t)square >> 6)] >>
               (square & 63) &
           1;
}

ALWAYS_INLINE bitboard bits_of(const square_set *set) { return bits_at(set->words, 0); }

/* All its words are stored at once, as a load that is wider than the store before it stalls. */
ALWAYS_INLINE void bits_toggle(square_set *set, bitboard bits) {
    bits ^= bits_of(set);
    memcpy(set->words, &bits, sizeof bits);
}

ALWAYS_INLINE square_set bits_to_set(bitboard bits) {
    square_set set = {{0}};
    memcpy(set.words, &bits, sizeof bits);
    return set;
}

#if BOARD_WORDS == 1

ALWAYS_INLINE uint64_t bits_word(bitboard bits, int32_t index) { return index == 0 ? bits : 0; }
ALWAYS_INLINE bool bits_any(bitboard bits) { return bits != 0; }
ALWAYS_INLINE bitboard bits_only(gry_square square) { return bit_in_word(square); }
ALWAYS_INLINE gry_square bits_first(bitboard bits) { return __builtin_ctzll(bits); }

/* The squares from the highest of `lower` to the lowest of `upper`, which all lie above it. An
 * empty set leaves its end open. One subtraction borrows through just those. */
ALWAYS_INLINE bitboard bits_enclosed(bitboard lower, bitboard upper) {
    return upper ^ (upper - ((uint64_t)1 << 63 >> __builtin_clzll(lower | 1)));
}

/* By fewer than 64 squares, up or down. No square may leave the board, so one word can rotate. */
ALWAYS_INLINE bitboard bits_shift(bitboard bits, int32_t squares) {
    return bits << (squares & 63) | bits >> (-squares & 63);
}

#else

#ifdef __AVX2__
#include <immintrin.h>
#endif

ALWAYS_INLINE uint64_t bits_word(bitboard bits, int32_t index) { return bits[index]; }

/* A bit for each word that is not zero. */
ALWAYS_INLINE uint32_t bits_words_in_use(bitboard bits) {
#if defined(__AVX2__) && BOARD_WORDS == 4
    return 15 ^ (uint32_t)_mm256_movemask_pd((__m256d)(bits == NO_BITS));
#elif defined(__AVX2__)
    return 3 ^ (uint32_t)_mm_movemask_pd((__m128d)(bits == NO_BITS));
#else
    uint32_t in_use = 0;
#pragma GCC unroll 4
    for (int32_t word = 0; word < BOARD_WORDS; word++) {
        in_use |= (uint32_t)(bits[word] != 0) << word;
    }
    return in_use;
#endif
}

ALWAYS_INLINE bool bits_any(bitboard bits) {
#if defined(__AVX2__) && BOARD_WORDS == 4
    return !_mm256_testz_si256((__m256i)bits, (__m256i)bits);
#elif defined(__AVX2__)
    return !_mm_testz_si128((__m128i)bits, (__m128i)bits);
#elif BOARD_WORDS == 4
    return (bits[0] | bits[1] | bits[2] | bits[3]) != 0;
#else
    return (bits[0] | bits[1]) != 0;
#endif
}

ALWAYS_INLINE bitboard bits_words_before(int32_t word) {
    static const uint64_t window[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return bits_at(window + 4 - word, 0);
}

ALWAYS_INLINE bitboard bits_in_word(uint64_t value, int32_t word) {
    static const uint64_t window[7] = {0, 0, 0, UINT64_MAX};
    return bits_at(window + 3 - word, 0) & value;
}

ALWAYS_INLINE bitboard bits_only(gry_square square) {
    return bits_in_word(bit_in_word(square), square >> 6);
}

ALWAYS_INLINE gry_square bits_first(bitboard bits) {
    const int32_t word = __builtin_ctz(bits_words_in_use(bits));
    return word * 64 + __builtin_ctzll(bits[word]);
}

/* Whole words moved up or down by one, with zeros coming in. */
#if BOARD_WORDS == 4
#define WORDS_UP(bits) ((bitboard){0, (bits)[0], (bits)[1], (bits)[2]})
#define WORDS_DOWN(bits) ((bitboard){(bits)[1], (bits)[2], (bits)[3], 0})
#else
#define WORDS_UP(bits) ((bitboard){0, (bits)[0]})
#define WORDS_DOWN(bits) ((bitboard){(bits)[1], 0})
#endif

/* The squares up to and with the lowest of `bits`; all of them if there is none. Subtracting 1
 * borrows through the empty words at the bottom, and from the first that is not. */
ALWAYS_INLINE bitboard bits_through_first(bitboard bits) {
#if BOARD_WORDS == 2
    return (bits ^ (bits - 1)) & (bitboard)(WORDS_UP(bits) == NO_BITS);
#else
    const int32_t word = __builtin_ctz(bits_words_in_use(bits) | 1U << (BOARD_WORDS - 1));
    return (bits ^ (bits - 1)) & bits_words_before(word + 1);
#endif
}

/* The squares from the highest of `bits` on; all of them if there is none. */
ALWAYS_INLINE bitboard bits_from_last(bitboard bits) {
#if BOARD_WORDS == 2
    const bitboard tops = {(uint64_t)__builtin_clzll(bits[0] | 1),
                           (uint64_t)__builtin_clzll(bits[1] | 1)};
    return ALL_BITS << (tops ^ 63) & (bitboard)(WORDS_DOWN(bits) == NO_BITS);
#else
    const int32_t word = 31 - __builtin_clz(bits_words_in_use(bits) | 1);
    const uint64_t top = UINT64_MAX << (63 - __builtin_clzll(bits[word] | 1));
    return ~bits_words_before(word + 1) | bits_in_word(top, word);
#endif
}

ALWAYS_INLINE bitboard bits_enclosed(bitboard lower, bitboard upper) {
    return bits_from_last(lower) & bits_through_first(upper);
}

ALWAYS_INLINE bitboard bits_shift(bitboard bits, int32_t squares) {
    if (squares > 0) {
        return bits << squares | WORDS_UP(bits) >> (64 - squares);
    }
    return bits >> -squares | WORDS_DOWN(bits) << (64 + squares);
}

#endif

ALWAYS_INLINE bool bits_have(bitboard bits, gry_square square) {
    return bits_any(bits & bits_only(square));
}

ALWAYS_INLINE uint64_t bits_count(bitboard bits) {
    int32_t count = 0;
#pragma GCC unroll 4
    for (int32_t word = 0; word < BOARD_WORDS; word++) {
        count += __builtin_popcountll(bits_word(bits, word));
    }
    return (uint64_t)count;
}

ALWAYS_INLINE bool bits_several(bitboard bits) { return bits_count(bits) > 1; }

/* What is left of a set that is being gone through, a word at a time. */
typedef struct bit_cursor {
    bitboard bits;
    uint64_t rest;
    int32_t word;
    gry_square square;
} bit_cursor;

ALWAYS_INLINE bool bit_cursor_advance(bit_cursor *cursor) {
    while (!cursor->rest) {
        if (BOARD_WORDS == 1 || ++cursor->word == BOARD_WORDS) {
            return false;
        }
        cursor->rest = bits_word(cursor->bits, BOARD_WORDS == 2 ? 1 : cursor->word);
    }
    cursor->square = cursor->word * 64 + __builtin_ctzll(cursor->rest);
    cursor->rest &= cursor->rest - 1;
    return true;
}

ALWAYS_INLINE bit_cursor bit_cursor_over(bitboard bits) {
    return (bit_cursor){bits, bits_word(bits, 0), 0, 0};
}

/* Runs the next statement with `each.square` on every square of `set`, which is read once. */
#define FOR_EACH_BIT(each, set)                                                                    \
    for (bit_cursor each = bit_cursor_over(set); bit_cursor_advance(&(each));)

#endif
