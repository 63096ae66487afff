/* Sorts each path of a piece into a leap, a slide, a hop, a track or a walk, by its shape alone. */
#include "piece/paths.h"
#include "ruleset/compile/stages.h"
#include "ruleset/compile/tracks.h"

#include <stdlib.h>
#include <string.h>

typedef struct builder {
    gry_rules *rules;
    const piece_description *spec;
    mover *piece;
    square_set *mobile;
    path_budget *work;
    uint64_t *reach, *origins, *walk_takes, *walk_middle, *hops;
    const screen_rule *hop_screen;
    track_builder tracks;
    walk_node *nodes;
    size_t node_count, node_capacity;
    uint16_t rule;
    bool all_victims;
    size_t open[MAX_PATH + 1]; /* the nodes of the latest path, which the next may share */
    int32_t open_count;
    int32_t landing_depth; /* of the newest node, if that only lands; else -1 */
    bool failed;
} builder;

/* Whether the path's middle squares are just those between its ends, on a rank, file or diagonal.
 */
static bool follows_line(const topology *shape, const path *route) {
    const compass way = bearing(shape, route->from, route->to);
    const int32_t unit = shape->units[way];
    if (way == NOT_IN_LINE || route->to != route->from + unit * (route->length + 1)) {
        return false;
    }
    for (int32_t i = 0; i < route->length; i++) {
        if (route->middle[i].square != route->from + unit * (i + 1)) {
            return false;
        }
    }
    return true;
}

static bool needs_all_empty(const path *route) {
    for (int32_t i = 0; i < route->length; i++) {
        if (route->middle[i].need != NEED_EMPTY) {
            return false;
        }
    }
    return true;
}

static uint8_t line_kind(const topology *shape, const path *route) {
    return kind_of_line(shape, bearing(shape, route->from, route->to));
}

/* Whether the rule takes its one screen wherever it stands, and screens and lands as the
 * piece's other hops do. */
static bool hops_freely(builder *build, const move_rule *rule) {
    const leg *only = &rule->legs[0];
    if (rule->leg_count > 1 || rule->repeat.rounds.max > 1 || only->over != 1 ||
        only->curve.bends || only->run_up.min > 1 || only->landing.min > 1 ||
        only->run_up.max < GRY_MAX_FILES ||
        (only->landing.max > 1 && only->landing.max < GRY_MAX_FILES)) {
        return false;
    }
    if (!build->hop_screen) {
        build->hop_screen = &only->screen;
        build->piece->hops_short = only->landing.max == 1;
    }
    return build->piece->hops_short == (only->landing.max == 1) &&
           build->hop_screen->sides == only->screen.sides &&
           memcmp(&build->hop_screen->types, &only->screen.types, sizeof(type_set)) == 0;
}

/* `pair` is a bitboard for moves followed by one for captures. */
static void add_bits(const topology *shape, uint64_t *pair, const path *route) {
    if (route->stops & MAY_MOVE) {
        words_add(pair, route->to);
    }
    if (route->stops & MAY_CAPTURE) {
        words_add(pair + shape->words, route->to);
    }
}

/* Adds a node at the end of the open branch. */
static void push_node(builder *build, walk_node node) {
    if (build->node_count == build->node_capacity) {
        const size_t capacity = build->node_capacity * 2 + 1024;
        walk_node *grown = realloc(build->nodes, capacity * sizeof *grown);
        if (!grown) {
            build->failed = true;
            return;
        }
        build->nodes = grown;
        build->node_capacity = capacity;
    }
    for (int32_t i = 0; i < build->open_count; i++) {
        build->nodes[build->open[i]].size++;
    }
    node.rule = build->rule;
    node.size = 1;
    build->nodes[build->node_count++] = node;
}

/* Makes `node` the test at `depth` of the open branch, sharing the one there if it is the same. */
static void open_node(builder *build, int32_t depth, walk_node node) {
    if (depth < build->open_count) {
        const walk_node *old = &build->nodes[build->open[depth]];
        if (old->square == node.square && old->test == node.test && old->leg == node.leg) {
            return;
        }
    }
    build->open_count = depth;
    if (build->landing_depth == depth && node.test != WALK_UNMOVED &&
        build->nodes[build->node_count - 1].square == node.square) {
        /* The path goes on from where the last one landed, so one node does for both. */
        build->nodes[build->node_count - 1].test = node.test;
        build->nodes[build->node_count - 1].leg = node.leg;
    } else {
        push_node(build, node);
    }
    build->landing_depth = -1;
    if (!build->failed) {
        build->open[build->open_count++] = build->node_count - 1;
    }
}

