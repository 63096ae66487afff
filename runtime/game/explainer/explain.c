#include "game/explainer/explain.h"

#include "game/legal/find.h"
#include "game/legal/legal.h"
#include "game/mechanisms/castling/castling.h"
#include "game/mechanisms/drops/drops.h"
#include "game/mechanisms/passing.h"
#include "game/moves/collect.h"
#include "game/moves/vetoes.h"

static bool is_as_asked(const compound *added, const gry_move_parts *asked) {
    const gry_move move = added->move;
    if (added->kind != asked->kind || asked->kind == GRY_MOVE_PASS) {
        return added->kind == asked->kind;
    }
    if (asked->kind == GRY_MOVE_CASTLING) {
        return move_to(move) == asked->to &&
               (asked->from == GRY_NO_SQUARE || asked->from == move_from(move)) &&
               (asked->via == GRY_NO_SQUARE || asked->via == move_via(move));
    }
    if (asked->kind == GRY_MOVE_DROP) {
        return move_to(move) == asked->to && move_type(move) == gry_piece_type(asked->piece);
    }
    return move_from(move) == asked->from && move_to(move) == asked->to &&
           move_type(move) == asked->promotion &&
           (move & MOVE_NAMES_VIA ? move_via(move) : GRY_NO_SQUARE) == asked->via;
}

static bool find_added(explanation *ex) {
    gry_position *position = ex->position;
    bool matched = false;
    collection found;
    collect_added(&found, position, EVERY_RULE);
    for (size_t i = found.first_compound; i < found.end_compound && !matched; i++) {
        const compound *added = &position->work.compounds[i];
        matched = is_as_asked(added, ex->asked);
        if (matched) {
            ex->move = added->move;
            ex->captures = added->captures;
            ex->ignores_check = added->ignores_check;
        }
    }
    collect_release(&found);
    return matched;
}

/* A rule that could have added the move knows better than the piece why it is not there. */
static gry_code explain_unadded(explanation *ex, gry_code code) {
    gry_position *position = ex->position;
    gry_move_parts move = gry_parts_make(GRY_MOVE_BOARD, ex->asked->from, ex->asked->to);
    move.piece = position->board.at[move.from];
    move.via = ex->asked->via;
    move.promotion = ex->asked->promotion;
    if (code == GRY_OK || !gry_piece_is_of(move.piece, turn_of(position))) {
        return code;
    }
    FOR_EACH_RULE (rule, position->rules, position->rules->all_rules) {
        const char *reason = rule->why_not ? rule->why_not(rule, position, &move) : NULL;
        if (reason) {
            return REFUSE(ex, GRY_RULE, "%s", reason);
        }
    }
    return code;
}

static gry_code explain_movement(explanation *ex) {
    if (find_added(ex)) {
        return GRY_OK;
    }
    switch (ex->asked->kind) {
    case GRY_MOVE_BOARD:
        return explain_unadded(ex, explain_board_move(ex));
    case GRY_MOVE_DROP:
        return drop_explain(ex);
    case GRY_MOVE_CASTLING:
        return castling_explain(ex);
    default:
        return pass_explain(ex);
    }
}

static gry_code explain_extra(explanation *ex) {
    const gry_position *position = ex->position;
    FOR_EACH_RULE (rule, position->rules, position->rules->all_rules) {
        const gry_code code = rule->explain_extra ? rule->explain_extra(ex) : GRY_OK;
        if (code != GRY_OK) {
            return code;
        }
    }
    if (ex->asked->extra_piece == GRY_EMPTY || move_extra_piece(ex->move)) {
        return GRY_OK;
    }
    const bool is_wall = ex->asked->extra_piece == GRY_WALL;
    return REFUSE(ex, is_wall ? GRY_RULE : GRY_DROP, "no %s comes with a move in %s",
                  is_wall ? "wall" : "piece from the hand", position->rules->spec.name);
}

