/* Picks the plain way, one square at a time. */
#include "game/conditions/memory.h"
#include "game/conditions/picks.h"
#include "game/threats/royals.h"

/* How many steps along a line lead from one square to another over squares that hold `between`:
 * nothing, or any piece of its side. 0 if none do. */
static int32_t steps_between(const gry_position *position, gry_square from, gry_square to,
                             line_step way, gry_piece between) {
    gry_square square = square_after(shape_of(position), from, way.by);
    for (int32_t steps = 1; square != GRY_NO_SQUARE && square != from; steps++) {
        const gry_piece met = position->board.at[square];
        if (square == to) {
            return steps;
        }
        if (between ? !gry_piece_is_of(met, gry_piece_side(between)) : met != GRY_EMPTY) {
            break;
        }
        square = square_after(shape_of(position), square, way.by);
    }
    return 0;
}

static bool is_enclosed(const gry_position *position, const term *relation, gry_square square,
                        gry_square by, line_step way) {
    const gry_piece inner = position->board.at[square];
    const gry_side closer = gry_opponent(gry_piece_side(inner));
    if (inner <= GRY_WALL || !gry_piece_is_of(position->board.at[by], closer)) {
        return false;
    }
    const int32_t before = steps_between(position, by, square, way, inner);
    for (gry_square end = 0; before > 0 && end < shape_of(position)->squares; end++) {
        const int32_t steps = steps_between(position, by, end, way, inner);
        if (steps > before && gry_piece_is_of(position->board.at[end], closer)) {
            return is_within(relation, steps - 1);
        }
    }
    return false;
}

static bool is_on_line(const gry_position *position, const term *relation, gry_square square,
                       gry_square other) {
    bool found = false;
    const line_steps lines = lines_through(shape_of(position));
    for (const line_step *way = lines.first; way < lines.end; way++) {
        if (!(way->along & relation->bits) || (relation->kind == PICK_NEXT_TO && !way->touches)) {
            continue;
        }
        if (relation->kind == PICK_ENCLOSED_BY) {
            found |= is_enclosed(position, relation, square, other, *way);
        } else {
            const int32_t steps = steps_between(position, other, square, *way, GRY_EMPTY);
            found |= relation->kind == PICK_NEXT_TO ? steps == 1 : steps > 0;
        }
    }
    return found;
}

static bool is_observed(rule_context *at, const term *relation, gry_square square,
                        gry_square other) {
    gry_position *position = at->position;
    const gry_piece here = position->board.at[square];
    const gry_piece owner = context_piece(at, relation, other);
    const gry_piece piece =
        relation->as.source == KIND_OF_VICTIM ? at->victim : context_kind(at, relation->as, owner);
    const bool friendly =
        gry_piece_is_of(here, owner > GRY_WALL ? gry_piece_side(owner) : at->side);
    if (relation->kind == PICK_REACHED_BY) {
        const square_set reached = piece_reaches(position, piece, other);
        return squares_have(&reached, square);
    }
    return (relation->kind == PICK_SEEN_BY || friendly == (relation->kind == PICK_GUARDED_BY)) &&
           piece_sees(position, piece, other, square);
}

static bool is_related(rule_context *at, const term *relation, gry_square square,
                       gry_square other) {
    gry_position *position = at->position;
    const topology *shape = shape_of(position);
    const gry_piece here = position->board.at[square];
    switch (relation->kind) {
    case PICK_ATTACKS:
        return piece_sees(position, here, square, other);
    case PICK_NEXT_TO:
    case PICK_IN_LINE_WITH:
    case PICK_ENCLOSED_BY:
        return is_on_line(position, relation, square, other);
    case PICK_AHEAD_OF:
        return square_ahead_of(shape, at->side, other) == square;
    case PICK_BEHIND:
        return square_behind(shape, at->side, other) == square;
    case PICK_OPPOSITE:
        return square_opposite(shape, other) == square;
    case PICK_SHIFTED_FROM:
        return at->origin != GRY_NO_SQUARE &&
               square_after(shape, other, shortest_step(shape, at->origin, at->target)) == square;
    case PICK_BEYOND:
        return square_onwards(shape, at->origin, at->target, other) == square;
    case PICK_SHORT_OF:
        return square_onwards(shape, at->origin, at->target, square) == other;
    case PICK_HOME_OF:
        return home_of(position, context_piece(at, relation, other), other) == square;
    case PICK_SAME_KIND_AS:
        return here > GRY_WALL &&
               gry_piece_type(here) == gry_piece_type(context_piece(at, relation, other));
    case PICK_SAME_COLOUR_AS:
        return square_colour(shape, square) == square_colour(shape, other);
    case PICK_SAME_FILE_AS:
        return shape->file_of[square] == shape->file_of[other];
    case PICK_SAME_RANK_AS: {
        const square_set rank = squares_of_rank(shape, other);
        return squares_have(&rank, square);
    }
    case PICK_SAME_CELL_AS:
        return shape->file_of[square] / relation->cell[0] ==
                   shape->file_of[other] / relation->cell[0] &&
               shape->rank_of[square] / relation->cell[1] ==
                   shape->rank_of[other] / relation->cell[1];
    default:
        return is_observed(at, relation, square, other);
    }
}

