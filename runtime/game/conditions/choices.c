#include "game/conditions/choices.h"

#include "game/conditions/analyse.h"
#include "game/state/engine.h"
#include "game/state/list.h"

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

void choices_list(gry_position *position, gry_move move, choice_list *found) {
    choice_list *outer = position->work.choices;
    undo_record record;
    found->record = &record;
    found->count = 0;
    position->work.choices = found;
    position_make(position, move, &record);
    position->work.choices = outer;
    found->record = NULL;
    position_unmake(position, &record);
}

static const game_rule *find_chooser(const gry_rules *rules) {
    rule_set left = rules->having.extend;
    while (!(first_rule(rules, left)->footprint.does & CHOOSES)) {
        left &= left - 1;
    }
    return first_rule(rules, left);
}

void choices_add(gry_position *position, gry_move_list *list, gry_move move) {
    choice_list outcomes;
    choices_list(position, move, &outcomes);
    if (outcomes.count == 0 || outcomes.optional) {
        list_add(position, list, move);
    }
    for (int32_t i = 0; i < outcomes.count; i++) {
        list_add(position, list,
                 move_with_extra(move, outcomes.items[i].square, outcomes.items[i].piece));
    }
}

bool choices_extend(gry_position *position, MAYBE_UNUSED gry_move wanted, gry_move_list *list,
                    size_t first) {
    const game_rule *chooser = find_chooser(position->rules);
    const size_t end = list->count;
    for (size_t i = first; i < end; i++) {
        const gry_move move = list->moves[i];
        if ((chooser->footprint.follows & MOVES_QUIET) || !move_is_plain(move) ||
            position->board.at[move_to(move)] != GRY_EMPTY) {
            choices_add(position, list, move);
        } else {
            list_add(position, list, move);
        }
    }
    list_remove(list, first, end);
    return false;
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
