#include "game/moves/vetoes.h"

#include "game/moves/unpack.h"
#include "game/state/engine.h"

rule_set rules_applying(gry_position *position) {
    const hook_index *having = &position->rules->having;
    rule_set applying =
        having->extend | having->filter | having->veto | having->veto_after | having->measure;
    applying &= ~(position->work.muted & (having->filter | having->measure));
    FOR_EACH_RULE (rule, position->rules, having->applies & applying) {
        applying &= rule->applies(rule, position) ? EVERY_RULE : ~rule->bit;
    }
    return applying;
}

static const char *veto_before(gry_position *position, rule_set among, gry_side side,
                               const gry_move_parts *move) {
    const rule_set vetoing = position->work.vetoing;
    FOR_EACH_RULE (rule, position->rules, among) {
        position->work.vetoing |= rule->bit;
        const char *reason = rule->veto(rule, position, side, move);
        position->work.vetoing = vetoing;
        if (reason) {
            return reason;
        }
    }
    return NULL;
}

static const char *veto_after(gry_position *position, rule_set among, gry_move move,
                              const gry_move_parts *parts) {
    const gry_side side = turn_of(position);
    const char *reason = NULL;
    undo_record record;
    position_make(position, move, &record);
    FOR_EACH_RULE (rule, position->rules, reason ? 0 : among) {
        reason = rule->veto_after(rule, position, side, parts);
    }
    position_unmake(position, &record);
    return reason;
}

const char *rules_veto(gry_position *position, rule_set among, gry_move move) {
    const hook_index *having = &position->rules->having;
    const rule_set afterwards = among & having->veto_after & ~position->work.muted;
    gry_move_parts parts;
    move_unpack(position, move, &parts);
    const char *reason =
        veto_before(position, among & (having->veto | traits_of(position)->generator_vetoes),
                    turn_of(position), &parts);
    return reason || !afterwards ? reason : veto_after(position, afterwards, move, &parts);
}

bool rules_disarm(gry_position *position, gry_side side, const gry_move_parts *move) {
    return veto_before(position, rules_disarming(position), side, move) != NULL;
}

static bool vetoes_as_parts(const game_rule *rule, gry_position *position, gry_square from,
                            gry_square to) {
    gry_move_parts parts = gry_parts_make(GRY_MOVE_BOARD, from, to);
    parts.piece = position->board.at[from];
    parts.captured = position->board.at[to];
    parts.captured_on = parts.captured ? to : GRY_NO_SQUARE;
    return rule->veto(rule, position, gry_piece_side(parts.piece), &parts) != NULL;
}

bool rules_veto_plain(gry_position *position, rule_set among, gry_square from, gry_square to) {
    const rule_set vetoing = position->work.vetoing;
    bool vetoed = false;
    for (; among && !vetoed; among &= among - 1) {
        const game_rule *rule = first_rule(position->rules, among);
        position->work.vetoing = vetoing | rule->bit;
        vetoed =
            (rule->vetoes_plain ? rule->vetoes_plain : vetoes_as_parts)(rule, position, from, to);
    }
    position->work.vetoing = vetoing;
    return vetoed;
}
