/* A loaded ruleset: its description, and all that is compiled from it. Immutable once loaded. */
#ifndef GRYPHON_RULESET_RULES_H
#define GRYPHON_RULESET_RULES_H

#include "base/arena.h"
#include "piece/paths.h"
#include "ruleset/description.h"
#include "ruleset/traits.h"

/* For each hook of game/state/rule.h that is asked during play, the rules that have it. */
typedef struct hook_index {
    rule_set grant, add_moves, add_passes, extend;
    rule_set applies, suspects, filter, veto, veto_after, bar_drops, forces, measure;
    rule_set threatens, threatens_in_turn, havens;
    rule_set on_capture, after_capture, complete, after_move, after_turn;
    rule_set decide, judge, spell;
} hook_index;

struct gry_rules {
    piece_tables tables;
    game_traits traits;
    hook_index having;
    topology shape;
    description spec;
    struct game_rule *in_force; /* in the order in which they are asked */
    rule_set all_rules;
    const struct game_rule *plugin_of[GRY_MAX_TYPES + 1]; /* the rule that moves a type, or NULL */
    const struct engine *engine;            /* the generator for this width and processor */
    const struct notation_tables *notation; /* set by notation_compile */
    const gry_position *start;              /* set by rulebook_learn_start */
    uint8_t start_board[GRY_MAX_SQUARES];   /* set by notation_compile */
    path_budget path_work;                  /* what is left of it, while the rules are compiled */
    _Atomic uint64_t fingerprint; /* 0 until it is asked for: the one field that changes */
    arena memory;                 /* owns all of the above */
};

enum { FIRST_PIECE = 2 };

/* One more than the last piece. */
static inline gry_piece piece_end(const gry_rules *rules) {
    return gry_piece_make(rules->spec.type_count + 1, GRY_WHITE);
}

/* NULL rules have no types. */
static inline bool type_exists(const gry_rules *rules, gry_type type) {
    return rules && type > GRY_NO_TYPE && type <= rules->spec.type_count;
}

/* GRY_EMPTY and GRY_WALL count. */
static inline bool piece_exists(const gry_rules *rules, gry_piece piece) {
    return piece >= GRY_EMPTY && piece < piece_end(rules);
}

/* Whether any rule does any of these things. */
static inline bool rules_do(const gry_rules *rules, uint32_t things) {
    return rules->traits.all.does & things;
}

/* `count` empty bitboards that last as long as the rules, or NULL. */
static inline uint64_t *new_bitboards(gry_rules *rules, int32_t count) {
    return arena_alloc(&rules->memory, (size_t)count * (size_t)rules->shape.words,
                       sizeof(uint64_t));
}

/* Builds the pieces' tables, once the topology and the royals are known. Fails with GRY_NO_MEMORY,
 * or at the place of a move that has too many paths. */
gry_code compile_pieces(gry_rules *rules, gry_error *error);
/* GRY_LIMIT, at the move that spent it, if the budget has run out. */
gry_code check_path_work(const gry_rules *rules, const path_budget *work, gry_error *error);
/* Chooses the pieces that move set-wise, by how many of each stand at the start. */
void compile_setwise(gry_rules *rules, gry_side side, const int32_t on_board[PIECE_LIMIT]);

/* Where leapers attack from. It is made again if a rule changes the pieces' tables. False if memory
 * runs out. */
bool compile_threats(gry_rules *rules);

#endif
