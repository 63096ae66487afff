#include "game/mechanisms/passant/passant.h"

#include "game/legal/legal.h"
#include "game/moves/collect.h"
#include "game/state/move.h"

square_set passant_suspects(const gry_position *position, gry_side side, gry_square target) {
    const topology *shape = shape_of(position);
    const piece_tables *tables = tables_of(position);
    square_set suspects = {{0}};
    FOR_EACH_TYPE (type, &tables->passant_takers) {
        const gry_piece piece = gry_piece_make(type, side);
        const uint64_t *origins = table_entry(shape, tables->movers[piece].passant_origins, target);
        for (int32_t word = 0; word < shape->words; word++) {
            suspects.words[word] |= origins[word] & position->board.pieces[piece].words[word];
        }
    }
    return suspects;
}

typedef struct passant_search {
    const gry_position *position;
    gry_square target;
    bool found;
} passant_search;

static bool path_is_open(void *context, const path *partial) {
    const gry_position *position = ((const passant_search *)context)->position;
    return partial->victim_count == 0 &&
           obstacle_at_waypoint(&position->board, partial, partial->length - 1,
                                capturable_by(position, position->board.at[partial->from])) ==
               OBSTACLE_NONE;
}

static void note_target(void *context, const path *whole) {
    passant_search *search = context;
    search->found |= whole->to == search->target && (whole->stops & MAY_CAPTURE);
}

bool passant_reaches(const gry_position *position, gry_square from, gry_square target) {
    const advance *last = position->state.passant;
    if (!last || !squares_have(&last->passed, target) || position->board.at[target] != GRY_EMPTY) {
        return false;
    }
    const gry_piece piece = position->board.at[from];
    const gry_side side = gry_piece_side(piece);
    const gry_piece victim = position->board.at[last->to];
    const piece_description *spec = piece_spec(position, piece);
    if (!gry_piece_is_of(victim, gry_opponent(side)) ||
        !types_have(&spec->prey, gry_piece_type(victim)) ||
        !squares_have(&spec->confined.of[side], target)) {
        return false;
    }
    passant_search search = {position, target, false};
    const path_visitor visitor = {path_is_open, note_target, &search};
    for (size_t i = 0; i < spec->move_count; i++) {
        const move_rule *rule = &spec->moves[i];
        if (rule->takes_passant && types_have(&rule->victims, gry_piece_type(victim)) &&
            (!rule->first || squares_have(&position->unmoved, from))) {
            paths_visit(shape_of(position), rule, side, from, &visitor, PATH_BUDGET);
        }
    }
    return search.found;
}

const advance *passant_after(const gry_position *position, gry_piece piece, gry_square from,
                             gry_square to) {
    const topology *shape = shape_of(position);
    const piece_tables *tables = tables_of(position);
    const mover *compiled = &tables->movers[piece];
    const gry_side enemy = gry_opponent(gry_piece_side(piece));

    for (uint32_t i = compiled->first_advance[from]; i < compiled->first_advance[from + 1]; i++) {
        const advance *made = &compiled->advances[i];
        if (made->to != to) {
            continue;
        }
        FOR_EACH_MEMBER (square, made->passed.words, shape->words) {
            const square_set suspects = passant_suspects(position, enemy, square);
            if (!squares_empty(&suspects) || rules_do(position->rules, TAKES_FROM_AFAR)) {
                return made;
            }
        }
    }
    return NULL;
}

/* The piece is taken back to its origin to be asked. */
static bool had_own_moves(gry_position *position, gry_square from, gry_square to) {
    const piece_tables *tables = tables_of(position);
    const gry_piece piece = board_put(&position->board, tables, to, GRY_EMPTY);
    board_put(&position->board, tables, from, piece);
    collection found;
    collect_piece(&found, position, from);
    collect_release(&found);
    board_put(&position->board, tables, from, GRY_EMPTY);
    board_put(&position->board, tables, to, piece);
    return !(found.withheld & MOVES_QUIET);
}

