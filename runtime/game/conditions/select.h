/* The generator's way with compiled picks: on sets of squares, from the pieces' tables.
 * For one width: see bitboard.h. */
#ifndef GRYPHON_GAME_CONDITIONS_SELECT_H
#define GRYPHON_GAME_CONDITIONS_SELECT_H

#include "game/conditions/relate.h"
#include "game/threats/royals.h"

/* Each gives those of `among` that one kind of pick holds. The commonest kinds need no call. */
typedef bitboard selector(rule_context *at, const term *pick, bitboard among);
static selector *const selectors[TERM_KINDS];

NEVER_INLINE bitboard select_types(const gry_position *position, const type_set *types,
                                   bitboard among) {
    bitboard found = NO_BITS;
    for (int32_t word = 0; word < TYPE_WORDS; word++) {
        for (uint64_t rest = types->words[word]; rest; rest &= rest - 1) {
            const gry_type type = word * 64 + __builtin_ctzll(rest);
            if (type > position->rules->spec.type_count) {
                break;
            }
            found |= bits_of_kind(position, gry_piece_make(type, GRY_WHITE));
        }
    }
    return found & among;
}

/* Those of `among` with a piece of this type, whose owner the pick allows. */
ALWAYS_INLINE bitboard select_type(const rule_context *at, const term *pick, gry_type type,
                                   bitboard among) {
    const square_set *pair = &at->position->board.pieces[gry_piece_make(type, GRY_WHITE)];
    const uint64_t *owners = pick->owners[at->side];
    return among & ((bits_of(&pair[GRY_WHITE]) & owners[GRY_WHITE]) |
                    (bits_of(&pair[GRY_BLACK]) & owners[GRY_BLACK]));
}

ALWAYS_INLINE bitboard select_owners(const rule_context *at, const term *pick, bitboard among) {
    const board *squares = &at->position->board;
    const uint64_t *owners = pick->owners[at->side];
    return among & ((side_bits(squares, GRY_WHITE) & owners[GRY_WHITE]) |
                    (side_bits(squares, GRY_BLACK) & owners[GRY_BLACK]));
}

ALWAYS_INLINE bitboard select_pieces(const rule_context *at, const term *pick, bitboard among) {
    if (pick->sole_type) {
        return select_type(at, pick, pick->sole_type, among);
    }
    among = select_owners(at, pick, among);
    return types_are_all(&pick->types) ? among : select_types(at->position, &pick->types, among);
}

NEVER_INLINE bitboard royals_among(const gry_position *position, bitboard among) {
    const royal_squares white = royals_find(position, GRY_WHITE);
    const royal_squares black = royals_find(position, GRY_BLACK);
    return among & (bits_of(&white.each) | bits_of(&black.each));
}

ALWAYS_INLINE bitboard select_royal(const rule_context *at, const term *pick, bitboard among) {
    const gry_type sole = traits_of(at->position)->sole_royal;
    return sole ? select_type(at, pick, sole, among)
                : royals_among(at->position, select_owners(at, pick, among));
}

INLINE_FOR_SPEED bitboard select_among(rule_context *at, const term *pick, bitboard among) {
    return pick->kind == PICK_PIECES  ? select_pieces(at, pick, among)
           : pick->kind == PICK_ROYAL ? select_royal(at, pick, among)
                                      : selectors[pick->kind](at, pick, among);
}

ALWAYS_INLINE bitboard select_everywhere(rule_context *at, const term *pick) {
    return select_among(at, pick, bits_of(&shape_of(at->position)->everywhere));
}

static bitboard select_all_of(rule_context *at, const term *pick, bitboard among) {
    for (const term *part = pick->parts; part && bits_any(among); part = part->next) {
        among = select_among(at, part, among);
    }
    return among;
}

static bitboard select_any_of(rule_context *at, const term *pick, bitboard among) {
    bitboard left = among;
    for (const term *part = pick->parts; part && bits_any(left); part = part->next) {
        /* Most alternatives that ask for one kind of piece fail on that. */
        if (!part->sole_type ||
            bits_any(left &
                     bits_of_kind(at->position, gry_piece_make(part->sole_type, GRY_WHITE)))) {
            left &= ~select_among(at, part, left);
        }
    }
    return among & ~left;
}

