/* The one model of a rule. A built-in mechanism, a clause in YAML and a plugin all come down to a
 * game_rule: a footprint, and hooks that add moves, forbid moves, have effects or give an outcome.
 * Every hook is optional. Rules are asked in the order in which they were added, on any thread, and
 * record their failures in the position. */
#ifndef GRYPHON_GAME_STATE_RULE_H
#define GRYPHON_GAME_STATE_RULE_H

#include "game/state/journal.h"

struct collection;
struct explanation;
struct setup;
struct words;

typedef struct game_rule game_rule;

/* Why the move of `side` is forbidden, in a player's words, or NULL. */
typedef const char *veto_hook(const game_rule *self, gry_position *position, gry_side side,
                              const gry_move_parts *move);

typedef struct attack_answer {
    bool attacks;
    bool lasting;    /* whatever else changes; otherwise only through the other side's plain move */
    square_set read; /* it holds while these squares do not change */
} attack_answer;

/* The moves of a side's pieces that a rule may forbid. */
typedef enum suspect_moves {
    SUSPECT_NO_MOVE,
    SUSPECT_CAPTURES,
    SUSPECT_MOVES_FROM,  /* some squares */
    FORBIDDEN_MOVES_FROM /* some squares, and it forbids them all */
} suspect_moves;

struct game_rule {
    const char *section, *key; /* where a rules file turns it on; `key` may be NULL */
    source_place place;        /* if they do not tell that */
    footprint footprint;
    const void *config;
    rule_set bit, later; /* itself, and the rules after it */

    /* ---- Loading ---- */
    /* Once the pieces' tables and all footprints are known. It may set the rule's other hooks, and
     * is false if memory runs out. */
    bool (*compile)(game_rule *self, gry_rules *rules);
    /* Once the start is known. `scratch` is a copy of it, which the last rule may spoil. */
    void (*learn_start)(const game_rule *self, gry_rules *rules, gry_position *scratch);
    /* Completes a position whose pieces are placed, or refuses it with GRY_BAD_POSITION. */
    gry_code (*set_up)(const game_rule *self, gry_position *position, const struct setup *wanted,
                       gry_error *error);

    /* ---- Moves added ---- */
    void (*piece_moves)(const game_rule *self, struct collection *found);
    /* For speed: whether piece_moves would take on `target`. */
    void (*piece_attacks)(const game_rule *self, gry_position *position, gry_square from,
                          gry_square target, attack_answer *answer);
    /* Gives all the moves of a piece of the traits' `granted` types. One rule at most has it. */
    void (*grant)(struct collection *found);
    /* For a granting rule that is no clause: adds to them, and returns the kinds of the piece's own
     * moves that it takes away. */
    uint32_t (*lend)(const game_rule *self, struct collection *found);
    void (*add_moves)(const game_rule *self, struct collection *found);
    /* Appends safe moves in which no piece moves. `stuck` says that there is no other. */
    void (*add_passes)(gry_position *position, gry_move_list *list, bool stuck);
    /* Rewrites the list from `first` on, with a piece or wall added to the moves. It may leave out
     * those with another move_extra than `wanted`, unless that is 0. True if it has also left out
     * all that are unsafe.
     */
    bool (*extend)(gry_position *position, gry_move wanted, gry_move_list *list, size_t first);

    /* ---- Moves forbidden ---- */
    /* Asked once in a position: false spares it extend, filter, measure and the vetoes. */
    bool (*applies)(const game_rule *self, gry_position *position);
    /* The kinds of board move that extend and filter leave as they are, which need only be counted.
     */
    uint32_t ignores;
    /* With this, the generator itself asks `vetoes_plain` and `veto` about the moves that it gives,
     * so they must not depend on what a rule adds to a move. It may narrow `from`, which comes
     * with the pieces that are to move. */
    suspect_moves (*suspects)(const game_rule *self, gry_position *position, square_set *from);
    /* For speed: whether `veto` would forbid the plain move, of either side's piece. */
    bool (*vetoes_plain)(const game_rule *self, gry_position *position, gry_square from,
                         gry_square to);
    veto_hook *veto, *veto_after; /* they see the position before the move, and after it */
    /* Strikes moves from `first` on. The generator then asks this in place of the vetoes. */
    void (*filter)(const game_rule *self, gry_position *position, gry_move_list *list,
                   size_t first);
    /* Takes out of `squares` those where the piece may not be dropped, and says why. */
    const char *(*bar_drops)(const game_rule *self, gry_position *position, gry_piece piece,
                             square_set *squares);
    /* The kind of move that the side to move must make if it can, or 0. */
    uint32_t (*forces)(const gry_position *position);

