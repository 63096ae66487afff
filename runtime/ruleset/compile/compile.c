/* Compiles the tables of every piece. */
#include "ruleset/compile/stages.h"

#include <string.h>

enum { WALK_NODE_ALLOWANCE = 2 * 1000 * 1000, TRACK_WORD_ALLOWANCE = 1000 * 1000 };

gry_code check_path_work(const gry_rules *rules, const path_budget *work, gry_error *error) {
    for (gry_type type = 1; work->spent_on && type <= rules->spec.type_count; type++) {
        const piece_description *spec = &rules->spec.pieces[type];
        for (size_t i = 0; i < spec->move_count; i++) {
            if (work->spent_on == &spec->moves[i]) {
                return error_set_at(
                    error, GRY_LIMIT, work->spent_on->place,
                    "the pieces have too many paths: following them all passes the limit "
                    "of %d million steps at this move of the %s",
                    VARIANT_PATH_BUDGET / 1000000, spec->name);
            }
        }
    }
    return GRY_OK;
}

static gry_code compile_piece(gry_rules *rules, gry_piece piece, compile_allowance *left,
                              gry_error *error) {
    const piece_description *spec = &rules->spec.pieces[gry_piece_type(piece)];
    mover *compiled = &rules->tables.movers[piece];
    const gry_code code = compile_paths(rules, piece, left, error);
    if (code != GRY_OK) {
        return code;
    }
    compiled->resets_clock = spec->resets_clock;
    compiled->traits |= piece_is_picky(&rules->spec, spec) ? MOVER_PICKY : 0;
    rules->traits.has_irregulars |= compiled->traits != 0;
    if (spec->base) {
        rules->tables.promoted_face[spec->base] = (uint8_t)gry_piece_type(piece);
    }
    return check_path_work(rules, &left->work, error);
}

static const uint64_t *either(const topology *shape, const uint64_t *first, const uint64_t *second,
                              int32_t count) {
    const size_t bytes = (size_t)count * (size_t)shape->words * sizeof *first;
    return first && second && memcmp(first, second, bytes) == 0 ? first : second;
}

/* Most pieces move alike for both sides, and one table for the two takes half the cache. */
static void share_between_sides(gry_rules *rules) {
    const topology *shape = &rules->shape;
    const piece_tables *tables = &rules->tables;
    for (gry_type type = 1; type <= rules->spec.type_count; type++) {
        const mover *white = &tables->movers[gry_piece_make(type, GRY_WHITE)];
        mover *black = &tables->movers[gry_piece_make(type, GRY_BLACK)];
        black->reach = either(shape, white->reach, black->reach, shape->squares * REACH_KINDS);
        black->origins = either(shape, white->origins, black->origins, shape->squares);
    }
}

/* An empty square has the key 0, so that it needs no test. */
static bool compile_keys(gry_rules *rules) {
    uint64_t *keys = arena_alloc(&rules->memory, (size_t)piece_end(rules), KEYS_ROW * sizeof *keys);
    for (gry_piece piece = GRY_WALL; keys && piece < piece_end(rules); piece++) {
        for (gry_square square = 0; square < rules->shape.squares; square++) {
            const int32_t index = piece * GRY_MAX_SQUARES + square;
            keys[piece * KEYS_ROW + square] = random_mix((uint64_t)index);
        }
    }
    rules->tables.keys = keys;
    return keys != NULL;
}

gry_code compile_pieces(gry_rules *rules, gry_error *error) {
    piece_tables *tables = &rules->tables;
    tables->bare = tables->movers =
        arena_alloc(&rules->memory, (size_t)piece_end(rules), sizeof(mover));
    if (!tables->movers || !compile_keys(rules)) {
        return error_no_memory(error);
    }
    compile_allowance left = {
        {VARIANT_PATH_BUDGET, NULL}, WALK_NODE_ALLOWANCE, TRACK_WORD_ALLOWANCE};
    compile_allowance spare = left; /* for tables that only add speed, and so break no limit */
    for (gry_piece piece = FIRST_PIECE; piece < piece_end(rules); piece++) {
        gry_code code = compile_piece(rules, piece, &left, error);
        code = code ? code : compile_paths_beside_plugin(rules, piece, &spare, error);
        if (code != GRY_OK) {
            return code;
        }
    }
    rules->path_work = left.work;
    share_between_sides(rules);
    return compile_threats(rules) ? GRY_OK : error_no_memory(error);
}
