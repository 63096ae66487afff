#include "game/rulebook/fast_paths.h"

static bool has_collected_piece(const gry_rules *rules) {
    bool found = false;
    for (gry_piece piece = FIRST_PIECE; piece < piece_end(rules); piece++) {
        found |= (rules->tables.movers[piece].traits & (MOVER_COLLECTED | MOVER_GRANTED)) != 0;
    }
    return found;
}

static void note_plugins_that_answer(gry_rules *rules) {
    for (gry_piece piece = FIRST_PIECE; piece < piece_end(rules); piece++) {
        const game_rule *plugin = rules->plugin_of[gry_piece_type(piece)];
        const piece_description *spec = &rules->spec.pieces[gry_piece_type(piece)];
        const square_set barred =
            squares_without(&rules->shape.everywhere, &spec->confined.of[gry_piece_side(piece)]);
        mover *compiled = &rules->tables.movers[piece];
        if (plugin && plugin->piece_attacks && spec->move_count == 0 && squares_empty(&barred) &&
            !(compiled->traits & (MOVER_PICKY | MOVER_GRANTED))) {
            compiled->traits |= MOVER_ANSWERS;
        }
    }
}

/* The ONLY_ bits of all the effects together, or 0 if the generator can make no use of them. */
static uint8_t bound_effects(const gry_rules *rules) {
    const game_traits *traits = &rules->traits;
    uint8_t only = 0;
    bool bounded = traits->checks_simply && !traits->has_irregulars && !traits->disarms_checks &&
                   !((traits->all.changes & MOVES_DROPS) && rules->spec.hands.drops) &&
                   !rules_do(rules, IGNORES_CHECK);
    FOR_EACH_RULE (rule, rules, rules->all_rules) {
        const footprint *own = &rule->footprint;
        bounded &= own->only || !(own->changes & ~MOVES_CAPTURES);
        only |= own->only ? own->only : own->changes ? ONLY_AFTER_CAPTURE : 0;
    }
    /* After one effect, the next may find another piece than the one that moved. */
    const uint32_t of_quiet_moves = only & ~(uint32_t)ONLY_OF_CAPTURES;
    return bounded && word_count(of_quiet_moves) <= 1 ? only : 0;
}

static void choose_supposing(gry_rules *rules) {
    game_traits *traits = &rules->traits;
    const hook_index *having = &rules->having;
    FOR_EACH_RULE (rule, rules, having->suspects) {
        traits->board_vetoes |= rule->footprint.does & KEEPS_TO_BOARD ? rule->bit : 0;
        traits->captor_vetoes |= rule->footprint.does & JUDGES_CAPTOR ? rule->bit : 0;
    }
    bool supposes = traits->checks_simply && !traits->has_irregulars && !traits->may_lose_royal &&
                    !rules_do(rules, IGNORES_CHECK) &&
                    !(having->after_capture | having->complete | having->havens);
    FOR_EACH_RULE (rule, rules, traits->changing | traits->disarming) {
        supposes &= (rule->footprint.does & KEEPS_TO_BOARD) != 0;
    }
    traits->supposes = FAVOURS_SPEED && supposes && (traits->changing | traits->disarming);
    traits->only_converts = traits->supposes && !traits->disarming && rules_do(rules, CONVERTS) &&
                            traits->all.only != ONLY_TURNS_MOVER &&
                            word_count(traits->changing) == 1;
    traits->generator_chooses =
        traits->supposes && rules_do(rules, CHOOSES) && !having->add_moves &&
        first_rule(rules, having->extend)->footprint.follows == MOVES_CAPTURES;
}

void choose_fast_paths(gry_rules *rules) {
    note_plugins_that_answer(rules);
    game_traits *traits = &rules->traits;
    const hook_index *having = &rules->having;
    traits->disarming &= ~traits->folded;
    traits->generator_vetoes = traits->folded | having->suspects;
    rules->having.veto &= ~traits->generator_vetoes;
    FOR_EACH_RULE (rule, rules, traits->disarming) {
        traits->disarms_checks |= !traits->sole_royal || !(rule->footprint.does & SPARES_CHECKS);
    }
    traits->has_marks = traits->counts_on_pieces || !types_empty(&traits->marked_promoted) ||
                        !types_empty(&traits->tracks_moved);
    traits->makes_simply = !(traits->all.follows & MOVES_QUIET) &&
                           types_empty(&traits->tracks_moved) && !traits->counts_on_pieces;
    traits->has_rare_moves = rules->spec.hands.drops || rules->spec.castling.flexible;
    traits->captures_simply =
        traits->makes_simply && !(traits->all.follows & MOVES_CAPTURES) && !traits->has_marks;
    traits->filtered = having->add_moves || having->add_passes || having->extend ||
                       having->filter || having->veto || having->veto_after || having->forces ||
                       having->measure;
    traits->shifts_simply = !traits->has_marks && !(having->on_capture | having->after_capture |
                                                    (having->complete & ~having->extend));
    traits->checks_simply = traits->sole_royal && !having->threatens &&
                            !having->threatens_in_turn && !rules->spec.turns.enabled;
    traits->tables_suffice = traits->sole_royal && !traits->disarming && !having->threatens &&
                             traits->caution != TRY_EVERY_MOVE && !has_collected_piece(rules);
    traits->masks_suffice = traits->sole_royal && !traits->has_irregulars && !traits->disarming &&
                            traits->caution == TRY_NO_MOVE;
    traits->all.only = bound_effects(rules);
    choose_supposing(rules);
    traits->finds_by_tables =
        (traits->tables_suffice || (!traits->has_royals && !has_collected_piece(rules))) &&
        !(traits->all.adds & MOVES_ON_BOARD) && !having->forces && !having->suspects;
    traits->has_plain_pieces =
        traits->sole_royal && !traits->has_irregulars &&
        !rules->tables.movers[gry_piece_make(traits->sole_royal, GRY_WHITE)].traits &&
        !rules->tables.movers[gry_piece_make(traits->sole_royal, GRY_BLACK)].traits;
    traits->is_regular = traits->has_plain_pieces && traits->masks_suffice && !having->suspects;
    traits->finds_quickly =
        traits->masks_suffice && !traits->filtered && !having->suspects && !having->decide;
}
