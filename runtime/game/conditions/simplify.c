#include "game/conditions/simplify.h"

static uint32_t own_needs(const term *at) {
    static const uint16_t needs[TERM_KINDS] = {[PICK_PIECES] = NEEDS_BOARD,
                                               [PICK_EMPTY] = NEEDS_BOARD,
                                               [PICK_WALL] = NEEDS_BOARD,
                                               [PICK_ROYAL] = NEEDS_BOARD,
                                               [PICK_UNMOVED] = NEEDS_BOARD | NEEDS_STATE,
                                               [PICK_PROMOTED] = NEEDS_BOARD | NEEDS_STATE,
                                               [PICK_COUNTER] = NEEDS_BOARD | NEEDS_STATE,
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
                                               [TEST_LAST_MOVE] = NEEDS_BOARD | NEEDS_STATE,
                                               [TEST_ONLY_MOVES] = NEEDS_BOARD | NEEDS_TRIAL,
                                               [TEST_LEGAL_MOVES] = NEEDS_BOARD | NEEDS_TRIAL,
                                               [TEST_DISTANCE] = NEEDS_MOVER | NEEDS_TARGET,
                                               [TEST_MOVE_NUMBER] = NEEDS_BOARD | NEEDS_STATE,
                                               [TEST_COUNTER] = NEEDS_BOARD | NEEDS_STATE,
                                               [TEST_IN_CHECK] = NEEDS_BOARD | NEEDS_STATE,
                                               [TEST_CASTLES] = NEEDS_MOVE,
                                               [TEST_CANNOT_CASTLE] = NEEDS_BOARD | NEEDS_STATE};
    uint32_t found = needs[at->kind];
    found |= at->as.source == KIND_OF_VICTIM ? NEEDS_VICTIM : 0;
    found |= at->as.source == KIND_OF_MOVER ? NEEDS_MOVER : 0;
    found |= at->kind == TEST_MOVE && (at->bits & (ON_CHECK | ON_MATE)) ? NEEDS_TRIAL : 0;
    /* Every position knows whether the last move was a pass. */
    return found | (at->kind == TEST_LAST_MOVE && at->bits != MOVES_PASSES ? NEEDS_HISTORY : 0);
}

static bool is_never(const term *at) { return at->kind == TERM_ANY_OF && !at->parts; }

static int32_t cost_of(const term *at) {
    return (at->needs & NEEDS_TRIAL ? 8 : 0) + (at->needs & NEEDS_ATTACKS ? 4 : 0) +
           (at->kind == TEST_IN_CHECK ? 4 : 0) + (at->parts != NULL);
}

/* What the generator reads in place of the `types` and `bits` of a pick of pieces. */
static void tabulate_pieces(term *pick) {
    pick->sole_type = types_sole(&pick->types);
    for (gry_side own = GRY_WHITE; own <= GRY_BLACK; own++) {
        for (gry_side owner = GRY_WHITE; owner <= GRY_BLACK; owner++) {
            pick->owners[own][owner] = sides_have(pick->bits, owner, own) ? UINT64_MAX : 0;
        }
    }
}

static bool is_of_any_type(const term *pick) {
    return (pick->kind == PICK_PIECES || pick->kind == PICK_ROYAL) && types_are_all(&pick->types);
}

/* Makes `kept` mean both itself and `part`, if one pick of pieces or royals can. */
static bool merge_pieces(term_kind whole, term *kept, const term *part) {
    const bool both_pieces = kept->kind == PICK_PIECES && part->kind == PICK_PIECES;
    if (both_pieces && whole == TERM_ANY_OF && kept->bits == part->bits) {
        kept->types = types_union(&kept->types, &part->types);
    } else if ((both_pieces || (is_of_any_type(kept) && is_of_any_type(part))) &&
               whole == TERM_ALL_OF && (kept->bits == SIDE_EITHER || part->bits == SIDE_EITHER)) {
        kept->kind = part->kind == PICK_ROYAL ? PICK_ROYAL : kept->kind;
        kept->bits = kept->bits == SIDE_EITHER ? part->bits : kept->bits;
        kept->types = (type_set){{kept->types.words[0] & part->types.words[0],
                                  kept->types.words[1] & part->types.words[1]}};
    } else {
        return false;
    }
    tabulate_pieces(kept);
    return true;
}

/* Keeps the parts cheapest first. */
static void insert_part(term *whole, term *part) {
    const term **link = &whole->parts;
    for (; *link && cost_of(*link) <= cost_of(part); link = &((term *)*link)->next) {
        if (merge_pieces(whole->kind, (term *)*link, part)) {
            return;
        }
    }
    part->next = *link;
    *link = part;
}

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

static bool is_of_victim(const term *test) {
    if (test->kind == TEST_VICTIM || test->kind == TEST_MOVE) {
        return test->parts ? !(test->parts->needs & NEEDS_OF_A_MOVE) : test->bits == ON_EN_PASSANT;
    }
    bool all = test->kind <= TERM_NOT && test->parts;
    FOR_EACH_PART (part, test) {
        all &= part->is_of_victim;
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

/* Whether it has several parts, all of one kind. */
static bool are_all(const term *whole, term_kind kind) {
    bool all = whole->parts && whole->parts->next;
    FOR_EACH_PART (part, whole) {
        all &= part->kind == kind;
    }
    return all;
}

/* Turns alternative tests of the mover into one test with alternative picks. */
static term *ask_mover_once(term *any) {
    term *test = (term *)any->parts;
    const term *picks = test->parts;
    uint32_t needs = 0;
    FOR_EACH_PART (part, any) {
        ((term *)part->parts)->next = part->next ? part->next->parts : NULL;
        needs |= part->parts->needs;
    }
    *test = (term){TEST_MOVER, any, .needs = any->needs, .is_of_mover = any->is_of_mover};
    *any = (term){TERM_ANY_OF, picks, .needs = needs};
    return test;
}

/* Flattens the parts of the same kind, and folds those that are always or never so. */
static term *simplify_joined(reader *in, const term *written, term *made) {
    const term_kind opposite = made->kind == TERM_ALL_OF ? TERM_ANY_OF : TERM_ALL_OF;
    FOR_EACH_PART (each, written) {
        term *part = simplify_term(in, each);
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
    made->is_of_victim = is_of_victim(made);
    made->sole_type =
        made->kind == TERM_ALL_OF && made->parts ? made->parts->sole_type : GRY_NO_TYPE;
    if (made->kind == TERM_ANY_OF && are_all(made, TEST_MOVER)) {
        return ask_mover_once(made);
    }
    return made->parts && !made->parts->next ? (term *)made->parts : made;
}

term *simplify_term(reader *in, const term *written) {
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
    if (made->kind == PICK_ROYAL) {
        made->bits = SIDE_EITHER;
        made->types = all;
    }
    if (made->kind == PICK_PIECES || made->kind == PICK_ROYAL) {
        tabulate_pieces(made);
    }
    const term *part = made->parts = simplify_term(in, written->parts);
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
    made->is_of_victim = is_of_victim(made);
    return made;
}
