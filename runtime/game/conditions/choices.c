#include "game/conditions/choices.h"

#include "game/conditions/analyse.h"
#include "game/state/engine.h"
#include "game/state/list.h"
#include "game/threats/royals.h"

static bool is_meant(const gry_position *position, gry_move move, choice outcome) {
    if (position->work.trying_threat) {
        return types_have(&traits_of(position)->ever_royal,
                          gry_piece_type(position->board.at[outcome.square]));
    }
    return outcome.square == move_extra_square(move) && outcome.piece == move_extra_piece(move);
}

bool choose(gry_position *position, const choice_list *open, choice *chosen) {
    choice_list *listing = position->work.choices;
    if (open->count == 1 && !open->optional) {
        *chosen = open->items[0];
        return true;
    }
    if (listing && listing->record == open->record) {
        memcpy(listing, open, offsetof(choice_list, items) + (size_t)open->count * sizeof(choice));
        return false;
    }
    for (int32_t i = 0; i < open->count; i++) {
        if (is_meant(position, open->record->move, open->items[i])) {
            *chosen = open->items[i];
            return true;
        }
    }
    return false;
}

/* Makes the move as far as its choice, or whole if it leaves none. */
static void make_listing(gry_position *position, gry_move move, undo_record *record,
                         choice_list *found) {
    choice_list *outer = position->work.choices;
    found->record = record;
    found->count = 0;
    position->work.choices = found;
    position_make(position, move, record);
    position->work.choices = outer;
    found->record = NULL;
}

void choices_list(gry_position *position, gry_move move, choice_list *found) {
    undo_record record;
    make_listing(position, move, &record, found);
    position_unmake(position, &record);
}

static const game_rule *find_chooser(const gry_rules *rules) {
    rule_set left = rules->having.extend;
    while (!(first_rule(rules, left)->footprint.does & CHOOSES)) {
        left &= left - 1;
    }
    return first_rule(rules, left);
}

/* Whether the board alone tells if a move is safe, and the chooser is the last to change it. Each
 * outcome can then be supposed, and need not be made. */
static bool may_suppose(const gry_position *position, const game_rule *chooser) {
    const gry_rules *rules = position->rules;
    const game_traits *traits = &rules->traits;
    bool may = traits->checks_simply && !traits->may_lose_royal && !traits->disarms_checks &&
               !traits->has_irregulars && !position->work.ignores_safety &&
               !rules_do(rules, IGNORES_CHECK);
    FOR_EACH_RULE (rule, rules, rules->having.after_move & chooser->later) {
        may &= !rule->footprint.changes;
    }
    return may;
}

/* With the move made as far as its choice, and any piece that is to leave its square lifted. */
static bool is_safe_outcome(gry_position *position, choice outcome, gry_side side, bool was_safe) {
    const piece_tables *tables = tables_of(position);
    const gry_piece royal = gry_piece_make(traits_of(position)->sole_royal, side);
    bool is_harmless = was_safe && outcome.piece != royal;
    if (is_harmless && gry_piece_is_of(outcome.piece, gry_opponent(side))) {
        FOR_EACH_MEMBER (king, position->board.pieces[royal].words, shape_of(position)->words) {
            is_harmless &= !words_have(
                table_entry(shape_of(position), tables->movers[outcome.piece].origins, king),
                outcome.square);
        }
    }
    if (is_harmless) {
        return true;
    }
    const gry_piece replaced = board_put(&position->board, tables, outcome.square, outcome.piece);
    const bool safe = !side_in_check(position, side);
    board_put(&position->board, tables, outcome.square, replaced);
    return safe;
}

static void keep_safe_outcomes(gry_position *position, choice_list *outcomes, gry_side side) {
    const piece_tables *tables = tables_of(position);
    const gry_square from = outcomes->lifted;
    const gry_piece lifted =
        from == GRY_NO_SQUARE ? GRY_EMPTY : board_put(&position->board, tables, from, GRY_EMPTY);
    const bool was_safe = !side_in_check(position, side);
    int32_t kept = 0;
    for (int32_t i = 0; i < outcomes->count; i++) {
        outcomes->items[kept] = outcomes->items[i];
        kept += is_safe_outcome(position, outcomes->items[i], side, was_safe);
    }
    outcomes->count = kept;
    if (from != GRY_NO_SQUARE) {
        board_put(&position->board, tables, from, lifted);
    }
}

/* Appends the move's outcomes: only the safe ones if it `supposes`. */
static void add_outcomes(gry_position *position, gry_move_list *list, gry_move move,
                         bool supposes) {
    const gry_side side = turn_of(position);
    choice_list outcomes;
    undo_record record;
    make_listing(position, move, &record, &outcomes);
    const bool is_open = outcomes.count > 0;
    const bool is_settled = is_open && supposes && outcomes.only_lands;
    /* As far as it is made, it is the move that declines, or that has no choice. */
    const bool stands =
        (!is_open || outcomes.optional) && !(supposes && side_in_check(position, side));
    if (is_settled) {
        keep_safe_outcomes(position, &outcomes, side);
    }
    position_unmake(position, &record);
    if (stands) {
        list_add(position, list, move);
    }
    for (int32_t i = 0; i < outcomes.count; i++) {
        const gry_move chosen =
            move_with_extra(move, outcomes.items[i].square, outcomes.items[i].piece);
        if (is_settled || !supposes || move_is_safe(position, chosen)) {
            list_add(position, list, chosen);
        }
    }
}

bool choices_extend(gry_position *position, MAYBE_UNUSED gry_move wanted, gry_move_list *list,
                    size_t first) {
    const game_rule *chooser = find_chooser(position->rules);
    const bool supposes = may_suppose(position, chooser);
    const size_t end = list->count;
    for (size_t i = first; i < end; i++) {
        const gry_move move = list->moves[i];
        if ((chooser->footprint.follows & MOVES_QUIET) || !move_is_plain(move) ||
            position->board.at[move_to(move)] != GRY_EMPTY) {
            add_outcomes(position, list, move, supposes);
        } else if (!supposes || move_is_safe(position, move)) {
            list_add(position, list, move);
        }
    }
    list_remove(list, first, end);
    return supposes;
}

gry_code choices_explain(explanation *ex) {
    gry_position *position = ex->position;
    const gry_move_parts *asked = ex->asked;
    choice_list outcomes;
    choices_list(position, ex->move, &outcomes);
    for (int32_t i = 0; asked->extra_piece != GRY_EMPTY && i < outcomes.count; i++) {
        const choice outcome = outcomes.items[i];
        if (outcome.square == asked->extra_square &&
            gry_piece_type(outcome.piece) == gry_piece_type(asked->extra_piece)) {
            ex->move = move_with_extra(ex->move, outcome.square, outcome.piece);
            return GRY_OK;
        }
    }
    if (asked->extra_piece != GRY_EMPTY) {
        return REFUSE(ex, GRY_RULE, "%s is no choice that this move leaves",
                      say_piece(position, asked->extra_piece, asked->extra_square).text);
    }
    return outcomes.count > 0 && !outcomes.optional
               ? REFUSE(ex, GRY_RULE, "the move leaves a choice, which it must name: %s, for one",
                        say_piece(position, outcomes.items[0].piece, outcomes.items[0].square).text)
               : GRY_OK;
}
