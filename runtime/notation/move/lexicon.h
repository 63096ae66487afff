/* Remembers what texts say. An archive spells its moves with few words, so most are scanned once.
 * A lexicon serves one variant and one thread, and starts zeroed. */
#ifndef GRYPHON_NOTATION_MOVE_LEXICON_H
#define GRYPHON_NOTATION_MOVE_LEXICON_H

#include "game/generator/written_moves.h"
#include "notation/move/query.h"

enum { LEXICON_BITS = 13 };

typedef struct lexicon_entry {
    uint64_t key; /* the text and its dialect, or 0 */
    written_move move;
} lexicon_entry;

typedef struct lexicon {
    lexicon_entry entries[1 << LEXICON_BITS];
} lexicon;

/* What a text says in any position of the variant. False if a written_move cannot hold that.
 * `known` may be NULL, and the text is then scanned. */
bool lexicon_read(lexicon *known, gry_position *position, cursor text, size_t dialect,
                  written_move *written);

#endif