/* What the generator needs to know of any path that is neither a leap nor a slide. */
static void note_dependence(builder *build, const path *route) {
    const topology *shape = &build->rules->shape;
    if (!build->walk_takes) {
        build->walk_takes = new_bitboards(build->rules, shape->squares);
        build->walk_middle = new_bitboards(build->rules, shape->squares);
        build->hops = new_bitboards(build->rules, 2 * shape->squares);
        build->failed |= !build->walk_takes || !build->walk_middle || !build->hops;
    }
    if (build->failed || !(route->stops & MAY_CAPTURE)) {
        return;
    }
    words_add(writable_entry(shape, build->walk_takes, route->from), route->to);
    for (int32_t i = 0; i < route->length; i++) {
        words_add(writable_entry(shape, build->walk_middle, route->to), route->middle[i].square);
    }
}

static void add_walk(builder *build, const path *route) {
    int32_t depth = 0;
    if (route->rule->first && !build->failed) {
        open_node(build, depth++, (walk_node){.test = WALK_UNMOVED});
    }
    for (int32_t i = 0; i < route->length && !build->failed; i++) {
        static const uint8_t tests[] = {[NEED_EMPTY] = WALK_EMPTY,
                                        [NEED_SCREEN] = WALK_SCREEN,
                                        [NEED_EMPTY_OR_SCREEN] = WALK_EMPTY_OR_SCREEN};
        const waypoint point = route->middle[i];
        open_node(build, depth++,
                  (walk_node){.square = point.square, .test = tests[point.need], .leg = point.leg});
    }
    if (build->failed) {
        return;
    }
    build->open_count = depth;
    const uint8_t stops = route->stops | (build->all_victims ? 0 : ONLY_SOME_VICTIMS);
    push_node(build,
              (walk_node){.square = (uint8_t)route->to, .test = WALK_NO_TEST, .stops = stops});
    build->landing_depth = build->failed ? -1 : depth;
}

static void add_path(void *context, const path *route) {
    builder *build = context;
    const topology *shape = &build->rules->shape;
    if (build->failed || !squares_have(&build->spec->confined.of[route->side], route->to)) {
        return;
    }
    squares_add(build->mobile, route->from);
    words_add(writable_entry(shape, build->origins, route->to), route->from);
    const bool unconditional = build->all_victims && !route->rule->first;
    const bool straight = unconditional && route->length > 0 && follows_line(shape, route);
    const int32_t reach = route->from * REACH_KINDS;
    if (unconditional && route->length == 0) {
        add_bits(shape, writable_entry(shape, build->reach, reach + LEAP_MOVES), route);
        return;
    }
    if (straight && needs_all_empty(route)) {
        add_bits(shape, writable_entry(shape, build->reach, reach + SLIDE_MOVES), route);
        build->piece->lines |= line_kind(shape, route);
        return;
    }
    note_dependence(build, route);
    if (!build->failed && straight && hops_freely(build, route->rule)) {
        add_bits(shape, writable_entry(shape, build->hops, 2 * route->from), route);
        build->piece->hop_lines |= line_kind(shape, route);
    } else if (!unconditional || !needs_all_empty(route) ||
               !tracks_add(&build->tracks, shape, route)) {
        add_walk(build, route);
    }
}

/* A target that a leap reaches needs no slide, and must not be counted twice. */
static void prefer_leaps(const topology *shape, uint64_t *reach, gry_square from) {
    uint64_t *leaps = writable_entry(shape, reach, from * REACH_KINDS + LEAP_MOVES);
    uint64_t *slides = writable_entry(shape, reach, from * REACH_KINDS + SLIDE_MOVES);
    for (int32_t word = 0; word < 2 * shape->words; word++) {
        slides[word] &= ~leaps[word];
    }
}

/* Such a rule gives check but never a move, since a royal is never there to be taken. */
static bool only_threatens_royals(const gry_rules *rules, const move_rule *rule) {
    return rule->leg_count == 1 && rule->legs[0].stops == MAY_CAPTURE &&
           !rules->traits.may_lose_royal &&
           types_within(&rule->victims, &rules->traits.always_royal, rules->spec.type_count);
}

static void add_paths_from(builder *build, gry_side side, gry_square from, bool threats) {
    const path_visitor visitor = {NULL, add_path, build};
    for (size_t i = 0; i < build->spec->move_count; i++) {
        const move_rule *rule = &build->spec->moves[i];
        if (only_threatens_royals(build->rules, rule) != threats) {
            continue;
        }
        build->rule = (uint16_t)i;
        build->all_victims =
            types_within(&build->spec->prey, &rule->victims, build->rules->spec.type_count);
        build->open_count = 0;
        build->landing_depth = -1;
        visit_every_path(build->work, &build->rules->shape, rule, side, from, &visitor,
                         PATH_BUDGET);
    }
}

static bool takes_any_screen(const gry_rules *rules, const screen_rule *screen) {
    const type_set all = types_all();
    return screen->sides == (SCREEN_OWN | SCREEN_ENEMY) &&
           types_within(&all, &screen->types, rules->spec.type_count);
}

