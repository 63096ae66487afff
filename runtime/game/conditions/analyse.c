#include "game/conditions/analyse.h"

static uint32_t own_needs(const term *at) {
    static const uint16_t needs[TERM_KINDS] = {[PICK_PIECES] = NEEDS_BOARD,
                                               [PICK_EMPTY] = NEEDS_BOARD,
                                               [PICK_WALL] = NEEDS_BOARD,
                                               [PICK_ROYAL] = NEEDS_BOARD,
                                               [PICK_UNMOVED] = NEEDS_BOARD,
                                               [PICK_PROMOTED] = NEEDS_BOARD,
                                               [PICK_COUNTER] = NEEDS_BOARD,
                                               [PICK_SAME_KIND] = NEEDS_BOARD | NEEDS_SUBJECT,
                                               [PICK_MOVER] = NEEDS_MOVER,
                                               [PICK_ORIGIN] = NEEDS_MOVER,
                                               [PICK_TARGET] = NEEDS_TARGET,
                                               [PICK_VICTIM] = NEEDS_VICTIM,
                                               [PICK_HOME] = NEEDS_MOVER | NEEDS_BOARD,
                                               [PICK_MIRROR_HOME] = NEEDS_MOVER | NEEDS_BOARD,
                                               [PICK_LAST_MOVER] = NEEDS_HISTORY,
                                               [PICK_LAST_ORIGIN] = NEEDS_HISTORY,
                                               [PICK_LAST_VICTIM] = NEEDS_HISTORY,
                                               [PICK_ATTACKED_BY] = NEEDS_BOARD | NEEDS_ATTACKS,
                                               [PICK_GUARDED_BY] = NEEDS_BOARD | NEEDS_ATTACKS,
                                               [PICK_SEEN_BY] = NEEDS_BOARD | NEEDS_ATTACKS,
                                               [PICK_ATTACKS] = NEEDS_BOARD | NEEDS_ATTACKS,
                                               [PICK_REACHED_BY] = NEEDS_BOARD | NEEDS_ATTACKS,
                                               [PICK_IN_LINE_WITH] = NEEDS_BOARD,
                                               [PICK_ENCLOSED_BY] = NEEDS_BOARD,
                                               [PICK_SHIFTED_FROM] = NEEDS_MOVER | NEEDS_TARGET,
                                               [PICK_BEYOND] = NEEDS_MOVER | NEEDS_TARGET,
                                               [PICK_SHORT_OF] = NEEDS_MOVER | NEEDS_TARGET,
                                               [PICK_HOME_OF] = NEEDS_BOARD,
                                               [PICK_SAME_KIND_AS] = NEEDS_BOARD,
                                               [TEST_MOVER] = NEEDS_MOVER,
                                               [TEST_ORIGIN] = NEEDS_MOVER,
                                               [TEST_TARGET] = NEEDS_TARGET,
                                               [TEST_VICTIM] = NEEDS_VICTIM,
                                               [TEST_MOVE] = NEEDS_MOVE,
                                               [TEST_LAST_MOVE] = NEEDS_BOARD,
                                               [TEST_ONLY_MOVES] = NEEDS_BOARD | NEEDS_TRIAL,
                                               [TEST_LEGAL_MOVES] = NEEDS_BOARD | NEEDS_TRIAL,
                                               [TEST_DISTANCE] = NEEDS_MOVER | NEEDS_TARGET,
                                               [TEST_MOVE_NUMBER] = NEEDS_BOARD,
                                               [TEST_COUNTER] = NEEDS_BOARD,
                                               [TEST_IN_CHECK] = NEEDS_BOARD,
                                               [TEST_CASTLES] = NEEDS_MOVE,
                                               [TEST_CANNOT_CASTLE] = NEEDS_BOARD};
    uint32_t found = needs[at->kind];
    found |= at->as.source == KIND_OF_VICTIM ? NEEDS_VICTIM : 0;
    found |= at->as.source == KIND_OF_MOVER ? NEEDS_MOVER : 0;
    found |= at->kind == TEST_MOVE && (at->bits & (ON_CHECK | ON_MATE)) ? NEEDS_TRIAL : 0;
    /* Every position knows whether the last move was a pass. */
    return found | (at->kind == TEST_LAST_MOVE && at->bits != MOVES_PASSES ? NEEDS_HISTORY : 0);
}

static bool is_always(const term *at) { return at->kind == TERM_ALL_OF && !at->parts; }
static bool is_never(const term *at) { return at->kind == TERM_ANY_OF && !at->parts; }

static int32_t cost_of(const term *at) {
    return (at->needs & NEEDS_TRIAL ? 8 : 0) + (at->needs & NEEDS_ATTACKS ? 4 : 0) +
           (at->kind == TEST_IN_CHECK ? 4 : 0) + (at->parts != NULL);
}