void passant_note_move(gry_position *position, gry_square from, gry_square to) {
    const gry_piece piece = position->board.at[to];
    const advance *made = passant_after(position, piece, from, to);
    const bool is_borrowed =
        made && is_granted(position, piece) && !had_own_moves(position, from, to);
    position->state.passant = is_borrowed ? NULL : made;
}

static bool explains(const gry_position *position, const advance *made, const square_set *squares) {
    square_set unexplained = squares_without(squares, &made->passed);
    squares_remove(&unexplained, made->to);
    /* Something may since have been put on the square that it left. */
    return squares_empty(&unexplained) && squares_meet(squares, &made->passed) &&
           (position->board.at[made->from] <= GRY_WALL ||
            rules_do(position->rules, PLACES_PIECES) || traits_of(position)->all.extends);
}

/* As a FEN tells it: the shortest advance of the side that just moved that explains these squares,
 * or NULL. The victim may be GRY_NO_SQUARE, and may be among them. */
static const advance *infer(const gry_position *position, const square_set *squares,
                            gry_square victim) {
    const topology *shape = shape_of(position);
    const piece_tables *tables = tables_of(position);
    const square_set pieces = board_side(&position->board, gry_opponent(turn_of(position)));
    const advance *shortest = NULL;
    FOR_EACH_SQUARE (square, &pieces) {
        const mover *piece = &tables->movers[position->board.at[square]];
        if (!piece->advances || (victim != GRY_NO_SQUARE && victim != square)) {
            continue;
        }
        for (uint32_t i = 0; i < piece->first_advance[shape->squares]; i++) {
            const advance *made = &piece->advances[i];
            if (made->to == square && explains(position, made, squares) &&
                (!shortest || squares_count(&made->passed) < squares_count(&shortest->passed))) {
                shortest = made;
            }
        }
    }
    return shortest;
}

/* A rule may have made another kind of move of the capture, so the moves are counted. */
static square_set squares_if_they_matter(gry_position *position) {
    const advance *last = position->state.passant;
    const uint64_t with = legal_count(position, &every_move);
    position->state.passant = NULL;
    const uint64_t without = legal_count(position, &every_move);
    position->state.passant = last;
    return with == without ? (square_set){{0}} : last->passed;
}

square_set passant_legal_squares(gry_position *position) {
    square_set squares = {{0}};
    if (!position->state.passant) {
        return squares;
    }
    if (position->rules->having.grant) {
        return squares_if_they_matter(position);
    }
    gry_move_list *list = &position->work.spare;
    const size_t first = list->count;
    const move_request request = {squares_all(), position->state.passant->passed,
                                  .kinds = MOVES_CAPTURES};
    legal_list(position, &request, list);
    for (size_t i = first; i < list->count; i++) {
        if (move_form_of(list->moves[i]) == FORM_EN_PASSANT) {
            squares_add(&squares, move_to(list->moves[i]));
        }
    }
    list->count = first;
    return squares;
}

gry_code passant_set_up(MAYBE_UNUSED const game_rule *self, gry_position *position,
                        const setup *wanted, gry_error *error) {
    if (squares_empty(&wanted->passant)) {
        return GRY_OK;
    }
    const advance *made = infer(position, &wanted->passant, wanted->passant_victim);
    if (!made) {
        return error_set(
            error, GRY_BAD_POSITION,
            "the en passant square is %s, but no piece of %s's can just have passed it",
            say_square(position, squares_first(&wanted->passant)).text,
            side_name(gry_opponent(turn_of(position))));
    }
    position->state.passant =
        passant_after(position, position->board.at[made->to], made->from, made->to);
    return GRY_OK;
}

gry_square passant_threatens(MAYBE_UNUSED const game_rule *self, gry_position *position,
                             gry_square target, gry_side by) {
    const advance *last = position->state.passant;
    if (!last || last->to != target || turn_of(position) != by) {
        return GRY_NO_SQUARE;
    }
    FOR_EACH_SQUARE (passed, &last->passed) {
        const square_set suspects = passant_suspects(position, by, passed);
        FOR_EACH_SQUARE (from, &suspects) {
            if (passant_reaches(position, from, passed)) {
                return from;
            }
        }
    }
    return GRY_NO_SQUARE;
}
