#include "game/conditions/install.h"

#include "game/conditions/memory.h"
#include "game/conditions/verbs.h"

/* Pieces are marked as unmoved or promoted, and their homes found, only where some rule asks. */
static void note_words(gry_rules *rules, game_rule *rule, const term *at) {
    for (; at; at = at->next) {
        if (at->kind == PICK_UNMOVED) {
            rule->footprint.first_moves = types_all();
        } else if (at->kind == PICK_PROMOTED) {
            rules->traits.marked_promoted = types_all();
        } else if (at->kind == PICK_HOME || at->kind == PICK_MIRROR_HOME ||
                   at->kind == PICK_HOME_OF) {
            rule->learn_start = homes_tabulate;
        }
        note_words(rules, rule, at->parts);
    }
}

static void install_clause(gry_rules *rules, const clause *written) {
    game_rule *rule =
        rules_add(rules, (game_rule){"rules", *written->name ? written->name : NULL, written->place,
                                     .config = written, .describe_play = describe_clause});
    if (written->verb == VERB_FORBID) {
        make_forbidding(rule, written);
    } else if (written->verb == VERB_PREFER) {
        make_preferring(rule, written);
    } else if (is_effect(written->verb)) {
        make_effect(rule, written);
    } else if (written->verb == VERB_GRANT || written->verb == VERB_GRANT_SWAP ||
               written->verb == VERB_GO_ON) {
        make_granting(rules, rule, written);
    } else {
        make_judging(rules, rule, written);
    }
    note_words(rules, rule, written->compiled.condition);
    note_words(rules, rule, written->compiled.leaving);
    note_words(rules, rule, written->compiled.pieces);
    note_words(rules, rule, written->compiled.squares);
}

void install_clauses(gry_rules *rules, size_t plugins_before) {
    for (const clause *each = rules->spec.written.clauses; each; each = each->next) {
        if (each->plugins_before == plugins_before) {
            install_clause(rules, each);
        }
    }
}

static void remember_move(MAYBE_UNUSED const game_rule *self, gry_position *position,
                          MAYBE_UNUSED undo_record *record, const gry_move_parts *move) {
    const uint32_t occasion = occasions_of(move) & ON_TURN;
    last_move_keep(position->rules, position->plugin_state,
                   (last_move){occasion, move->from, occasion == ON_SWAP ? move->via : move->to,
                               move->captured_on, move->captured});
    position->state.check = CHECK_UNKNOWN;
}

void install_memory(gry_rules *rules) {
    const written_rules *written = &rules->spec.written;
    for (size_t i = 0; i < written->counter_count; i++) {
        rules->traits.counts_on_pieces |= written->counters[i].scope == COUNTER_OF_PIECE;
    }
    if (written->state_end > written->state_start) {
        rules->traits.state_size = written->state_end;
    }
    if (written->remembers_move) {
        rules_add(rules, (game_rule){"rules", .footprint = {.follows = MOVES_ALL},
                                     .after_move = remember_move});
    }
}
