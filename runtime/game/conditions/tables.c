/* What clauses do to the pieces' tables as a variant loads. */
#include "game/conditions/analyse.h"
#include "game/conditions/picks.h"
#include "game/conditions/verbs.h"

#include <stdlib.h>

enum { IRREGULAR = MOVER_WALKS | MOVER_COLLECTED | MOVER_PICKY };

/* A piece's own tables, which it may share with the other side's until now. */
static uint64_t *copy_table(gry_rules *rules, const uint64_t **table, int32_t count) {
    uint64_t *copy = new_bitboards(rules, count);
    if (copy) {
        *table = memcpy(copy, *table, (size_t)count * (size_t)rules->shape.words * sizeof *copy);
    }
    return copy;
}

/* ---- A `forbid` that depends only on the piece, its origin and its target ---- */

static bool is_static(const term *at, bool of_mover) {
    if (at->kind == TEST_MOVER || at->kind == TERM_NOT || at->kind == TERM_ALL_OF ||
        at->kind == TERM_ANY_OF) {
        bool all = true;
        FOR_EACH_PART (part, at) {
            all &= is_static(part, of_mover || at->kind == TEST_MOVER);
        }
        return all;
    }
    return at->kind == PICK_PIECES ? of_mover
                                   : !(at->needs & ~(uint32_t)(NEEDS_MOVER | NEEDS_TARGET));
}

/* Whatever asks what a piece attacks must find all of its moves in the tables. */
static bool may_fold(const gry_rules *rules, const clause *written) {
    bool may = !rules->traits.has_irregulars && rules->spec.plugin_count == 0 &&
               !(written->occasions & ~(uint32_t)ON_MOVE) &&
               is_static(written->compiled.condition, false);
    for (const clause *other = rules->spec.written.clauses; other; other = other->next) {
        may &= !(clause_needs(other) & NEEDS_ATTACKS);
    }
    return may && types_empty(&rules->traits.granted);
}

static void fold_square(const game_rule *rule, gry_position *scratch, uint64_t *reach,
                        gry_square from) {
    const topology *shape = shape_of(scratch);
    rule_context at = context_of_piece(rule, scratch, from);
    for (int32_t kind = 0; kind < REACH_KINDS; kind++) {
        uint64_t *targets = writable_entry(shape, reach, from * REACH_KINDS + kind);
        const bool takes = kind == LEAP_TAKES || kind == SLIDE_TAKES;
        FOR_EACH_MEMBER (
            to, targets,
            at.clause->occasions & (takes ? MOVES_CAPTURES : MOVES_QUIET) ? shape->words : 0) {
            at.target = to;
            position_renew_budget(scratch);
            if (test_holds(&at, at.terms->condition)) {
                words_remove(targets, to);
            }
        }
    }
}

bool fold_forbidding(game_rule *rule, gry_rules *rules) {
    if (!may_fold(rules, rule->config)) {
        return true;
    }
    gry_position *scratch = position_create(rules, NULL);
    bool folded = scratch != NULL;
    for (gry_piece piece = FIRST_PIECE; folded && piece < piece_end(rules); piece++) {
        uint64_t *reach = copy_table(rules, &rules->tables.movers[piece].reach,
                                     rules->shape.squares * REACH_KINDS);
        folded = reach != NULL;
        for (gry_square from = 0; folded && binds_side(rule->config, gry_piece_side(piece)) &&
                                  from < rules->shape.squares;
             from++) {
            board_put(&scratch->board, &rules->tables, from, piece);
            fold_square(rule, scratch, reach, from);
            board_put(&scratch->board, &rules->tables, from, GRY_EMPTY);
        }
    }
    gry_position_free(scratch);
    rules->traits.folded |= rule->bit;
    rule->suspects = NULL;
    return folded;
}

/* ---- A granted piece's tables hold every move that it could come to have, so that the generator's
 * masks still show which moves cannot expose a royal. ---- */

static bool add_tables(gry_rules *rules, mover *wide, const mover *lent) {
    const topology *shape = &rules->shape;
    uint64_t *reach = copy_table(rules, &wide->reach, shape->squares * REACH_KINDS);
    uint64_t *origins = copy_table(rules, &wide->origins, shape->squares);
    for (int32_t word = 0; reach && origins && word < shape->squares * shape->words; word++) {
        origins[word] |= lent->origins[word];
        for (int32_t kind = 0; kind < REACH_KINDS; kind++) {
            reach[word * REACH_KINDS + kind] |= lent->reach[word * REACH_KINDS + kind];
        }
    }
    wide->lines |= lent->lines;
    return reach && origins;
}

/* Adds the types whose moves the clause could lend. False if tables cannot hold what it gives. */
static bool note_lenders(const clause *written, gry_side side, type_set *lenders) {
    if (written->verb == VERB_GRANT && written->compiled.pieces) {
        const pick_limits limits = limits_of_pick(written->compiled.pieces, side);
        const type_set either = types_union(&limits.types[GRY_WHITE], &limits.types[GRY_BLACK]);
        *lenders = types_union(lenders, &either);
    }
    return written->verb != VERB_GRANT || !(written->lent & MOVES_CAPTURES) ||
           !(written->lent_moves || written->compiled.squares);
}

static bool widen_piece(gry_rules *rules, gry_piece piece) {
    const gry_side side = gry_piece_side(piece);
    mover *wide = &rules->tables.movers[piece];
    type_set lenders = {{0}};
    bool fits = !(wide->traits & IRREGULAR);
    FOR_EACH_RULE (rule, rules, rules->traits.granting) {
        fits &= !rule->lend;
    }
    for (const clause *each = rules->spec.written.clauses; each; each = each->next) {
        const type_set movers = limits_of_mover(each, side);
        fits &= !types_have(&movers, gry_piece_type(piece)) || note_lenders(each, side, &lenders);
    }
    for (gry_type type = 1; fits && type <= rules->spec.type_count; type++) {
        const mover *lent = &rules->tables.bare[gry_piece_make(type, side)];
        fits = !types_have(&lenders, type) || !(lent->traits & IRREGULAR);
        if (fits && types_have(&lenders, type) && !add_tables(rules, wide, lent)) {
            return false;
        }
    }
    wide->traits |= MOVER_GRANTED;
    if (!fits) {
        wide->traits |= MOVER_COLLECTED;
        wide->origins = NULL;
        rules->traits.caution = TRY_EVERY_MOVE;
    }
    return true;
}

bool widen_granted(MAYBE_UNUSED game_rule *rule, gry_rules *rules) {
    mover *bare = arena_alloc(&rules->memory, (size_t)piece_end(rules), sizeof *bare);
    bool widened = bare != NULL;
    if (bare) {
        rules->tables.bare =
            memcpy(bare, rules->tables.movers, (size_t)piece_end(rules) * sizeof *bare);
    }
    for (gry_piece piece = FIRST_PIECE; widened && piece < piece_end(rules); piece++) {
        widened =
            !types_have(&rules->traits.granted, gry_piece_type(piece)) || widen_piece(rules, piece);
    }
    rules->traits.has_irregulars = rules->traits.grants_by_tables = true;
    FOR_EACH_RULE (each, rules, rules->traits.granting) {
        rules->traits.grants_by_tables &=
            !each->lend && ((const clause *)each->config)->verb != VERB_GO_ON;
    }
    return widened && compile_threats(rules);
}