static bool has_relation(const term *pick) {
    bool found = is_relation(pick->kind);
    FOR_EACH_PART (part, pick) {
        found |= has_relation(part);
    }
    return found;
}

static bool relation_holds(rule_context *at, const term *relation, gry_square square) {
    const gry_piece subject = at->subject;
    /* Of the two questions, the cheaper is asked first. */
    const bool by_place = relation->kind != PICK_REACHED_BY && has_relation(relation->parts);
    int32_t count = 0;
    const bool is_of_one = is_of_one_square(relation->about);
    const gry_square first = is_of_one ? context_square(at, relation->about) : 0;
    const gry_square end = is_of_one ? first + 1 : shape_of(at->position)->squares;
    for (gry_square other = first < 0 ? end : first; other < end && !position_failed(at->position);
         other++) {
        at->subject = at->position->board.at[square];
        count += squares_have(&shape_of(at->position)->everywhere, other) &&
                 (!by_place || is_related(at, relation, square, other)) &&
                 pick_interpret(at, relation->parts, other) &&
                 (by_place || is_related(at, relation, square, other));
    }
    at->subject = subject;
    position_spend(at->position);
    return relation->kind == PICK_ENCLOSED_BY ? count > 0 : is_within(relation, count);
}

static bool holds_royal(const gry_position *position, gry_square square) {
    if (traits_of(position)->sole_royal) {
        return gry_piece_type(position->board.at[square]) == traits_of(position)->sole_royal;
    }
    const square_set royals =
        royals_find(position, gry_piece_side(position->board.at[square])).each;
    return squares_have(&royals, square);
}

bool pick_interpret(rule_context *at, const term *pick, gry_square square) {
    const gry_position *position = at->position;
    const gry_piece here = position->board.at[square];
    switch (pick->kind) {
    case TERM_ALL_OF:
    case TERM_ANY_OF:
        FOR_EACH_PART (part, pick) {
            if (pick_interpret(at, part, square) == (pick->kind == TERM_ANY_OF)) {
                return pick->kind == TERM_ANY_OF;
            }
        }
        return pick->kind == TERM_ALL_OF;
    case TERM_NOT:
        return !pick_interpret(at, pick->parts, square);
    case PICK_REGION:
        return squares_have(&pick->squares.of[at->side], square);
    case PICK_PIECES:
        return types_have(&pick->types, gry_piece_type(here)) &&
               sides_have(pick->bits, gry_piece_side(here), at->side);
    case PICK_EMPTY:
    case PICK_WALL:
        return here == (pick->kind == PICK_WALL ? GRY_WALL : GRY_EMPTY);
    case PICK_ROYAL:
        return holds_royal(position, square);
    case PICK_UNMOVED:
    case PICK_PROMOTED:
        return here > GRY_WALL && (marks_on(position, square) &
                                   (pick->kind == PICK_UNMOVED ? MARK_UNMOVED : MARK_PROMOTED));
    case PICK_COUNTER:
        return here > GRY_WALL &&
               is_within(pick, counter_in_marks(pick->counter, marks_on(position, square)));
    case PICK_SAME_KIND:
        return here > GRY_WALL && gry_piece_type(here) == gry_piece_type(at->subject);
    default:
        return is_relation(pick->kind) ? relation_holds(at, pick, square)
                                       : context_square(at, pick->kind) == square;
    }
}
