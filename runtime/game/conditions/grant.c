/* `grant`: the moves of a piece that rules give it, take from it or make it go on from. */
#include "game/conditions/analyse.h"
#include "game/conditions/go_on.h"
#include "game/conditions/picks.h"
#include "game/conditions/verbs.h"
#include "game/mechanisms/passant/passant.h"
#include "game/moves/unpack.h"
#include "game/state/engine.h"

/* One piece's moves, as another is to have them. */
typedef struct loan {
    gry_piece piece;
    const piece_description *moves; /* in place of the piece's own; or NULL */
    gry_square start;
    uint32_t kinds;
    square_set targets; /* that it may be used for */
    bool may_stay;
} loan;

static void give_targets(collection *found, const loan *lent, square_set moves, square_set takes) {
    const square_set empty = board_empty(&found->position->board, shape_of(found->position));
    moves = lent->kinds & MOVES_QUIET ? squares_common(&moves, &empty) : (square_set){{0}};
    takes = lent->kinds & MOVES_CAPTURES ? squares_without(&takes, &empty) : (square_set){{0}};
    moves = squares_union(&moves, &takes);
    moves = squares_common(&moves, &lent->targets);
    found->given = squares_union(&found->given, &moves);
}

/* Gives the collection the moves with effects that lie above its own, as made from its square. */
static void adopt_compounds(collection *found, const collection *inner, const loan *lent) {
    gry_position *position = found->position;
    for (size_t i = inner->first_compound; i < inner->end_compound; i++) {
        const compound given = position->work.compounds[i];
        move_details details;
        compound_details(position, i, &details);
        position->work.compounds[i].move = 0;
        gry_move_parts parts = gry_parts_make(GRY_MOVE_BOARD, found->from, move_to(given.move));
        parts.to = parts.to == lent->start ? found->from : parts.to;
        parts.via = given.move & MOVE_NAMES_VIA ? move_via(given.move) : GRY_NO_SQUARE;
        parts.promotion = move_type(given.move);
        parts.flags = given.move & MOVE_RIFLE ? GRY_MOVE_RIFLE : 0;
        if (move_takes_via(given.move)) {
            details.effects[0] = (gry_effect){GRY_EFFECT_CAPTURE, move_via(given.move), 0};
            details.effect_count = 1;
        }
        if ((lent->kinds & (given.captures ? MOVES_CAPTURES : MOVES_QUIET)) &&
            squares_have(&lent->targets, parts.to)) {
            collect_compound(found, &parts, details.effects, details.effect_count);
        }
    }
    compounds_drop_cleared(found);
}

/* The squares on which a piece could take en passant from `start`, where it stands for now. */
static square_set passant_targets(const gry_position *position, gry_square start) {
    square_set targets = position->state.passant->passed;
    FOR_EACH_SQUARE (passed, &targets) {
        if (!passant_reaches(position, start, passed)) {
            squares_remove(&targets, passed);
        }
    }
    return targets;
}

/* A piece that could simply move there does so. */
static void give_passant(collection *found, square_set targets) {
    targets = squares_without(&targets, &found->given);
    FOR_EACH_SQUARE (passed, &targets) {
        gry_move_parts parts = gry_parts_make(GRY_MOVE_BOARD, found->from, passed);
        const gry_effect capture = {GRY_EFFECT_CAPTURE, found->position->state.passant->to, 0};
        parts.flags = GRY_MOVE_EN_PASSANT;
        collect_compound(found, &parts, &capture, 1);
    }
}

