/* What can be told of a clause without a position. */
#ifndef GRYPHON_GAME_CONDITIONS_ANALYSE_H
#define GRYPHON_GAME_CONDITIONS_ANALYSE_H

#include "game/conditions/syntax.h"
#include "ruleset/reader.h"

/* Completes a clause that was read with no mistake, reporting what makes no sense in it and warning
 * if it can never apply. False if there is nothing left for it to do. */
bool analyse_clause(reader *in, clause *made);

/* All that a pick could ever hold, for one side. */
typedef struct pick_limits {
    square_set squares;
    type_set types[2]; /* by the side that owns them */
    bool vacant;       /* an empty square or a wall */
} pick_limits;

pick_limits limits_of_pick(const term *pick, gry_side side);
/* The types of that side for which a clause's condition could hold of the mover. */
type_set limits_of_mover(const clause *rule, gry_side side);
/* What any of a clause's terms needs. */
uint32_t clause_needs(const clause *rule);
/* Whether the move and who stands where are all that it asks about, apart from giving check. */
bool clause_reads_only_board(const clause *rule);
/* The footprint's kinds of move that the occasions could be. */
static inline uint8_t kinds_of(uint32_t occasions) {
    return (uint8_t)((occasions & MOVES_ALL) | (occasions & ON_SWAP ? MOVES_QUIET : 0) |
                     (occasions & ON_EN_PASSANT ? MOVES_CAPTURES : 0) |
                     (occasions & (ON_PROMOTION | ON_ADVANCE) ? MOVES_ON_BOARD : 0) |
                     (occasions & (ON_CHECK | ON_MATE) ? MOVES_ALL : 0));
}

#endif
