#include "game/conditions/images.h"

static const square_set nowhere = {{0}};

/* The enemies in an unbroken run from `from` that another piece of its side closes. */
static square_set enclosed_run(const gry_position *position, const term *relation, gry_square from,
                               line_step way) {
    const gry_piece closer = position->board.at[from];
    square_set run = nowhere;
    int32_t length = 0;
    gry_square square = square_after(shape_of(position), from, way.by);
    for (; square != GRY_NO_SQUARE &&
           gry_piece_is_of(position->board.at[square], gry_opponent(gry_piece_side(closer)));
         length++) {
        squares_add(&run, square);
        square = square_after(shape_of(position), square, way.by);
    }
    return square != GRY_NO_SQUARE && square != from && is_within(relation, length) &&
                   gry_piece_is_of(position->board.at[square], gry_piece_side(closer))
               ? run
               : nowhere;
}

static square_set lines_from(const gry_position *position, const term *relation, gry_square from) {
    const topology *shape = shape_of(position);
    square_set found = nowhere;
    const line_steps lines = lines_through(shape_of(position));
    for (const line_step *way = lines.first; way < lines.end; way++) {
        if (!(way->along & relation->bits) || (relation->kind == PICK_NEXT_TO && !way->touches)) {
            continue;
        }
        if (relation->kind == PICK_ENCLOSED_BY) {
            const square_set run = position->board.at[from] > GRY_WALL
                                       ? enclosed_run(position, relation, from, *way)
                                       : nowhere;
            found = squares_union(&found, &run);
            continue;
        }
        for (gry_square square = square_after(shape, from, way->by);
             square != GRY_NO_SQUARE && square != from;
             square = square_after(shape, square, way->by)) {
            squares_add(&found, square);
            if (relation->kind == PICK_NEXT_TO || position->board.at[square] != GRY_EMPTY) {
                break;
            }
        }
    }
    return found;
}

static square_set cell_around(const topology *shape, const term *relation, gry_square square) {
    square_set lines[2] = {nowhere, nowhere};
    const int32_t own[] = {shape->file_of[square], shape->rank_of[square]};
    const int32_t sizes[] = {shape->files, shape->ranks};
    for (size_t axis = 0; axis < 2; axis++) {
        const int32_t first = own[axis] - own[axis] % relation->cell[axis];
        for (int32_t line = first; line < first + relation->cell[axis] && line < sizes[axis];
             line++) {
            lines[axis] = squares_union(&lines[axis], axis ? &shape->rank_squares[line]
                                                           : &shape->file_squares[line]);
        }
    }
    return squares_common(&lines[0], &lines[1]);
}

static square_set same_colour(const topology *shape, gry_square square, const square_set *among) {
    square_set found = nowhere;
    FOR_EACH_SQUARE (other, among) {
        if (square_colour(shape, other) == square_colour(shape, square)) {
            squares_add(&found, other);
        }
    }
    return found;
}

square_set image_of_squares(const gry_position *position, const term *relation, gry_square from,
                            const square_set *among) {
    const topology *shape = shape_of(position);
    switch (relation->kind) {
    case PICK_SAME_COLOUR_AS:
        return same_colour(shape, from, among);
    case PICK_SAME_FILE_AS:
        return shape->file_squares[shape->file_of[from]];
    case PICK_SAME_RANK_AS:
        return squares_of_rank(shape, from);
    case PICK_SAME_CELL_AS:
        return cell_around(shape, relation, from);
    default:
        return lines_from(position, relation, from);
    }
}

gry_square image_square(const rule_context *at, const term *relation, gry_square from) {
    const topology *shape = shape_of(at->position);
    switch (relation->kind) {
    case PICK_AHEAD_OF:
        return square_ahead_of(shape, at->side, from);
    case PICK_BEHIND:
        return square_behind(shape, at->side, from);
    case PICK_OPPOSITE:
        return square_opposite(shape, from);
    case PICK_SHIFTED_FROM:
        return at->origin == GRY_NO_SQUARE
                   ? GRY_NO_SQUARE
                   : square_after(shape, from, shortest_step(shape, at->origin, at->target));
    case PICK_BEYOND:
        return square_onwards(shape, at->origin, at->target, from);
    case PICK_SHORT_OF:
        return square_backwards(shape, at->origin, at->target, from);
    default:
        return home_of(at->position, context_piece(at, relation, from), from);
    }
}

square_set image_of_piece(gry_position *position, gry_piece piece, gry_square from, bool quietly,
                          const square_set *among) {
    if (quietly) {
        return piece_reaches(position, piece, from);
    }
    square_set seen = nowhere;
    FOR_EACH_SQUARE (target, among) {
        if (piece_sees(position, piece, from, target)) {
            squares_add(&seen, target);
        }
    }
    return seen;
}