static void give_loan(collection *found, const loan *lent) {
    gry_position *position = found->position;
    const piece_tables *tables = tables_of(position);
    const mover *bare = &tables->bare[lent->piece];
    const bool is_quick = !position->work.plainly && !lent->moves && is_regular(bare) &&
                          !(tables->bare[position->board.at[found->from]].traits & MOVER_PICKY);
    collection inner;
    square_set takes;
    if (is_quick && lent->start == found->from) {
        position->rules->engine->landings(position, bare, lent->start, &inner.targets, &takes);
        give_targets(found, lent, inner.targets, takes);
        return;
    }
    const gry_piece own = board_put(&position->board, tables, found->from, GRY_EMPTY);
    board_put(&position->board, tables, lent->start, lent->piece);
    collect_begin(&inner, position, lent->start, found->side);
    if (is_quick) {
        position->rules->engine->landings(position, bare, lent->start, &inner.targets, &takes);
    } else {
        lent->moves ? collect_paths(&inner, lent->moves)
                    : collect_as(&inner, gry_piece_type(lent->piece));
        collect_accept_given(&inner);
        takes = inner.targets;
    }
    inner.end_compound = position->work.compound_count;
    /* A piece takes en passant only by its own moves. */
    square_set in_passing = {{0}};
    if (position->state.passant && lent->piece == own && !lent->moves &&
        lent->start != found->from && (lent->kinds & MOVES_CAPTURES)) {
        in_passing = passant_targets(position, lent->start);
    }
    board_put(&position->board, tables, lent->start, GRY_EMPTY);
    board_put(&position->board, tables, found->from, own);
    if (lent->may_stay && squares_have(&inner.targets, found->from)) {
        const gry_move_parts stay = gry_parts_make(GRY_MOVE_BOARD, found->from, found->from);
        collect_compound(found, &stay, NULL, 0);
    }
    give_targets(found, lent, inner.targets, takes);
    adopt_compounds(found, &inner, lent);
    give_passant(found, squares_common(&in_passing, &lent->targets));
}

/* A piece's name alone needs no such piece on the board. */
type_set find_lenders(rule_context *at) {
    const term *named = at->clause->compiled.pieces;
    type_set lenders = {{0}};
    if (!named) {
        types_add(&lenders, gry_piece_type(at->piece));
    } else if (named->kind == PICK_PIECES && named->bits == SIDE_EITHER) {
        lenders = named->types;
    } else {
        const square_set squares = pick_squares(at, at->terms->pieces);
        FOR_EACH_MEMBER (square, squares.words, shape_of(at->position)->words) {
            types_add(&lenders, gry_piece_type(piece_picked(at, named->kind, square)));
        }
        types_remove(&lenders, GRY_NO_TYPE);
    }
    return lenders;
}

static void lend_from_each(collection *found, rule_context *at, loan lent) {
    const gry_position *position = at->position;
    const square_set starts =
        at->terms->squares ? pick_squares(at, at->terms->squares) : squares_only(found->from);
    FOR_EACH_SQUARE (start, &starts) {
        lent.start = start;
        if (start == found->from || position->board.at[start] == GRY_EMPTY) {
            give_loan(found, &lent);
        }
    }
}

/* Where the starting square depends on the victim, each enemy is supposed to be that in turn. */
static void lend(collection *found, rule_context *at, gry_type type) {
    const clause *written = at->clause;
    loan lent = {gry_piece_make(type, at->side),
                 written->lent_moves,
                 found->from,
                 written->lent,
                 squares_all(),
                 written->may_stay};
    if (!written->compiled.squares || !(written->compiled.squares->needs & NEEDS_VICTIM)) {
        lend_from_each(found, at, lent);
        return;
    }
    const square_set enemies = board_side(&at->position->board, gry_opponent(at->side));
    FOR_EACH_SQUARE (victim, &enemies) {
        at->victim = at->position->board.at[victim];
        at->victim_square = victim;
        lent.targets = squares_only(victim);
        lend_from_each(found, at, lent);
    }
}