/* A copy that lasts as long as the rules. If memory runs out, the build fails. */
static const void *keep(builder *build, const void *items, size_t count, size_t size) {
    void *kept = arena_alloc(&build->rules->memory, count, size);
    build->failed |= !kept;
    return kept && count > 0 ? memcpy(kept, items, count * size) : kept;
}

static void keep_walks(builder *build, const uint32_t *first_node, const uint32_t *first_track) {
    const topology *shape = &build->rules->shape;
    const size_t squares = (size_t)shape->squares;
    mover *piece = build->piece;
    piece->walk = keep(build, build->nodes, build->node_count, sizeof *build->nodes);
    piece->first_node = keep(build, first_node, 2 * squares + 1, sizeof *first_node);
    piece->tracks = keep(build, build->tracks.kept,
                         build->tracks.kept_count * TRACK_PARTS * (size_t)shape->words,
                         sizeof *build->tracks.kept);
    piece->first_track = keep(build, first_track, squares + 1, sizeof *first_track);
    piece->walk_takes = build->walk_takes;
    piece->walk_middle = build->walk_middle;
    piece->hops = build->hops;
    if (build->hop_screen && !takes_any_screen(build->rules, build->hop_screen)) {
        piece->hop_screen = build->hop_screen;
    }
    piece->traits |= MOVER_WALKS;
    piece->hops_or_walks = piece->hop_lines || build->node_count > 0;
}

static bool build_tables(builder *build, gry_side side) {
    const topology *shape = &build->rules->shape;
    uint32_t first_node[2 * GRY_MAX_SQUARES + 1] = {0};
    uint32_t first_track[GRY_MAX_SQUARES + 1] = {0};
    build->piece->origins = build->origins = new_bitboards(build->rules, shape->squares);
    build->failed = !build->origins;
    for (gry_square from = 0; from < shape->squares && !build->failed; from++) {
        add_paths_from(build, side, from, false);
        first_node[2 * from + 1] = (uint32_t)build->node_count;
        add_paths_from(build, side, from, true);
        first_node[2 * from + 2] = (uint32_t)build->node_count;
        prefer_leaps(shape, build->reach, from);
        build->failed |= !tracks_end_square(&build->tracks, shape);
        first_track[from + 1] = (uint32_t)build->tracks.kept_count;
    }
    if (!build->failed && build->walk_takes) {
        keep_walks(build, first_node, first_track);
    }
    free(build->nodes);
    free(build->tracks.kept);
    return !build->failed;
}

static bool start_tables(builder *build, gry_rules *rules, gry_piece piece, mover *compiled,
                         compile_allowance *left) {
    *build = (builder){.rules = rules,
                       .spec = &rules->spec.pieces[gry_piece_type(piece)],
                       .piece = compiled,
                       .mobile = &compiled->mobile,
                       .work = &left->work,
                       .tracks = {.words_left = &left->track_words},
                       .reach = new_bitboards(rules, rules->shape.squares * REACH_KINDS)};
    compiled->reach = build->reach;
    compiled->rules = build->spec->moves;
    return build->reach != NULL;
}

static gry_code finish_tables(builder *build, gry_side side, compile_allowance *left,
                              gry_error *error) {
    if (!build_tables(build, side)) {
        return error_no_memory(error);
    }
    left->walk_nodes -= build->node_count < left->walk_nodes ? build->node_count : left->walk_nodes;
    return GRY_OK;
}

gry_code compile_paths(gry_rules *rules, gry_piece piece, compile_allowance *left,
                       gry_error *error) {
    const gry_side side = gry_piece_side(piece);
    builder build;
    if (!start_tables(&build, rules, piece, &rules->tables.movers[piece], left)) {
        return error_no_memory(error);
    }
    if (build.spec->plugin || !tables_can_hold(&rules->shape, build.spec, side, left)) {
        build.piece->traits |= MOVER_COLLECTED;
        return vet_collected(&rules->shape, build.spec, side, build.mobile, &left->work, error);
    }
    return finish_tables(&build, side, left, error);
}

gry_code compile_paths_beside_plugin(gry_rules *rules, gry_piece piece, compile_allowance *left,
                                     gry_error *error) {
    const gry_side side = gry_piece_side(piece);
    const piece_description *spec = &rules->spec.pieces[gry_piece_type(piece)];
    if (!spec->plugin || spec->move_count == 0 ||
        types_have(&rules->traits.granted, gry_piece_type(piece)) ||
        !tables_can_hold(&rules->shape, spec, side, left)) {
        return GRY_OK;
    }
    mover *own = arena_alloc(&rules->memory, 1, sizeof *own);
    builder build;
    if (!own || !start_tables(&build, rules, piece, own, left)) {
        return error_no_memory(error);
    }
    const gry_code code = finish_tables(&build, side, left, error);
    rules->tables.own[piece] = left->work.spent_on ? NULL : own;
    return code;
}
