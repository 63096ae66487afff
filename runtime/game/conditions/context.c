#include "game/conditions/context.h"

#include "game/conditions/memory.h"
#include "game/moves/collect.h"
#include "game/threats/attacks.h"

bool piece_sees(gry_position *position, gry_piece piece, gry_square from, gry_square target) {
    workspace *work = &position->work;
    const rule_set vetoing = work->vetoing;
    const bool bare = work->bare;
    if (piece <= GRY_WALL || !position_descend(position)) {
        return false;
    }
    work->vetoing = EVERY_RULE;
    work->bare = true;
    const bool sees = piece_would_attack(position, from, piece, target);
    work->bare = bare;
    work->vetoing = vetoing;
    position_ascend(position);
    return sees;
}

square_set piece_reaches(gry_position *position, gry_piece piece, gry_square from) {
    const bool bare = position->work.bare;
    if (piece <= GRY_WALL || !position_descend(position)) {
        return (square_set){{0}};
    }
    const gry_piece displaced = board_put(&position->board, tables_of(position), from, piece);
    const square_set empty = board_empty(&position->board, shape_of(position));
    collection found;
    position->work.bare = true;
    collect_piece(&found, position, from);
    collect_release(&found);
    position->work.bare = bare;
    board_put(&position->board, tables_of(position), from, displaced);
    position_ascend(position);
    return squares_common(&found.targets, &empty);
}