static void give_swaps(collection *found, rule_context *at) {
    const square_set partners = pick_squares(at, at->terms->pieces);
    FOR_EACH_SQUARE (partner, &partners) {
        if (partner != found->from && at->position->board.at[partner] > GRY_WALL) {
            gry_move_parts parts = gry_parts_make(GRY_MOVE_BOARD, found->from, found->from);
            parts.via = partner;
            collect_compound(found, &parts, &(gry_effect){GRY_EFFECT_SWAP, partner, found->from},
                             1);
        }
    }
}

/* Returns the kinds of the piece's own moves that the clause takes away, and those that it keeps
 * by lending them back in `*own`. */
static uint32_t apply_grant(collection *found, const game_rule *rule, uint32_t *own) {
    rule_context at = context_of_piece(rule, found->position, found->from);
    const clause *written = at.clause;
    if (!binds_side(written, at.side) || !test_holds(&at, at.terms->condition)) {
        return 0;
    }
    if (written->verb == VERB_GRANT_SWAP) {
        give_swaps(found, &at);
        return written->instead ? written->lent : 0;
    }
    const type_set lenders = find_lenders(&at);
    FOR_EACH_TYPE (type, &lenders) {
        const bool is_own =
            type == gry_piece_type(at.piece) && !written->lent_moves && !at.terms->squares;
        if (is_own) {
            *own |= written->lent;
        } else {
            lend(found, &at, type);
        }
    }
    /* With nothing to borrow from, a piece keeps its own moves. */
    return written->instead && !types_empty(&lenders) ? written->lent : 0;
}

static bool goes_on(const game_rule *rule) {
    return !rule->lend && ((const clause *)rule->config)->verb == VERB_GO_ON;
}

/* A clause that asks about check, and so about granted moves, is not asked in turn. */
static void grant(collection *found) {
    gry_position *position = found->position;
    workspace *work = &position->work;
    const rule_set moving = work->moving;
    uint32_t withheld = 0;
    uint32_t own = 0;
    found->only_targets = false;
    found->read = shape_of(position)->everywhere;
    if (!position_descend(position)) {
        return;
    }
    FOR_EACH_RULE (rule, position->rules, traits_of(position)->granting & ~moving) {
        work->moving = moving | rule->bit;
        withheld |= rule->lend      ? rule->lend(rule, found)
                    : goes_on(rule) ? 0
                                    : apply_grant(found, rule, &own);
    }
    work->moving = moving;
    own |= MOVES_ON_BOARD & ~withheld;
    found->withheld = MOVES_ON_BOARD & ~own;
    give_loan(found, &(loan){position->board.at[found->from], NULL, found->from, own, squares_all(),
                             false});
    if (position->state.passant && (own & MOVES_CAPTURES)) {
        give_passant(found, passant_targets(position, found->from));
    }
    collect_accept_given(found);
    FOR_EACH_RULE (rule, position->rules, traits_of(position)->granting & ~moving) {
        if (goes_on(rule)) {
            work->moving = moving | rule->bit;
            go_on(found, rule);
        }
    }
    work->moving = moving;
    position_ascend(position);
}

void make_granting_to(gry_rules *rules, game_rule *rule, const type_set *types) {
    const bool is_first = !rules->traits.granting;
    rules->traits.granted = types_union(&rules->traits.granted, types);
    rules->traits.granting |= rule->bit;
    rule->footprint.does |= PLACES_PIECES | THREATENS | DISARMS | FORBIDS_MOVES;
    rule->grant = is_first ? grant : NULL;
    rule->compile = is_first ? widen_granted : NULL;
}

void make_granting(gry_rules *rules, game_rule *rule, const clause *written) {
    const type_set white = limits_of_mover(written, GRY_WHITE);
    const type_set black = limits_of_mover(written, GRY_BLACK);
    const type_set movers = types_union(&white, &black);
    make_granting_to(rules, rule, &movers);
    if (written->lends_own && written->compiled.squares && (written->lent & MOVES_CAPTURES)) {
        rule->footprint.does |= TAKES_FROM_AFAR;
        rule->footprint.follows = MOVES_QUIET;
    }
}
