#include "game/rulebook/rulebook.h"

#include "game/generator/choose.h"
#include "game/rulebook/fast_paths.h"
#include "game/state/rule.h"

/* Why two rules cannot have one meaning together, or NULL. */
static const char *clash(const footprint *one, const footprint *other) {
    if (one->extends & other->extends) {
        return "each adds something to a move, which can place only one thing";
    }
    if (((one->does | other->does) & LIFTS_WALLS) && (one->does & other->does & PLACES_WALLS)) {
        return "one moves a single wall, which could not be told from the other's walls";
    }
    return NULL;
}

static const node *node_of(const reader *in, const game_rule *rule) {
    const node *section = node_get(in->root, rule->section);
    const node *key = rule->key ? node_get(section, rule->key) : NULL;
    return key ? key : section ? section : node_get(in->root, "pieces");
}

static const char *name_of(reader *in, const game_rule *rule) {
    return reader_format(in, "%s%s%s", rule->section, rule->key ? ": " : "",
                         rule->key ? rule->key : "");
}

/* Each is reported at the one of the two that was written later. */
static bool report_clashes(const gry_rules *rules, reader *in) {
    bool found = false;
    FOR_EACH_RULE (one, rules, rules->all_rules) {
        FOR_EACH_RULE (other, rules, rules->all_rules & one->later) {
            const char *reason = clash(&one->footprint, &other->footprint);
            if (reason) {
                const game_rule *newer =
                    node_of(in, one)->generation < node_of(in, other)->generation ? one : other;
                reader_report(in, newer->place.line ? newer->place : node_of(in, newer)->key_place,
                              "'%s' and '%s' cannot be used together: %s", name_of(in, one),
                              name_of(in, other), reason);
                found = true;
            }
        }
    }
    return found;
}

static void add_footprint(game_traits *traits, const game_rule *rule) {
    const footprint *own = &rule->footprint;
    footprint *all = &traits->all;
    *all = (footprint){all->does | own->does,
                       all->adds | own->adds,
                       all->extends | own->extends,
                       all->follows | own->follows,
                       all->changes | own->changes,
                       types_union(&all->brings, &own->brings),
                       types_union(&all->first_moves, &own->first_moves),
                       0};
    traits->disarming |= own->does & DISARMS ? rule->bit : 0;
    traits->changing |= own->changes ? rule->bit : 0;
    if (!(own->does & THREATENS) && (!own->changes || (own->does & TAKES_ROYALS))) {
        traits->unthreatening |= rule->bit;
    }
}

static void sum_footprints(gry_rules *rules) {
    game_traits *traits = &rules->traits;
    FOR_EACH_RULE (rule, rules, rules->all_rules) {
        add_footprint(traits, rule);
    }
    traits->first_movers = traits->all.first_moves;
    for (gry_type type = 1; type <= rules->spec.type_count; type++) {
        for (size_t i = 0; i < rules->spec.pieces[type].move_count; i++) {
            if (rules->spec.pieces[type].moves[i].first) {
                types_add(&traits->first_movers, type);
            }
        }
    }
    traits->tracks_moved = types_union(&traits->tracks_moved, &traits->first_movers);
    traits->may_lose_royal = traits->has_royals && rules_do(rules, TAKES_ROYALS);
    if (traits->all.changes) {
        traits->caution = traits->all.changes == MOVES_CAPTURES ? TRY_CAPTURES : TRY_EVERY_MOVE;
    }
}

static void index_hooks(hook_index *having, const game_rule *rule) {
#define INDEX(hook) (having->hook |= rule->hook ? rule->bit : 0)
    INDEX(grant), INDEX(add_moves), INDEX(add_passes), INDEX(extend);
    INDEX(applies), INDEX(suspects), INDEX(filter), INDEX(veto), INDEX(veto_after),
        INDEX(bar_drops), INDEX(forces), INDEX(measure);
    INDEX(threatens), INDEX(threatens_in_turn), INDEX(havens);
    INDEX(on_capture), INDEX(after_capture), INDEX(complete), INDEX(after_move), INDEX(after_turn);
    INDEX(decide), INDEX(judge), INDEX(spell);
#undef INDEX
}

static bool install_rules(gry_rules *rules) {
    rules->in_force = arena_alloc(&rules->memory, MAX_RULES, sizeof *rules->in_force);
    if (!rules->in_force || !topology_build(&rules->shape, &rules->spec.board, &rules->memory)) {
        return false;
    }
    rules->engine = engine_for(&rules->shape);
    for (const mechanism *const *each = all_mechanisms; *each; each++) {
        (*each)->install(rules);
    }
    sum_footprints(rules);
    return true;
}

bool rulebook_compile(gry_rules *rules, reader *in) {
    in->out_of_memory |= !install_rules(rules);
    if (in->out_of_memory || report_clashes(rules, in)) {
        return false;
    }
    gry_error error;
    const gry_code code = compile_pieces(rules, &error);
    for (game_rule *rule = rules->in_force; !code && rule->bit && !in->out_of_memory; rule++) {
        in->out_of_memory = rule->compile && !rule->compile(rule, rules);
    }
    FOR_EACH_RULE (rule, rules, rules->all_rules) {
        index_hooks(&rules->having, rule);
    }
    if (code || check_path_work(rules, &rules->path_work, &error)) {
        reader_adopt(in, &error);
        return false;
    }
    choose_fast_paths(rules);
    return !in->out_of_memory;
}

gry_code rulebook_learn_start(gry_rules *rules, gry_position *position, gry_error *error) {
    gry_position *start = arena_alloc(&rules->memory, 1, sizeof *start);
    if (!start) {
        return error_no_memory(error);
    }
    position_assign(start, position);
    rules->start = start;
    int32_t on_board[PIECE_LIMIT] = {0};
    for (gry_piece piece = FIRST_PIECE; piece < piece_end(rules); piece++) {
        on_board[piece] = board_count(&start->board, &rules->shape, piece);
        rules->traits.start_count[piece] = on_board[piece] + start->hand[piece];
    }
    compile_setwise(rules, GRY_WHITE, on_board);
    compile_setwise(rules, GRY_BLACK, on_board);
    FOR_EACH_RULE (rule, rules, rules->all_rules) {
        if (rule->learn_start) {
            rule->learn_start(rule, rules, position);
        }
    }
    return position->work.fault.code == GRY_NO_MEMORY ? error_no_memory(error) : GRY_OK;
}