static bitboard select_not(rule_context *at, const term *pick, bitboard among) {
    return among & ~select_among(at, pick->parts, among);
}

static bitboard select_region(rule_context *at, const term *pick, bitboard among) {
    return among & bits_of(&pick->squares.of[at->side]);
}

static bitboard select_vacant(rule_context *at, const term *pick, bitboard among) {
    const board *squares = &at->position->board;
    return among & (pick->kind == PICK_WALL ? bits_of(&squares->pieces[GRY_WALL])
                                            : ~occupied_bits(squares));
}

static bitboard select_marked(rule_context *at, const term *pick, bitboard among) {
    const gry_position *position = at->position;
    among &= side_bits(&position->board, GRY_WHITE) | side_bits(&position->board, GRY_BLACK);
    if (pick->kind != PICK_COUNTER) {
        return among &
               bits_of(pick->kind == PICK_UNMOVED ? &position->unmoved : &position->promoted);
    }
    FOR_EACH_BIT (each, among) {
        const int32_t count = counter_in_marks(pick->counter, position->counters[each.square]);
        among &= is_within(pick, count) ? ALL_BITS : ~bits_only(each.square);
    }
    return among;
}

static bitboard select_same_kind(rule_context *at, MAYBE_UNUSED const term *pick, bitboard among) {
    return among & bits_of_kind(at->position, at->subject);
}

static bitboard select_square(rule_context *at, const term *pick, bitboard among) {
    return among & bits_if_any(context_square(at, pick->kind));
}

/* Each kind of piece among the candidates gives `kind: same` another meaning. */
NEVER_INLINE bitboard relate_each_kind(rule_context *at, const term *relation, bitboard among) {
    const board *squares = &at->position->board;
    const gry_piece subject = at->subject;
    const bitboard pieces = side_bits(squares, GRY_WHITE) | side_bits(squares, GRY_BLACK);
    bitboard found = NO_BITS;
    while (bits_any(among)) {
        at->subject = squares->at[bits_first(among)];
        const bitboard alike =
            among & (at->subject > GRY_WALL ? bits_of(&squares->pieces[at->subject]) : ~pieces);
        found |= relate(at, relation, alike, select_everywhere(at, relation->parts));
        among &= ~alike;
    }
    at->subject = subject;
    return found;
}

NEVER_INLINE bitboard select_related(rule_context *at, const term *relation, bitboard among) {
    if (!bits_any(among) || !position_spend(at->position)) {
        return NO_BITS;
    }
    return relation->parts->needs & NEEDS_SUBJECT
               ? relate_each_kind(at, relation, among)
               : relate(at, relation, among, select_everywhere(at, relation->parts));
}

/* ---- Short ways for relations as they are most often written ---- */

/* Whether it leads from one square of the move, so that its image is all that it holds. */
ALWAYS_INLINE bool is_from_one_square(const term *relation) {
    return is_of_one_square(relation->about) && asks_for_any(relation) && !relation->of_one_kind;
}

ALWAYS_INLINE bitboard select_from_one_square(rule_context *at, const term *relation,
                                              bitboard among, image_finder *image) {
    if (!is_from_one_square(relation)) {
        return select_related(at, relation, among);
    }
    const gry_square from = context_square(at, relation->about);
    return from == GRY_NO_SQUARE ? NO_BITS : image(at, relation, from, among);
}

static bitboard select_one_image(rule_context *at, const term *relation, bitboard among) {
    return select_from_one_square(at, relation, among, one_image_of);
}

static bitboard select_alike(rule_context *at, const term *relation, bitboard among) {
    return select_from_one_square(at, relation, among, alike_of);
}

NEVER_INLINE bitboard select_in_sight(rule_context *at, const term *relation, bitboard among) {
    return select_from_one_square(at, relation, among, observed_from);
}

