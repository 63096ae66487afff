/* Relations between sets of squares. For one width: see bitboard.h. */
#ifndef GRYPHON_GAME_CONDITIONS_RELATE_H
#define GRYPHON_GAME_CONDITIONS_RELATE_H

#include "game/conditions/images.h"
#include "game/moves/landings.h"

ALWAYS_INLINE bitboard bits_if_any(gry_square square) {
    return square == GRY_NO_SQUARE ? NO_BITS : bits_only(square);
}

/* Both sides' pieces of the kind of `piece`, if it is one. */
ALWAYS_INLINE bitboard bits_of_kind(const gry_position *position, gry_piece piece) {
    const square_set *pair = &position->board.pieces[piece & ~1];
    return piece > GRY_WALL ? bits_of(&pair[GRY_WHITE]) | bits_of(&pair[GRY_BLACK]) : NO_BITS;
}

NEVER_INLINE bitboard irregular_sight(gry_position *position, gry_piece piece, gry_square from,
                                      bool quietly, bitboard among) {
    const square_set wanted = bits_to_set(among);
    const square_set seen = image_of_piece(position, piece, from, quietly, &wanted);
    return bits_of(&seen) & among;
}

/* Those of `among` that the piece sees, or with `quietly` could move to. */
ALWAYS_INLINE bitboard sight_of(gry_position *position, gry_piece piece, gry_square from,
                                bool quietly, bitboard among) {
    const mover *bare = &tables_of(position)->bare[piece];
    if (piece <= GRY_WALL) {
        return NO_BITS;
    }
    if (!is_regular(bare)) {
        return irregular_sight(position, piece, from, quietly, among);
    }
    const bitboard leaps = reach_bits(bare, from, quietly ? LEAP_MOVES : LEAP_TAKES);
    const bitboard slides = reach_bits(bare, from, quietly ? SLIDE_MOVES : SLIDE_TAKES) & among;
    among &=
        quietly ? ~occupied_bits(&position->board) : ~bits_of(&position->board.groups[GROUP_WALLS]);
    if (!bits_any(slides)) {
        return leaps & among;
    }
    const bitboard seen =
        sight(shape_of(position), from, bare->lines, occupied_bits(&position->board));
    return (leaps | (slides & seen)) & among;
}

/* Each gives those of `among` that the relation leads to from one square. */
typedef bitboard image_finder(rule_context *at, const term *relation, gry_square from,
                              bitboard among);

/* Which squares a relation of sight counts for a piece, given those of its own side. */
ALWAYS_INLINE bitboard counted_in_sight(const term *relation, bitboard friends) {
    return relation->kind == PICK_GUARDED_BY    ? friends
           : relation->kind == PICK_ATTACKED_BY ? ~friends
                                                : ALL_BITS;
}

ALWAYS_INLINE bitboard observed_from(rule_context *at, const term *relation, gry_square from,
                                     bitboard among) {
    const gry_piece owner = context_piece(at, relation, from);
    const gry_piece piece =
        relation->as.source == KIND_OF_VICTIM ? at->victim : context_kind(at, relation->as, owner);
    const bitboard friends =
        side_bits(&at->position->board, owner > GRY_WALL ? gry_piece_side(owner) : at->side);
    among &= counted_in_sight(relation, friends);
    return sight_of(at->position, piece, from, relation->kind == PICK_REACHED_BY, among);
}

/* For a relation that leads to one square at most. */
ALWAYS_INLINE bitboard one_image_of(rule_context *at, const term *relation, gry_square from,
                                    bitboard among) {
    return among & bits_if_any(relation->kind == PICK_HOME_OF
                                   ? home_of(at->position, context_piece(at, relation, from), from)
                                   : image_square(at, relation, from));
}

ALWAYS_INLINE bitboard alike_of(rule_context *at, const term *relation, gry_square from,
                                bitboard among) {
    return among & bits_of_kind(at->position, context_piece(at, relation, from));
}

/* On a flat board of squares. */
ALWAYS_INLINE bitboard in_line_from(const topology *shape, uint32_t along, gry_square from,
                                    bitboard occupied) {
    const uint64_t *rays = rays_of(shape, from);
    return (along & ALONG_RANK ? line_sight(rays, EAST, occupied) : NO_BITS) |
           (along & ALONG_FILE ? line_sight(rays, NORTH, occupied) : NO_BITS) |
           (along & ALONG_DIAGONAL ? sight(shape, from, LINES_DIAGONAL, occupied) : NO_BITS);
}

