/* The moves of a granted piece as sets, for as long as `grant` lends only leaps and slides. grant.c
 * gives them in every case, one by one. For one width: see bitboard.h. */
#ifndef GRYPHON_GAME_CONDITIONS_GRANTED_H
#define GRYPHON_GAME_CONDITIONS_GRANTED_H

#include "game/conditions/select.h"
#include "game/conditions/verbs.h"

ALWAYS_INLINE void add_landings(landings *found, landings more, uint32_t kinds) {
    found->moves |= kinds & MOVES_QUIET ? more.moves : NO_BITS;
    found->takes |= kinds & MOVES_CAPTURES ? more.takes : NO_BITS;
}

/* Adds the moves that the clause lends of one kind of piece. False if tables do not hold them. */
ALWAYS_INLINE bool lend_landings(rule_context *at, gry_piece lender, landings *found) {
    const gry_position *position = at->position;
    const mover *bare = &tables_of(position)->bare[lender];
    const bitboard occupied = occupied_bits(&position->board) & ~bits_only(at->mover);
    const bitboard starts = at->terms->squares
                                ? select_everywhere(at, at->terms->squares) & ~occupied
                                : bits_only(at->mover);
    FOR_EACH_BIT (each, starts) {
        add_landings(found,
                     leaps_and_slides(shape_of(position), bare, each.square, occupied, NO_BITS),
                     at->clause->lent);
    }
    return is_regular(bare);
}

/* For a clause whose condition holds. `own` and `withheld` gather the kinds of the piece's own
 * moves that it lends back, and that it takes away. */
ALWAYS_INLINE bool apply_to_landings(rule_context *at, landings *found, uint32_t *own,
                                     uint32_t *withheld) {
    const clause *written = at->clause;
    if (!lends_from_tables(written)) {
        return false;
    }
    const type_set lenders = find_lenders(at);
    FOR_EACH_TYPE (type, &lenders) {
        if (type == gry_piece_type(at->piece) && !at->terms->squares) {
            *own |= written->lent;
        } else if (!lend_landings(at, gry_piece_make(type, at->side), found)) {
            return false;
        }
        *withheld |= written->instead ? written->lent : 0;
    }
    return true;
}

/* False if the piece's moves must be collected instead. */
static bool granted_landings(gry_position *position, gry_square from, landings *found) {
    workspace *work = &position->work;
    const gry_piece piece = position->board.at[from];
    const mover *bare = &tables_of(position)->bare[piece];
    if (!traits_of(position)->grants_by_tables || !is_regular(bare) || position->state.passant ||
        work->plainly || work->bare || work->moving || !position_descend(position)) {
        return false;
    }
    uint32_t own = 0;
    uint32_t withheld = 0;
    bool fits = true;
    *found = (landings){NO_BITS, NO_BITS};
    FOR_EACH_RULE (rule, position->rules, fits ? traits_of(position)->granting : 0) {
        rule_context at = context_of_piece(rule, position, from);
        work->moving = rule->bit;
        fits = !binds_side(at.clause, at.side) || !test_holds(&at, at.terms->condition) ||
               apply_to_landings(&at, found, &own, &withheld);
    }
    work->moving = 0;
    position_ascend(position);
    add_landings(
        found,
        leaps_and_slides(shape_of(position), bare, from, occupied_bits(&position->board), NO_BITS),
        own | ~withheld);
    const bitboard region =
        bits_of(&piece_spec(position, piece)->confined.of[gry_piece_side(piece)]);
    *found = (landings){found->moves & region, found->takes & region};
    return fits;
}

#endif
