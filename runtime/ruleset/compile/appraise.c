/* Whether tables can hold a piece at all, and whether one that they cannot is still playable. */
#include "piece/paths.h"
#include "ruleset/compile/stages.h"

/* A rule whose paths from one square have more middle squares than this is not worth a tree. */
enum { MAX_RULE_WEIGHT = 12000 };

/* A search for shortest ways covers much the same ground from every square, so it is tried from
 * one in so many. This is prime, and more than any board's width. */
enum { SEARCH_SAMPLE = 17 };

typedef struct appraisal {
    int32_t weight;
    size_t paths;
    bool unfit;
} appraisal;

static bool appraise_passing(void *context, const path *partial) {
    appraisal *found = context;
    found->unfit |= partial->victim_count > 0;
    return !found->unfit;
}

/* A path that crosses its own target depends on what stands there, which tables leave out. */
static void appraise_landing(void *context, const path *whole) {
    appraisal *found = context;
    found->paths++;
    found->weight += whole->length;
    found->unfit |= found->weight > MAX_RULE_WEIGHT;
    for (int32_t i = 0; i < whole->length; i++) {
        found->unfit |= whole->middle[i].square == whole->to;
    }
}

static bool is_one_straight_leg(const topology *shape, const move_rule *rule) {
    const leg *only = &rule->legs[0];
    return rule->leg_count == 1 && rule->repeat.rounds.max == 1 && rule->total_over == 0 &&
           only->source == STEPS_LISTED && !only->curve.bends && only->over <= 1 &&
           !((only->over || only->over_any) && only->screen.captured) && !shape->wraps &&
           !rule->wraps;
}

bool visit_every_path(path_budget *work, const topology *shape, const move_rule *rule,
                      gry_side side, gry_square from, const path_visitor *visitor, int32_t budget) {
    if (!rule->repeat.shortest_only) {
        return paths_visit_within(work, shape, rule, side, from, visitor, budget);
    }
    move_rule unabridged = *rule;
    unabridged.repeat.shortest_only = false;
    const bool whole = paths_visit_within(work, shape, &unabridged, side, from, visitor, budget);
    work->spent_on = work->spent_on == &unabridged ? rule : work->spent_on;
    return whole;
}

bool tables_can_hold(const topology *shape, const piece_description *spec, gry_side side,
                     compile_allowance *left) {
    appraisal found = {.unfit = spec->move_count > UINT16_MAX};
    const path_visitor visitor = {appraise_passing, appraise_landing, &found};
    for (size_t i = 0; i < spec->move_count && !found.unfit; i++) {
        const move_rule *rule = &spec->moves[i];
        found.unfit = rule->rifle;
        for (gry_square from = 0;
             from < shape->squares && !found.unfit && !is_one_straight_leg(shape, rule); from++) {
            found.weight = 0;
            found.unfit |= !visit_every_path(&left->work, shape, rule, side, from, &visitor,
                                             4 * MAX_RULE_WEIGHT);
        }
    }
    return !found.unfit && found.paths * 2 <= left->walk_nodes;
}

static bool passes_on_empty_board(void *context, const path *partial) {
    (void)context;
    return need_allows_empty(partial->middle[partial->length - 1].need);
}

gry_code vet_collected(const topology *shape, const piece_description *spec, gry_side side,
                       square_set *mobile, path_budget *work, gry_error *error) {
    for (gry_square from = 0; from < shape->squares && !work->spent_on; from++) {
        landing_search search = {&spec->confined.of[side], spec->plugin != NULL};
        const path_visitor on_empty_board = {passes_on_empty_board, note_landing_sought, &search};
        const path_visitor anyhow = {still_seeking, note_landing_sought, &search};
        for (size_t i = 0; i < spec->move_count; i++) {
            const move_rule *rule = &spec->moves[i];
            const bool is_tried = !rule->repeat.shortest_only || from % SEARCH_SAMPLE == 0;
            if (is_tried &&
                !paths_visit_within(work, shape, rule, side, from, &on_empty_board,
                                    PATH_BUDGET / 2) &&
                !work->spent_on) {
                return error_set_at(error, GRY_LIMIT, rule->place,
                                    "this move of the %s has too many paths: following them from "
                                    "one square takes more than %d steps",
                                    spec->name, PATH_BUDGET / 2);
            }
            if (!search.found &&
                !paths_visit_within(work, shape, rule, side, from, &anyhow, MAX_RULE_WEIGHT)) {
                search.found = true; /* for all that is known */
            }
        }
        if (search.found) {
            squares_add(mobile, from);
        }
    }
    return GRY_OK;
}