static bitboard image_of(rule_context *at, const term *relation, gry_square from, bitboard among) {
    gry_position *position = at->position;
    const topology *shape = shape_of(position);
    const term_kind kind = relation->kind;
    if (kind == PICK_ATTACKS) {
        return sight_of(position, position->board.at[from], from, false, among);
    }
    if (kind <= PICK_REACHED_BY) {
        return observed_from(at, relation, from, among);
    }
    if (kind == PICK_NEXT_TO && relation->bits == ALONG_ANY) {
        return bits_of(&shape->neighbours[from]) & among;
    }
    if (kind == PICK_IN_LINE_WITH && shape->flat && !shape->hexagonal) {
        return in_line_from(shape, relation->bits, from, occupied_bits(&position->board)) & among;
    }
    if (kind == PICK_SAME_KIND_AS) {
        return alike_of(at, relation, from, among);
    }
    if ((kind >= PICK_AHEAD_OF && kind <= PICK_OPPOSITE) ||
        (kind >= PICK_SHIFTED_FROM && kind <= PICK_HOME_OF)) {
        return one_image_of(at, relation, from, among);
    }
    const square_set wanted = bits_to_set(among);
    const square_set image = image_of_squares(position, relation, from, &wanted);
    return bits_of(&image) & among;
}

/* Those of `squares` that the relation may join to this one. */
ALWAYS_INLINE bitboard akin_to(const rule_context *at, const term *relation, gry_square square,
                               bitboard squares) {
    return relation->of_one_kind
               ? squares & bits_of_kind(at->position, at->position->board.at[square])
               : squares;
}

/* For a relation that `looks_outward`, and one square. */
ALWAYS_INLINE bool relates_outward(rule_context *at, const term *relation, gry_square square,
                                   bitboard others) {
    others = akin_to(at, relation, square, others);
    return is_within(relation, bits_any(others)
                                   ? (int32_t)bits_count(image_of(at, relation, square, others))
                                   : 0);
}

NEVER_INLINE bitboard count_from_each(rule_context *at, const term *relation, bitboard among,
                                      bitboard others) {
    bitboard found = NO_BITS;
    FOR_EACH_BIT (each, among) {
        found |=
            relates_outward(at, relation, each.square, others) ? bits_only(each.square) : NO_BITS;
    }
    return found;
}

NEVER_INLINE bitboard count_onto_each(rule_context *at, const term *relation, bitboard among,
                                      bitboard others) {
    uint16_t counts[BOARD_WORDS * 64];
    FOR_EACH_BIT (each, among) {
        counts[each.square] = 0;
    }
    FOR_EACH_BIT (other, others) {
        FOR_EACH_BIT (each, image_of(at, relation, other.square,
                                     akin_to(at, relation, other.square, among))) {
            counts[each.square]++;
        }
    }
    FOR_EACH_BIT (each, among) {
        among &= is_within(relation, counts[each.square]) ? ALL_BITS : ~bits_only(each.square);
    }
    return among;
}

ALWAYS_INLINE bitboard join_images(rule_context *at, const term *relation, bitboard among,
                                   bitboard others) {
    bitboard left = among;
    FOR_EACH_BIT (each, others) {
        const bitboard wanted = akin_to(at, relation, each.square, left);
        left &= bits_any(wanted) ? ~image_of(at, relation, each.square, wanted) : ALL_BITS;
    }
    return among & ~left;
}

/* Whether it is about what the pieces on the board see, just as they are. */
ALWAYS_INLINE bool is_plain_sight(const term *relation) {
    return relation->kind < PICK_ATTACKS && relation->as.source == KIND_UNCHANGED &&
           !is_of_one_square(relation->about);
}

/* For a relation of plain sight that asks for one or two, or more: those of `among` that so many of
 * `others` see. */
ALWAYS_INLINE bitboard seen_by_enough(rule_context *at, const term *relation, bitboard among,
                                      bitboard others) {
    gry_position *position = at->position;
    bitboard once = NO_BITS;
    bitboard twice = NO_BITS;
    for (gry_side side = GRY_WHITE; side <= GRY_BLACK; side++) {
        const bitboard friends = side_bits(&position->board, side);
        const bitboard counted = among & counted_in_sight(relation, friends);
        FOR_EACH_BIT (each, others & friends) {
            const bitboard seen = sight_of(position, position->board.at[each.square], each.square,
                                           false, akin_to(at, relation, each.square, counted));
            twice |= once & seen;
            once |= seen;
        }
    }
    return relation->least == 1 ? once : twice;
}