static gry_code explain_rules(explanation *ex) {
    gry_position *position = ex->position;
    FOR_EACH_RULE (rule, position->rules, position->rules->all_rules) {
        const gry_code code = rule->explain ? rule->explain(rule, ex) : GRY_OK;
        if (code != GRY_OK) {
            return code;
        }
    }
    const rule_set applying = rules_applying(position) | traits_of(position)->generator_vetoes;
    const char *reason = applying ? rules_veto(position, applying, ex->move) : NULL;
    const gry_code code = ex->asked->kind == GRY_MOVE_DROP ? GRY_DROP : GRY_RULE;
    return reason ? REFUSE(ex, code, "%s", reason) : GRY_OK;
}

/* A move must be safe with what comes with it; and by itself too, unless that may shield. */
gry_code explain_alone(explanation *ex) {
    const bool shielded = rules_do(ex->position->rules, SHIELDS);
    gry_code code = explain_movement(ex);
    ex->moves = code == GRY_OK;
    code = code || shielded ? code : explain_royal_safety(ex);
    code = code ? code : explain_extra(ex);
    if (code == GRY_OK && (shielded || move_extra_piece(ex->move))) {
        code = explain_royal_safety(ex);
    }
    return code ? code : explain_rules(ex);
}

static bool is_square_or_none(const gry_position *position, gry_square square) {
    return square == GRY_NO_SQUARE || square_exists(position, square);
}

static bool is_well_formed(const gry_position *position, const gry_move_parts *parts) {
    const gry_rules *rules = position->rules;
    const bool board = parts->kind == GRY_MOVE_BOARD;
    if ((uint32_t)parts->kind > GRY_MOVE_PASS || !piece_exists(rules, parts->extra_piece) ||
        (parts->extra_piece != GRY_EMPTY && !square_exists(position, parts->extra_square))) {
        return false;
    }
    return parts->kind == GRY_MOVE_PASS ||
           (square_exists(position, parts->to) && is_square_or_none(position, parts->via) &&
            (board ? square_exists(position, parts->from)
                   : is_square_or_none(position, parts->from)) &&
            (parts->promotion == GRY_NO_TYPE || type_exists(rules, parts->promotion)) &&
            (parts->kind != GRY_MOVE_DROP || type_exists(rules, gry_piece_type(parts->piece))));
}

static gry_code refuse_as_over(gry_position *position, gry_error *error) {
    gry_outcome outcome;
    if (!error || gry_position_outcome(position, &outcome, NULL) != GRY_OK ||
        !outcome.termination) {
        return error_set(error, GRY_GAME_OVER, "the game is over");
    }
    return error_set(error, GRY_GAME_OVER, "the game is over: %s, %s", outcome.termination,
                     gry_result_name(outcome.result));
}

/* The likeliest slip there is to have forgotten that part of the turn. */
static void recall_enemy_part(const gry_position *position, gry_error *error) {
    const gry_error first = *error;
    error_set(error, first.code, "%s must now move one of %s's pieces: %s",
              side_name(player_of(position)), side_name(turn_of(position)), first.message);
}

gry_code gry_position_explain(gry_position *position, const gry_move_parts *parts, gry_move *move,
                              gry_error *error) {
    if (!is_well_formed(position, parts)) {
        return error_set(error, GRY_BAD_ARGUMENT,
                         "the move names a square or a piece that the variant does not have");
    }
    position_renew_budget(position);
    explanation ex = {.position = position, .asked = parts, .error = error};
    const bool was_plain = position->work.plainly;
    position->work.plainly = true;
    gry_code code = position_decided(position, NULL) ? GRY_GAME_OVER : explain_alone(&ex);
    code = code ? code : explain_obligations(&ex);
    position->work.plainly = was_plain;
    if (code != GRY_OK && !position_has_move(position)) {
        code = refuse_as_over(position, error);
    } else if (code != GRY_OK && code <= GRY_WRONG_SIDE && error &&
               position->progress.moves_enemy) {
        recall_enemy_part(position, error);
    }
    if (code == GRY_OK && move) {
        *move = ex.move;
    }
    return position_failed(position) ? gry_position_status(position, error) : code;
}
