/* A threat to take a royal with a later part of a turn. The earlier parts are found by the
 * generator or by the explainer, whichever is asking. */
#include "game/explainer/explain.h"
#include "game/legal/legal.h"
#include "game/moves/unpack.h"
#include "game/threats/attacks.h"
#include "game/turns/turns.h"

typedef struct turn_threat {
    gry_square target;
    attack_finder finder;
    gry_square attacker; /* where it stands now, or the target if it is yet to enter the board */
} turn_threat;

static bool any_move_threatens(gry_position *position, turn_threat *sought);

static bool move_threatens(gry_position *position, gry_move move, void *context) {
    turn_threat *sought = context;
    const gry_piece royal = position->board.at[sought->target];
    const bool travels = move_kind(position, move) == GRY_MOVE_BOARD;
    const gry_square end = travels && move_swaps(position, move) ? move_via(move) : move_to(move);
    if (!position_descend(position)) {
        return false;
    }
    undo_record record;
    position_make(position, move, &record);
    if (position->progress.part > 0 && position->board.at[sought->target] == royal) {
        sought->attacker = royal_attacker(position, sought->target, sought->finder);
        if (sought->attacker == GRY_NO_SQUARE && later_parts(position) > 0) {
            any_move_threatens(position, sought);
        }
    }
    position_unmake(position, &record);
    position_ascend(position);
    if (travels && sought->attacker == end) {
        sought->attacker = move_from(move);
    }
    return sought->attacker != GRY_NO_SQUARE;
}

static bool any_move_threatens(gry_position *position, turn_threat *sought) {
    if (sought->finder == plain_attack_finder) {
        return explain_any_move(position, move_threatens, sought);
    }
    gry_move_list *moves = &position->work.spare;
    const size_t first = moves->count;
    bool found = false;
    legal_gather(position, &every_move, moves);
    for (size_t i = first; i < moves->count && !found; i++) {
        found = move_threatens(position, moves->moves[i], sought);
    }
    moves->count = first;
    return found;
}

gry_square turn_threatens(gry_position *position, gry_square target, gry_side by,
                          attack_finder finder) {
    workspace *work = &position->work;
    const bool is_to_move = player_of(position) == by;
    const int32_t parts_left =
        is_to_move ? later_parts(position) + 1 : position->rules->spec.turns.part_count[by];
    if (parts_left == 1 || work->ignores_safety || work->trying_threat ||
        !position_descend(position)) {
        return GRY_NO_SQUARE;
    }
    const position_state state = position->state;
    const turn_progress progress = position->progress;
    if (!is_to_move) {
        position_set_progress(position, by, (turn_progress){0});
        position->state.passant = NULL;
    }
    turn_threat sought = {target, finder, GRY_NO_SQUARE};
    const rule_set muted = work->muted;
    work->muted |= position->rules->having.veto_after | position->rules->having.measure;
    work->ignores_safety = true;
    const bool found = any_move_threatens(position, &sought);
    work->ignores_safety = false;
    work->muted = muted;
    position->progress = progress;
    position->state = state;
    position_ascend(position);
    return found && !gry_piece_is_of(position->board.at[sought.attacker], by) ? target
                                                                              : sought.attacker;
}
