#include "game/mechanisms/walls/walls.h"

#include "game/moves/alone.h"
#include "game/moves/unpack.h"
#include "game/threats/royals.h"

static square_set edge_squares(const gry_position *position) {
    const topology *shape = shape_of(position);
    step sides[MAX_ORIENTATIONS];
    const int32_t count = board_sides(shape->board, sides);
    square_set edge = {{0}};
    for (gry_square square = 0; square < shape->squares; square++) {
        for (int32_t i = 0; i < count; i++) {
            const gry_square beside = square_after(shape, square, sides[i]);
            if (beside == GRY_NO_SQUARE || position->board.at[beside] == GRY_WALL) {
                squares_add(&edge, square);
            }
        }
    }
    return edge;
}

/* Where a wall may go, whichever move it comes with. */
static square_set open_squares(const gry_position *position) {
    const wall_rules *walls = &position->rules->spec.walls;
    const square_set open = walls->placing == WALLS_EDGE ? edge_squares(position) : squares_all();
    return squares_common(&open, &walls->zone.of[turn_of(position)]);
}

/* With the move on the board, and its piece on `to`. `from` is GRY_NO_SQUARE for a drop. */
static square_set squares_after(gry_position *position, gry_square from, gry_square to) {
    const wall_placing placing = position->rules->spec.walls.placing;
    if (placing == WALLS_ARROW) {
        return position->board.at[to] > GRY_WALL
                   ? position->rules->engine->quiet_targets(position, to)
                   : (square_set){{0}};
    }
    if (placing == WALLS_ORIGIN) {
        return from != GRY_NO_SQUARE && position->board.at[from] == GRY_EMPTY ? squares_only(from)
                                                                              : (square_set){{0}};
    }
    return board_empty(&position->board, shape_of(position));
}

/* False for a pass, which has no wall. */
static bool find_squares(gry_position *position, gry_move move, square_set *squares) {
    const wall_placing placing = position->rules->spec.walls.placing;
    if (move_only_travels(position, move) && placing != WALLS_ARROW && placing != WALLS_ORIGIN) {
        *squares = board_empty(&position->board, shape_of(position));
        squares_add(squares, move_from(move));
        squares_remove(squares, move_to(move));
        return true;
    }
    if (move_only_travels(position, move)) {
        const piece_tables *tables = tables_of(position);
        const gry_piece piece = board_put(&position->board, tables, move_from(move), GRY_EMPTY);
        const gry_piece displaced = board_put(&position->board, tables, move_to(move), piece);
        *squares = squares_after(position, move_from(move), move_to(move));
        board_put(&position->board, tables, move_to(move), displaced);
        board_put(&position->board, tables, move_from(move), piece);
        return true;
    }
    gry_move_parts parts;
    move_unpack(position, move, &parts);
    if (parts.kind == GRY_MOVE_PASS) {
        return false;
    }
    undo_record record;
    position_make_alone(position, move, &record);
    *squares =
        squares_after(position, parts.from, parts.flags & GRY_MOVE_RIFLE ? parts.from : parts.to);
    position_unmake(position, &record);
    return true;
}

static void add_walls(gry_position *position, gry_move_list *list, gry_move move,
                      const square_set *squares, const square_set *open) {
    if (!list_reserve(position, list, GRY_MAX_SQUARES)) {
        return;
    }
    gry_move *next = list->moves + list->count;
    for (int32_t word = 0; word < shape_of(position)->words; word++) {
        for (uint64_t rest = squares->words[word] & open->words[word]; rest; rest &= rest - 1) {
            *next++ = move_with_extra(move, word * 64 + __builtin_ctzll(rest), GRY_WALL);
        }
    }
    list->count = (size_t)(next - list->moves);
}

/* A short way for what an archive asks: one move, and one wall that may go anywhere. False if the
 * question is another. */
static bool add_wanted_wall(gry_position *position, gry_move wanted, gry_move_list *list,
                            size_t first) {
    const wall_rules *walls = &position->rules->spec.walls;
    const gry_square square = move_extra_square(wanted);
    if (walls->placing != WALLS_ANYWHERE || list->count != first + 1 ||
        !move_only_travels(position, list->moves[first])) {
        return false;
    }
    const gry_move move = list->moves[first];
    const bool is_empty = square == move_from(move) ||
                          (square != move_to(move) && position->board.at[square] == GRY_EMPTY);
    list->moves[first] = move_with_extra(move, square, GRY_WALL);
    list->count -= !is_empty || !squares_have(&walls->zone.of[turn_of(position)], square);
    return true;
}

bool walls_extend(gry_position *position, gry_move wanted, gry_move_list *list, size_t first) {
    if (wanted && add_wanted_wall(position, wanted, list, first)) {
        return false;
    }
    square_set open = open_squares(position);
    if (wanted) {
        open = squares_common(&open, &shape_of(position)->alone[move_extra_square(wanted)]);
    }
    const size_t end = list->count;
    for (size_t i = first; i < end; i++) {
        square_set squares;
        if (find_squares(position, list->moves[i], &squares)) {
            add_walls(position, list, list->moves[i], &squares, &open);
        } else {
            list_add(position, list, list->moves[i]);
        }
    }
    list_remove(list, first, end);
    return false;
}

/* A wall by itself is no answer to a check. */
void walls_add_passes(gry_position *position, gry_move_list *list, MAYBE_UNUSED bool stuck) {
    const gry_move pass = move_make(FORM_PASS, 0, 0);
    const square_set open = open_squares(position);
    const square_set empty = board_empty(&position->board, shape_of(position));
    const size_t first = list->count;
    if (move_is_safe(position, pass)) {
        add_walls(position, list, pass, &empty, &open);
        KEEP_MOVES(list, first, move, move_is_safe(position, move));
    }
}

void walls_complete(gry_position *position, undo_record *record, MAYBE_UNUSED gry_move_kind kind) {
    if (move_extra_piece(record->move) != GRY_WALL) {
        return;
    }
    const square_set standing =
        squares_without(&position->board.groups[GROUP_WALLS], &shape_of(position)->holes);
    if (position->rules->spec.walls.single && !squares_empty(&standing)) {
        journal_put(position, record, squares_first(&standing), GRY_EMPTY, 0);
    }
    journal_put(position, record, move_extra_square(record->move), GRY_WALL, 0);
}
