/* What a clause's effect can touch, as its words tell. */
#include "game/conditions/analyse.h"
#include "game/conditions/choices.h"
#include "game/conditions/verbs.h"

static bool has_conjunct(const term *whole, term_kind kind) {
    bool found = false;
    for (const term *part = first_conjunct(whole); part; part = part->next) {
        found |= part->kind == kind;
    }
    return found;
}

/* Whether the condition asks that the mover attack an enemy royal. */
static bool needs_check(const term *condition) {
    bool needs = false;
    for (const term *test = first_conjunct(condition); test; test = test->next) {
        const term *pick = test->kind == TEST_MOVER ? test->parts : NULL;
        if (pick && pick->kind == PICK_ATTACKS && pick->least > 0) {
            const pick_limits prey = limits_of_pick(pick->parts, GRY_WHITE);
            const pick_limits other = limits_of_pick(pick->parts, GRY_BLACK);
            needs |= has_conjunct(pick->parts, PICK_ROYAL) && types_empty(&prey.types[GRY_WHITE]) &&
                     types_empty(&other.types[GRY_BLACK]);
        }
    }
    return needs;
}

static uint8_t bound_after_capture(const clause *written) {
    if (written->verb == VERB_PUT) {
        return is_fixed_by_move(written->compiled.squares) && !written->replaces &&
                       !written->chooses && !written->optional && clause_reads_only_board(written)
                   ? ONLY_PUTS_PIECES
                   : 0;
    }
    if (!written->compiled.pieces || written->compiled.pieces->kind != PICK_MOVER ||
        has_choice(written)) {
        return 0;
    }
    return written->verb == VERB_REMOVE    ? ONLY_EXPLODES
           : written->verb == VERB_CONVERT ? ONLY_TURNS_MOVER
                                           : 0;
}

/* The footprint's `only`. */
static uint8_t bound_of(const clause *written) {
    const clause_terms *terms = &written->compiled;
    if (written->verb >= VERB_SET || written->royals != ROYALS_SPARED) {
        return 0;
    }
    if (kinds_of(written->occasions) == MOVES_CAPTURES) {
        return bound_after_capture(written);
    }
    if (is_about_checks(written) || needs_check(terms->condition)) {
        return ONLY_AFTER_CHECK;
    }
    if (written->verb == VERB_CHANGE || written->verb == VERB_CONVERT) {
        return terms->pieces->kind != PICK_MOVER ? 0
               : written->verb == VERB_CHANGE    ? ONLY_RETYPES_MOVER
                                                 : ONLY_TURNS_MOVER;
    }
    const bool puts_own =
        written->source == PUT_WALL || (written->source == PUT_NEW && written->owner == SIDE_OWN);
    return written->verb == VERB_PUT && puts_own && has_conjunct(terms->squares, PICK_ORIGIN)
               ? ONLY_FILLS_ORIGIN
               : 0;
}

/* Whether generator/suppose.h has the effect. */
static bool may_be_supposed(const clause *written) {
    return written->verb >= VERB_REMOVE && written->verb <= VERB_SWAP && !written->replaces &&
           written->royals == ROYALS_SPARED && clause_reads_only_board(written);
}

void find_effect_footprint(footprint *touches, const clause *written) {
    const bool adds = written->verb == VERB_PUT || written->verb == VERB_CONVERT ||
                      written->verb == VERB_CHANGE || written->promotes;
    touches->follows = kinds_of(written->occasions);
    touches->changes = written->verb < VERB_SET ? touches->follows : 0;
    touches->does |= written->verb >= VERB_PUT && written->verb < VERB_SET ? PLACES_PIECES : 0;
    touches->only = bound_of(written);
    touches->does |= (adds ? ADDS_PIECES : 0U) | (may_be_supposed(written) ? KEEPS_TO_BOARD : 0U);
    touches->does |= written->verb == VERB_CONVERT && !has_choice(written) ? CONVERTS : 0U;
    if (written->verb == VERB_PUT && written->source != PUT_VICTIM) {
        touches->does |= written->source == PUT_WALL ? PLACES_WALLS : CREATES_PIECES;
    }
    if (written->royals != ROYALS_SPARED) {
        touches->does |= TAKES_ROYALS | (adds ? ADDS_ROYALS : 0U);
    }
    if (written->royals == ROYALS_CHECKED) {
        touches->does |= THREATENS;
        touches->changes = MOVES_ALL;
    }
    if (has_choice(written)) {
        touches->does |= SHIELDS | CHOOSES;
        touches->extends = MOVES_ALL;
    }
}