NEVER_INLINE bitboard select_seen_square(rule_context *at, const term *relation, bitboard among,
                                         bitboard others) {
    return is_observed(at, relation, bits_first(among), others) ? among : NO_BITS;
}

NEVER_INLINE bitboard select_seen_squares(rule_context *at, const term *relation, bitboard among,
                                          bitboard others) {
    return relation->most == INT32_MAX && (relation->least == 1 || relation->least == 2)
               ? seen_by_enough(at, relation, among, others)
               : relate_sets(at, relation, among, others);
}

/* What pieces of some kind or side see. */
static bitboard select_observed(rule_context *at, const term *relation, bitboard among) {
    if (relation->parts->kind != PICK_PIECES || relation->as.source != KIND_UNCHANGED) {
        return select_in_sight(at, relation, among);
    }
    const bitboard others = select_pieces(at, relation->parts, ALL_BITS);
    return bits_count(among) == 1 ? select_seen_square(at, relation, among, others)
                                  : select_seen_squares(at, relation, among, others);
}

/* Whether one square is in line with some pieces. It seldom is. */
static bitboard select_in_line(rule_context *at, const term *relation, bitboard among) {
    const topology *shape = shape_of(at->position);
    if (bits_count(among) == 1 && relation->parts->kind == PICK_PIECES && relation->least > 0 &&
        shape->flat && !shape->hexagonal) {
        const bitboard others = select_pieces(at, relation->parts, ALL_BITS);
        if (!bits_any(others & in_line_from(shape, relation->bits, bits_first(among),
                                            occupied_bits(&at->position->board)))) {
            return NO_BITS;
        }
    }
    return select_related(at, relation, among);
}

/* What one piece attacks. */
static bitboard select_attacking(rule_context *at, const term *relation, bitboard among) {
    if (bits_count(among) != 1 || (relation->parts->needs & (NEEDS_SUBJECT | NEEDS_ATTACKS)) ||
        relation->of_one_kind) {
        return select_related(at, relation, among);
    }
    const gry_square from = bits_first(among);
    const bitboard seen = sight_of(at->position, at->position->board.at[from], from, false,
                                   select_everywhere(at, relation->parts));
    return is_within(relation, (int32_t)bits_count(seen)) ? among : NO_BITS;
}

/* A test that `is_of_mover` or `is_of_victim` holds of the squares that its pick holds. One with no
 * pick asks for en passant. */
static bitboard select_tested(rule_context *at, const term *test, bitboard among) {
    return test->parts ? select_among(at, test->parts, among) : NO_BITS;
}

static selector *const selectors[TERM_KINDS] = {
    [TERM_ALL_OF] = select_all_of,
    [TERM_ANY_OF] = select_any_of,
    [TERM_NOT] = select_not,
    [PICK_REGION] = select_region,
    [PICK_EMPTY] = select_vacant,
    [PICK_WALL] = select_vacant,
    [PICK_UNMOVED] = select_marked,
    [PICK_PROMOTED] = select_marked,
    [PICK_COUNTER] = select_marked,
    [PICK_SAME_KIND] = select_same_kind,
    [PICK_MOVER... PICK_LAST_VICTIM] = select_square,
    [PICK_ATTACKED_BY... PICK_SEEN_BY] = select_observed,
    [PICK_ATTACKS] = select_attacking,
    [PICK_REACHED_BY... PICK_OPPOSITE] = select_related,
    [PICK_IN_LINE_WITH] = select_in_line,
    [PICK_ENCLOSED_BY] = select_related,
    [PICK_SHIFTED_FROM... PICK_HOME_OF] = select_one_image,
    [PICK_SAME_KIND_AS] = select_alike,
    [PICK_SAME_COLOUR_AS... PICK_SAME_CELL_AS] = select_related,
    [TEST_MOVER... TEST_MOVE] = select_tested};

static void select_squares(rule_context *at, const term *pick, const square_set *among,
                           square_set *found) {
    *found = bits_to_set(select_among(at, pick, bits_of(among)));
}

#endif
