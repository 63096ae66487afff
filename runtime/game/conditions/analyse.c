#include "game/conditions/analyse.h"
#include "game/conditions/simplify.h"

static pick_limits no_limits(void) {
    return (pick_limits){squares_all(), {types_all(), types_all()}, true};
}

static void join_limits(pick_limits *whole, const pick_limits *part, bool either) {
    whole->squares = either ? squares_union(&whole->squares, &part->squares)
                            : squares_common(&whole->squares, &part->squares);
    for (int32_t word = 0; word < 2 * TYPE_WORDS; word++) {
        uint64_t *own = &whole->types[word / 2].words[word % 2];
        const uint64_t other = part->types[word / 2].words[word % 2];
        *own = either ? *own | other : *own & other;
    }
    whole->vacant = either ? whole->vacant || part->vacant : whole->vacant && part->vacant;
}

pick_limits limits_of_pick(const term *pick, gry_side side) {
    pick_limits found = pick->kind == TERM_ANY_OF ? (pick_limits){.vacant = false} : no_limits();
    const term *pieces = pick->kind == TERM_NOT ? pick->parts : pick;
    if (pick->kind == TERM_ALL_OF || pick->kind == TERM_ANY_OF) {
        FOR_EACH_PART (part, pick) {
            const pick_limits limits = limits_of_pick(part, side);
            join_limits(&found, &limits, pick->kind == TERM_ANY_OF);
        }
    } else if (pick->kind == PICK_REGION) {
        found.squares = pick->squares.of[side];
    } else if (pick->kind == PICK_EMPTY || pick->kind == PICK_WALL ||
               pick->kind == PICK_REACHED_BY) {
        found.types[GRY_WHITE] = found.types[GRY_BLACK] = (type_set){{0}};
    } else if (pieces->kind == PICK_PIECES || pick->kind == PICK_ROYAL) {
        found.vacant = pieces != pick;
        for (int32_t word = 0; word < 2 * TYPE_WORDS; word++) {
            const uint64_t held = sides_have(pieces->bits, (gry_side)(word / 2), side)
                                      ? pieces->types.words[word % 2]
                                      : 0;
            found.types[word / 2].words[word % 2] &= pieces == pick ? held : ~held;
        }
    }
    return found;
}

static bool has_type(const description *spec, const type_set *types) {
    return !types_empty(types) && types_first(types) <= spec->type_count;
}

static bool may_be_any(const description *spec, const term *pick, gry_side side) {
    const pick_limits limits = limits_of_pick(pick, side);
    return !squares_empty(&limits.squares) &&
           (limits.vacant || has_type(spec, &limits.types[GRY_WHITE]) ||
            has_type(spec, &limits.types[GRY_BLACK]));
}

static bool may_hold(const description *spec, const term *test, gry_side side) {
    if (test->kind == TERM_ALL_OF || test->kind == TERM_ANY_OF) {
        FOR_EACH_PART (part, test) {
            if (may_hold(spec, part, side) == (test->kind == TERM_ANY_OF)) {
                return test->kind == TERM_ANY_OF;
            }
        }
        return test->kind == TERM_ALL_OF;
    }
    if (test->kind == TEST_MOVER) {
        const pick_limits limits = limits_of_pick(test->parts, side);
        return has_type(spec, &limits.types[side]) && !squares_empty(&limits.squares);
    }
    if (test->kind > TEST_MOVER && test->kind <= TEST_COUNT) {
        return test->least <= test->most &&
               (test->least == 0 || may_be_any(spec, test->parts, side));
    }
    return test->least <= test->most && (!test->counter || test->least <= test->counter->most);
}

static void narrow_to_mover(const term *test, gry_side side, pick_limits *limits) {
    if (test->kind == TEST_MOVER) {
        const pick_limits part = limits_of_pick(test->parts, side);
        join_limits(limits, &part, false);
    }
    for (const term *part = test->kind == TERM_ALL_OF ? test->parts : NULL; part;
         part = part->next) {
        narrow_to_mover(part, side, limits);
    }
}

type_set limits_of_mover(const clause *rule, gry_side side) {
    pick_limits limits = no_limits();
    narrow_to_mover(rule->compiled.condition, side, &limits);
    return sides_have(rule->sides, side, side) ? limits.types[side] : (type_set){{0}};
}

static uint32_t needs_of(const term *at) { return at ? at->needs : 0; }

uint32_t clause_needs(const clause *rule) {
    const clause_terms *terms = &rule->compiled;
    return needs_of(terms->condition) | needs_of(terms->leaving) | needs_of(terms->pieces) |
           needs_of(terms->squares) | (rule->source == PUT_LAST_VICTIM ? NEEDS_HISTORY : 0) |
           (rule->occasions & (ON_CHECK | ON_MATE) ? NEEDS_TRIAL : 0);
}

bool clause_reads_only_board(const clause *rule) {
    clause unchecked = *rule;
    unchecked.occasions &= ~(uint32_t)ON_CHECK;
    return !(clause_needs(&unchecked) & (NEEDS_STATE | NEEDS_HISTORY | NEEDS_TRIAL)) &&
           !rule->compiled.leaving && !rule->required;
}