/* The pieces, of either side, that might see the square. */
ALWAYS_INLINE bitboard possible_observers(const gry_position *position, gry_square square) {
    return possible_attackers(position, square, GRY_WHITE) |
           possible_attackers(position, square, GRY_BLACK);
}

/* Those of `others` that a relation of plain sight would count, if they saw the square. */
ALWAYS_INLINE bitboard counted_observers(const rule_context *at, const term *relation,
                                         gry_square square, bitboard others) {
    const gry_piece here = at->position->board.at[square];
    const bitboard friends =
        here > GRY_WALL ? side_bits(&at->position->board, gry_piece_side(here)) : NO_BITS;
    return akin_to(at, relation, square, others & counted_in_sight(relation, friends));
}

/* Whether the piece on `from`, if it only leaps and slides, sees a square that is no wall. */
ALWAYS_INLINE bool regular_sees(const gry_position *position, const mover *piece, gry_square from,
                                gry_square square) {
    return entry_has(piece->origins, square, from) &&
           leaps_or_slides_to(position, piece, from, square, LEAP_TAKES,
                              occupied_bits(&position->board));
}

NEVER_INLINE int32_t count_any_observers(gry_position *position, gry_square square,
                                         bitboard others) {
    int32_t count = 0;
    FOR_EACH_BIT (each, others) {
        const gry_piece piece = position->board.at[each.square];
        const mover *bare = &tables_of(position)->bare[piece];
        count += !is_regular(bare) ? piece_sees(position, piece, each.square, square)
                                   : position->board.at[square] != GRY_WALL &&
                                         regular_sees(position, bare, each.square, square);
    }
    return count;
}

/* A relation of plain sight, for one square: it looks back from there. */
ALWAYS_INLINE bool is_observed(rule_context *at, const term *relation, gry_square square,
                               bitboard others) {
    gry_position *position = at->position;
    others = counted_observers(at, relation, square, others) & possible_observers(position, square);
    if (bits_count(others) < (uint64_t)relation->least) {
        return false;
    }
    if (traits_of(position)->has_irregulars || position->board.at[square] == GRY_WALL) {
        return is_within(relation, count_any_observers(position, square, others));
    }
    const int32_t enough = relation->most == INT32_MAX ? relation->least : relation->most + 1;
    int32_t count = 0;
    FOR_EACH_BIT (each, others) {
        if (regular_sees(position, mover_on(position, each.square), each.square, square) &&
            ++count >= enough) {
            break;
        }
    }
    return is_within(relation, count);
}

/* Whether the relation leads from the candidate to the others, or both ways. */
ALWAYS_INLINE bool looks_outward(term_kind kind) {
    return kind == PICK_ATTACKS || kind == PICK_NEXT_TO || kind == PICK_OPPOSITE ||
           kind == PICK_IN_LINE_WITH || kind >= PICK_SAME_COLOUR_AS;
}

/* Whether one square that stands so is enough, and no number is too many. */
ALWAYS_INLINE bool asks_for_any(const term *relation) {
    return relation->least == 1 && relation->most == INT32_MAX;
}

NEVER_INLINE bitboard relate_sets(rule_context *at, const term *relation, bitboard among,
                                  bitboard others) {
    if (!bits_any(others)) {
        return is_within(relation, 0) && relation->kind != PICK_ENCLOSED_BY ? among : NO_BITS;
    }
    if (relation->kind == PICK_ATTACKS ||
        (looks_outward(relation->kind) && bits_count(among) < bits_count(others))) {
        return count_from_each(at, relation, among, others);
    }
    if (relation->kind != PICK_ENCLOSED_BY && !asks_for_any(relation)) {
        return count_onto_each(at, relation, among, others);
    }
    return join_images(at, relation, among, others);
}

/* Those of `among` that stand in the relation to as many of `others` as it asks. */
ALWAYS_INLINE bitboard relate(rule_context *at, const term *relation, bitboard among,
                              bitboard others) {
    if (bits_several(among) || !(is_plain_sight(relation) || looks_outward(relation->kind))) {
        return relate_sets(at, relation, among, others);
    }
    const gry_square square = bits_first(among);
    return (looks_outward(relation->kind) ? relates_outward(at, relation, square, others)
                                          : is_observed(at, relation, square, others))
               ? among
               : NO_BITS;
}

#endif
