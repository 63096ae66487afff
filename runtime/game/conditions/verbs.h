/* Each family of verbs fills in the game_rule of a clause: its hooks and its footprint. */
#ifndef GRYPHON_GAME_CONDITIONS_VERBS_H
#define GRYPHON_GAME_CONDITIONS_VERBS_H

#include "game/conditions/context.h"

void make_forbidding(game_rule *rule, const clause *written);
void make_preferring(game_rule *rule, const clause *written);
void make_granting(gry_rules *rules, game_rule *rule, const clause *written);
/* The same for any rule that gives these types moves, such as a plugin with `lend`. */
void make_granting_to(gry_rules *rules, game_rule *rule, const type_set *types);
void make_effect(game_rule *rule, const clause *written);
void find_effect_footprint(footprint *touches, const clause *written);
/* `check`, `end` and a granted pass. */
void make_judging(gry_rules *rules, game_rule *rule, const clause *written);

/* The `compile` hooks that change the pieces' tables. */
bool fold_forbidding(game_rule *rule, gry_rules *rules);
bool widen_granted(game_rule *rule, gry_rules *rules);

/* The clause's reason with its fields filled in, or else `usual`. It lasts until the next. */
const char *reason_for(const rule_context *at, const char *usual);
void describe_clause(const game_rule *self, struct words *out);

static inline bool binds_side(const clause *written, gry_side side) {
    return sides_have(written->sides, side, side);
}

/* What a `put` puts for `piece`, which is GRY_EMPTY unless it brings back a victim. */
static inline gry_piece piece_to_put(const rule_context *at, gry_piece piece) {
    const clause *written = at->clause;
    piece = written->source == PUT_WALL ? GRY_WALL : context_kind(at, written->kind, piece);
    if (piece <= GRY_WALL || !written->owner) {
        return piece;
    }
    return gry_piece_make(gry_piece_type(piece),
                          sides_have(written->owner, GRY_WHITE, at->side) ? GRY_WHITE : GRY_BLACK);
}

/* What a `remove`, a `convert` or a `change` makes of a piece. */
static inline gry_piece replacement_for(const rule_context *at, gry_piece piece) {
    const clause *written = at->clause;
    return written->verb == VERB_REMOVE    ? GRY_EMPTY
           : written->verb == VERB_CONVERT ? piece ^ 1
                                           : context_kind(at, written->kind, piece);
}

/* The types whose moves a `grant` lends to the context's piece. */
type_set find_lenders(rule_context *at);

/* Whether it is a `grant` of other pieces' moves, and of nothing more. */
static inline bool lends_from_tables(const clause *written) {
    return written->verb == VERB_GRANT && !written->lent_moves && !written->may_stay &&
           !(written->compiled.squares && (written->compiled.squares->needs & NEEDS_VICTIM));
}

/* Whether the pick holds the same squares, whatever stands on the rest of the board. */
static inline bool is_fixed_by_move(const term *pick) {
    const bool is_image = pick->kind >= PICK_SHIFTED_FROM && pick->kind <= PICK_HOME_OF;
    return pick->kind == PICK_REGION || is_of_one_square(pick->kind) ||
           (is_image && !pick->of_one_kind &&
            (pick->about == PICK_MOVER || pick->about == PICK_VICTIM));
}

/* Whether it speaks only of moves that give check. */
static inline bool is_about_checks(const clause *written) {
    return !(written->occasions & ~(uint32_t)(ON_CHECK | ON_MATE));
}

/* The parts of a condition that must all hold. */
static inline const term *first_conjunct(const term *condition) {
    return condition->kind == TERM_ALL_OF ? condition->parts : condition;
}

#endif