    /* Of the moves that are otherwise legal, only those that measure most stay so. `shortfall` says
     * why one does not. */
    int32_t (*measure)(const game_rule *self, gry_position *position, gry_move move);
    const char *(*shortfall)(const game_rule *self, gry_position *position, gry_move move);

    /* ---- The explainer's own way to what extend and filter do: GRY_OK, or the refusal ---- */
    gry_code (*explain_extra)(struct explanation *ex);
    gry_code (*explain)(const game_rule *self, struct explanation *ex);
    /* Why it did not add a move that no piece has of its own; or NULL. */
    const char *(*why_not)(const game_rule *self, gry_position *position,
                           const gry_move_parts *move);

    /* ---- Threats ---- */
    /* A piece of `by` that threatens the royal on `target` by this rule, or GRY_NO_SQUARE. */
    gry_square (*threatens)(const game_rule *self, gry_position *position, gry_square target,
                            gry_side by);
    /* Likewise one that needs more than one move of a turn, of which `finder` judges the last. */
    gry_square (*threatens_in_turn)(gry_position *position, gry_square target, gry_side by,
                                    gry_square (*finder)(gry_position *, gry_square, gry_side));
    /* The squares on which no capture of a royal of `side` may end. All are next to an enemy royal.
     */
    square_set (*havens)(const gry_position *position, gry_side side);

    /* ---- Effects, in the order in which a move comes to them ---- */
    /* The piece on `square` is about to be taken. `record` may be NULL. */
    void (*on_capture)(gry_position *position, undo_record *record, gry_square square, gry_side by);
    /* `captor` has captured by a move to `target`, and now stands on `square`. */
    void (*after_capture)(gry_position *position, undo_record *record, gry_piece captor,
                          gry_square square, gry_square target);
    /* The move's own changes are made. The turn has yet to pass, but in a variant with no marks a
     * rule that has `extend` may find that it has. */
    void (*complete)(gry_position *position, undo_record *record, gry_move_kind kind);
    void (*after_move)(const game_rule *self, gry_position *position, undo_record *record,
                       const gry_move_parts *move);
    /* All effects are over, and it is settled who moves next. */
    void (*after_turn)(gry_position *position, gry_side moved);

    /* ---- Outcomes ---- */
    /* Whether the game is over though moves may remain. It sets `outcome` only if so. */
    bool (*decide)(const game_rule *self, gry_position *position, gry_outcome *outcome);
    /* May change any outcome. `game` is NULL where there is no history. */
    void (*judge)(const game_rule *self, gry_position *position, gry_game *game,
                  gry_outcome *outcome);

    /* The move's own name, of up to MOVE_NAME_CAPACITY bytes with its NUL; or empty. */
    void (*spell)(const game_rule *self, gry_position *position, const gry_move_parts *move,
                  char *text);

    /* ---- In words, as whole sentences ---- */
    void (*describe_piece)(struct words *out, gry_type type);
    void (*describe_play)(const game_rule *self, struct words *out);
    void (*describe_ending)(struct words *out);
};

enum { MOVE_NAME_CAPACITY = 32 };
enum { MAX_RULES = 64 }; /* more than all the mechanisms, clauses and plugins */
#define EVERY_RULE UINT64_MAX

/* Puts a rule in force, after those that already are. */
static inline game_rule *rules_add(gry_rules *rules, game_rule added) {
    added.bit = rules->all_rules + 1;
    rules->all_rules |= added.bit;
    added.later = ~rules->all_rules;
    game_rule *kept = &rules->in_force[__builtin_ctzll(added.bit)];
    *kept = added;
    return kept;
}

static inline const game_rule *first_rule(const gry_rules *rules, rule_set among) {
    return among ? &rules->in_force[__builtin_ctzll(among)] : NULL;
}

#define FOR_EACH_RULE(each, rules, set)                                                            \
    for (const game_rule *(each) = first_rule(rules, set); (each);                                 \
         (each) = first_rule(rules, (set) & (each)->later))

/* Every rule that has a hook of hook_index. */
#define FOR_EACH_HOOK(each, position, hook)                                                        \
    FOR_EACH_RULE (each, (position)->rules, (position)->rules->having.hook)

/* The same for effects, which are left out while they are idle. */
#define FOR_EACH_EFFECT(each, position, hook)                                                      \
    FOR_EACH_RULE (each, (position)->rules, (position)->rules->having.hook & ~(position)->work.idle)

#endif