/* Keeps the parts cheapest first, and makes one of two sets of pieces or two regions. */
static void insert_part(term *whole, term *part) {
    const term **link = &whole->parts;
    for (; *link && cost_of(*link) <= cost_of(part); link = &((term *)*link)->next) {
        term *other = (term *)*link;
        const bool both_pieces = other->kind == PICK_PIECES && part->kind == PICK_PIECES;
        if (both_pieces && whole->kind == TERM_ANY_OF && other->bits == part->bits) {
            other->types = types_union(&other->types, &part->types);
            other->sole_type = types_sole(&other->types);
            return;
        }
        if (both_pieces && whole->kind == TERM_ALL_OF &&
            (other->bits == SIDE_EITHER || part->bits == SIDE_EITHER)) {
            other->bits = other->bits == SIDE_EITHER ? part->bits : other->bits;
            other->types = (type_set){{other->types.words[0] & part->types.words[0],
                                       other->types.words[1] & part->types.words[1]}};
            other->sole_type = types_sole(&other->types);
            return;
        }
    }
    part->next = *link;
    *link = part;
}

static term *simplify(reader *in, const term *written);

static bool is_of_mover(const term *test) {
    if (test->kind == TEST_MOVER || test->kind == TEST_ORIGIN) {
        return !(test->parts->needs & NEEDS_OF_A_MOVE);
    }
    bool all = test->kind <= TERM_NOT && test->parts;
    FOR_EACH_PART (part, test) {
        all &= part->is_of_mover;
    }
    return all;
}

/* Without `kind: same`, a relation's pick need not be made anew for each kind of piece. */
static void lift_same_kind(term *relation) {
    term *whole = (term *)relation->parts;
    const term **link = &whole->parts;
    while (whole->kind == TERM_ALL_OF && *link && (*link)->kind != PICK_SAME_KIND) {
        link = &((term *)*link)->next;
    }
    if (whole->kind != TERM_ALL_OF || !*link) {
        return;
    }
    *link = (*link)->next;
    whole->needs = 0;
    FOR_EACH_PART (part, whole) {
        whole->needs |= part->needs;
    }
    relation->parts = whole->parts->next ? whole : whole->parts;
    relation->of_one_kind = true;
}

/* Flattens the parts of the same kind, and folds those that are always or never so. */
static term *simplify_joined(reader *in, const term *written, term *made) {
    const term_kind opposite = made->kind == TERM_ALL_OF ? TERM_ANY_OF : TERM_ALL_OF;
    FOR_EACH_PART (each, written) {
        term *part = simplify(in, each);
        if (!part || (part->kind == opposite && !part->parts)) {
            return part;
        }
        made->needs |= part->needs;
        if (part->kind != made->kind) {
            insert_part(made, part);
        }
        for (term *inner = part->kind == made->kind ? (term *)part->parts : NULL; inner;) {
            term *next = (term *)inner->next;
            insert_part(made, inner);
            inner = next;
        }
    }
    made->is_of_mover = is_of_mover(made);
    return made->parts && !made->parts->next ? (term *)made->parts : made;
}

/* A copy that means the same and is quicker to run, with its `needs`; or NULL. */
static term *simplify(reader *in, const term *written) {
    term *made = written ? reader_alloc(in, 1, sizeof *made) : NULL;
    if (!made) {
        return NULL;
    }
    *made = *written;
    made->next = made->parts = NULL;
    made->needs = own_needs(made);
    if (made->kind == TERM_ALL_OF || made->kind == TERM_ANY_OF) {
        return simplify_joined(in, written, made);
    }
    if (made->kind == PICK_PIECES && types_empty(&made->types) && !in->pieces_unknown) {
        *made = (term){.kind = TERM_ANY_OF};
    }
    const type_set all = types_all();
    if (made->kind == PICK_PIECES && !in->pieces_unknown &&
        types_within(&all, &made->types, in->spec->type_count)) {
        made->types = all;
    }
    made->sole_type = types_sole(&made->types);
    const term *part = made->parts = simplify(in, written->parts);
    if (part && made->kind == TERM_NOT && (is_always(part) || is_never(part))) {
        *made = (term){.kind = is_always(part) ? TERM_ANY_OF : TERM_ALL_OF};
    } else if (part) {
        made->about = ((term *)written)->about = part->kind;
        /* A relation gives `kind: same` its subject. Elsewhere that is the mover. */
        made->needs |= part->needs & ~(is_relation(made->kind) ? (uint32_t)NEEDS_SUBJECT : 0);
        made->is_of_mover = is_of_mover(made);
        if (is_relation(made->kind)) {
            lift_same_kind(made);
        }
    }
    return made;
}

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
    } else if (pieces->kind == PICK_PIECES) {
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
        (clause_terms){simplify(in, written->condition), simplify(in, written->leaving),
                       simplify(in, written->pieces), simplify(in, written->squares)};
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