/* What a clause's terms cannot speak of, as there is no such thing when they are asked. */
static void check_sense(reader *in, const clause *made) {
    const uint32_t needs = made->compiled.condition->needs;
    const bool has_mover = made->verb != VERB_END && made->verb != VERB_GRANT_PASS;
    const bool of_piece =
        made->verb == VERB_GRANT || made->verb == VERB_GRANT_SWAP || made->verb == VERB_CHECK;
    if (!has_mover && (needs & NEEDS_OF_A_MOVE)) {
        reader_report(in, made->place,
                      "this rule looks at a position, so it cannot speak of a move; "
                      "use 'there_is', 'count' or 'last_mover'");
    } else if (of_piece && (needs & (NEEDS_TARGET | NEEDS_VICTIM | NEEDS_MOVE))) {
        reader_report(in, made->place,
                      "this rule looks at a piece before it moves, so its condition "
                      "cannot speak of a target or a victim; forbid those moves instead");
    } else if ((clause_needs(made) & NEEDS_TRIAL) && made->verb != VERB_FORBID &&
               made->verb != VERB_PREFER && !is_effect(made->verb) && !made->is_claim) {
        reader_report(in, made->place,
                      "only 'forbid', 'prefer', effects and claims may ask about check, "
                      "mate or the legal moves");
    } else if (made->optional && made->verb > VERB_CONVERT && made->verb != VERB_TELEPORT) {
        reader_report(in, made->place, "this effect cannot be 'optional'");
    } else if (made->verb == VERB_GO_ON && (made->occasions & ~(uint32_t)ON_MOVE)) {
        reader_report(in, made->place, "'go_on' comes after a move, a capture or a quiet move");
    }
}

static const char *why_idle(const description *spec, const clause *made) {
    const uint32_t possible = ON_TURN & ~(spec->hands.drops ? 0U : MOVES_DROPS) &
                              ~(spec->castling.enabled ? 0U : MOVES_CASTLINGS);
    if (made->occasions && !(kinds_of(made->occasions) & possible)) {
        return "the variant has no such move";
    }
    const term *condition = made->compiled.condition;
    for (const term *part = condition->kind == TERM_ALL_OF ? condition->parts : condition; part;
         part = part->next) {
        if (part->kind == TEST_VICTIM && !(kinds_of(made->occasions) & MOVES_CAPTURES)) {
            return "such a move has no victim";
        }
        if (part->counter && part->least > part->counter->most) {
            return "the counter never gets so high; declare it with 'at_most'";
        }
    }
    for (gry_side side = GRY_WHITE; side <= GRY_BLACK; side++) {
        if (sides_have(made->sides, side, side) && may_hold(spec, condition, side) &&
            (!made->compiled.leaving || may_hold(spec, made->compiled.leaving, side)) &&
            (!made->compiled.pieces || may_be_any(spec, made->compiled.pieces, side)) &&
            (!made->compiled.squares || may_be_any(spec, made->compiled.squares, side))) {
            return NULL;
        }
    }
    return "no piece or square can meet its conditions";
}

/* A promotion that is always forbidden is no promotion, and the piece moves on as it is. */
static bool cancels_promotion(description *spec, const clause *made) {
    if (made->verb != VERB_FORBID || made->occasions != ON_PROMOTION || made->compiled.leaving ||
        !is_always(made->compiled.condition)) {
        return false;
    }
    for (gry_piece piece = 2; gry_piece_type(piece) <= spec->type_count; piece++) {
        const gry_side side = gry_piece_side(piece);
        piece_description *moving = &spec->pieces[gry_piece_type(piece)];
        for (size_t i = 0; sides_have(made->sides, side, side) && i < moving->promotion_count;
             i++) {
            moving->promotion.to[side] = moving->promotions[i].to[side] = (type_set){{0}};
        }
    }
    return true;
}

/* A move has room to name one choice. Rules with names are refused by those, as they are loaded. */
static void check_choices(reader *in, const clause *made) {
    for (const clause *other = in->spec->written.clauses; other && has_choice(made);
         other = other->next) {
        if (has_choice(other) && !(*made->name && *other->name)) {
            reader_report(in, made->place,
                          "only one rule of a variant may leave a choice by 'one_of', 'optional' "
                          "or 'promotes', and an earlier one does");
            return;
        }
    }
}

bool analyse_clause(reader *in, clause *made) {
    const clause_terms *written = &made->written;
    made->compiled =
        (clause_terms){simplify_term(in, written->condition), simplify_term(in, written->leaving),
                       simplify_term(in, written->pieces), simplify_term(in, written->squares)};
    if (in->out_of_memory || !made->compiled.condition) {
        return false;
    }
    check_sense(in, made);
    const char *idle = in->pieces_unknown ? NULL : why_idle(in->spec, made);
    made->is_idle = idle != NULL;
    if (!idle) {
        check_choices(in, made);
    }
    if (idle && !made->from_library) {
        reader_warn(in, made->place, "this rule can never apply: %s", idle);
    }
    written_rules *all = &in->spec->written;
    const bool goes_home = written->squares && made->compiled.squares->kind == PICK_HOME;
    all->remembers_move |= !idle && (clause_needs(made) & NEEDS_HISTORY);
    all->grants_swaps |= !idle && made->verb == VERB_GRANT_SWAP;
    all->revives_castling |=
        !idle && goes_home && made->source == PUT_VICTIM && in->spec->castling.enabled;
    return !idle && !cancels_promotion(in->spec, made);
}
