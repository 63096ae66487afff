/* The reverse tables by which the generator looks outward from a royal. */
#include "board/board.h"
#include "ruleset/compile/stages.h"

static void add_leap_origins(const topology *shape, const mover *piece, uint64_t *origins) {
    for (gry_square from = 0; from < shape->squares; from++) {
        FOR_EACH_MEMBER (to, reach_of(shape, piece, from, LEAP_TAKES), shape->words) {
            words_add(writable_entry(shape, origins, to), from);
        }
    }
}

/* By the royal's square: where enemies with these `origins` could threaten it or its moves. */
static const uint64_t *compile_near(gry_rules *rules, const mover *royal, const uint64_t *origins) {
    const topology *shape = &rules->shape;
    uint64_t *near = new_bitboards(rules, shape->squares);
    for (gry_square to = 0; near && to < shape->squares; to++) {
        entry_add_all(shape, writable_entry(shape, near, to), table_entry(shape, origins, to));
        if (!royal->origins) {
            continue;
        }
        FOR_EACH_MEMBER (from, table_entry(shape, royal->origins, to), shape->words) {
            entry_add_all(shape, writable_entry(shape, near, from),
                          table_entry(shape, origins, to));
        }
    }
    return near;
}

static bool compile_royal(gry_rules *rules, gry_piece piece) {
    const gry_side enemy = gry_opponent(gry_piece_side(piece));
    mover *royal = &rules->tables.movers[piece];
    royal->near_leapers = compile_near(rules, royal, rules->tables.leap_origins[enemy]);
    royal->near_ranged = compile_near(rules, royal, rules->tables.ranged_origins[enemy]);
    return royal->near_leapers && royal->near_ranged;
}

static bool is_ranged(const topology *shape, const mover *piece) {
    for (gry_square from = 0; from < shape->squares; from++) {
        if (words_next(reach_of(shape, piece, from, SLIDE_TAKES), shape->words, 0) >= 0) {
            return true;
        }
    }
    return piece->traits & (MOVER_WALKS | MOVER_COLLECTED);
}

static bool compile_ranged_origins(gry_rules *rules, gry_side side) {
    const topology *shape = &rules->shape;
    uint64_t *all = new_bitboards(rules, shape->squares);
    for (gry_piece piece = gry_piece_make(1, side); all && piece < piece_end(rules); piece += 2) {
        const uint64_t *origins = rules->tables.movers[piece].origins;
        const bool counts = rules->tables.group_of[piece] == (uint8_t)(GROUP_RANGED + side);
        for (int32_t word = 0; counts && word < shape->squares * shape->words; word++) {
            all[word] |= origins ? origins[word] : UINT64_MAX;
        }
    }
    rules->tables.ranged_origins[side] = all;
    return all != NULL;
}

bool compile_threats(gry_rules *rules) {
    topology *shape = &rules->shape;
    game_traits *traits = &rules->traits;
    piece_tables *tables = &rules->tables;
    uint64_t *origins[2] = {new_bitboards(rules, shape->squares),
                            new_bitboards(rules, shape->squares)};
    const uint64_t *none = new_bitboards(rules, shape->squares);
    if (!origins[GRY_WHITE] || !origins[GRY_BLACK] || !none) {
        return false;
    }
    tables->group_of[GRY_WALL] = GROUP_WALLS;
    for (gry_piece piece = FIRST_PIECE; piece < piece_end(rules); piece++) {
        const gry_side side = gry_piece_side(piece);
        mover *compiled = &tables->movers[piece];
        tables->group_of[piece] =
            (uint8_t)((is_ranged(shape, compiled) ? GROUP_RANGED : GROUP_LEAPERS) + side);
        add_leap_origins(shape, compiled, origins[side]);
        compiled->answered_from = compiled->answered_from ? compiled->answered_from : none;
        tables->leap_origins[side] = origins[side];
    }
    bool compiled =
        compile_ranged_origins(rules, GRY_WHITE) && compile_ranged_origins(rules, GRY_BLACK);
    for (gry_piece piece = FIRST_PIECE; compiled && piece < piece_end(rules); piece++) {
        compiled =
            !types_have(&traits->ever_royal, gry_piece_type(piece)) || compile_royal(rules, piece);
    }
    return compiled;
}
