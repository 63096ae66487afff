#include "game/legal/legal.h"

#include "game/moves/collect.h"
#include "game/moves/unpack.h"
#include "game/moves/vetoes.h"
#include "game/state/list.h"
#include "game/threats/royals.h"

typedef struct gathering {
    gry_position *position;
    gry_move_list *list;
    bool counting; /* the list is only borrowed, and may be skipped */
    rule_set applying;
} gathering;

bool rules_decide(gry_position *position, gry_outcome *outcome) {
    const gry_rules *rules = position->rules;
    rule_set open = rules_that_may_decide(position);
    if ((open & rules->traits.bounded) && rules->engine->bounds_hold(position)) {
        open &= ~rules->traits.bounded;
    }
    gry_outcome unwanted;
    FOR_EACH_RULE (rule, rules, open) {
        if (rule->decide(rule, position, outcome ? outcome : &unwanted)) {
            return true;
        }
    }
    return false;
}

static bool is_listed(const gry_move_list *list, size_t first, gry_move move) {
    for (size_t i = first; i < list->count; i++) {
        if (list->moves[i] == move) {
            return true;
        }
    }
    return false;
}

static bool is_requested(const move_request *request, const compound *added) {
    if (added->kind == GRY_MOVE_PASS) {
        return request->kinds & MOVES_PASSES;
    }
    if (added->kind == GRY_MOVE_CASTLING) {
        return request->kinds & MOVES_CASTLINGS;
    }
    if (added->kind == GRY_MOVE_DROP) {
        return (request->kinds & MOVES_DROPS) && squares_have(&request->to, move_to(added->move));
    }
    return (request->kinds & (added->captures ? MOVES_CAPTURES : MOVES_QUIET)) &&
           squares_have(&request->from, move_from(added->move)) &&
           squares_have(&request->to, move_to(added->move));
}

/* Drops those of the moves from `later` on that are already among those from `first` to there. */
static void strike_repeats(gry_move_list *list, size_t first, size_t later) {
    const gry_move_list earlier = {list->moves, later, later};
    size_t kept = later;
    for (size_t i = later; i < list->count; i++) {
        if (!is_listed(&earlier, first, list->moves[i])) {
            list->moves[kept++] = list->moves[i];
        }
    }
    list->count = kept;
}

/* Whether a move is judged only once it is extended, as what comes with it may answer a check. */
static bool is_safety_put_off(const gry_position *position) {
    const game_traits *traits = traits_of(position);
    return rules_do(position->rules, SHIELDS) && traits->has_royals && !traits->generator_chooses;
}

static void list_added(const gathering *work, const collection *added,
                       const move_request *request) {
    gry_position *position = work->position;
    const size_t first = work->list->count;
    const rule_set asked = position->rules->having.suspects;
    for (size_t i = added->first_compound; i < added->end_compound; i++) {
        const compound move = position->work.compounds[i];
        if (is_requested(request, &move) && !is_listed(work->list, first, move.move) &&
            !(asked && rules_veto(position, asked, move.move)) &&
            (move.ignores_check || is_safety_put_off(position) ||
             move_is_safe(position, move.move))) {
            list_add(position, work->list, move.move);
        }
    }
}

static bool ignores_check(const collection *added, gry_move move) {
    for (size_t i = added->first_compound; i < added->end_compound; i++) {
        const compound *given = &added->position->work.compounds[i];
        if (given->ignores_check && given->move == move_without_extra(move)) {
            return true;
        }
    }
    return false;
}

/* Where masks suffice, one more piece on the board can expose no royal, unless it is one. */
static void extend(const gathering *work, const move_request *request, const collection *added,
                   size_t first) {
    gry_position *position = work->position;
    const game_traits *traits = traits_of(position);
    bool are_safe = !traits->has_royals ||
                    (traits->masks_suffice && !is_safety_put_off(position) &&
                     !types_meet(&position->held[turn_of(position)], &traits->ever_royal));
    FOR_EACH_RULE (rule, position->rules, work->applying & position->rules->having.extend) {
        are_safe |= rule->extend(position, request->extra, work->list, first);
    }
    if (!are_safe) {
        KEEP_MOVES(work->list, first, move,
                   !(move_extra_piece(move) || is_safety_put_off(position)) ||
                       move_is_safe(position, move) || (added && ignores_check(added, move)));
    }
}

static void strike_forbidden(const gathering *work, size_t first) {
    gry_position *position = work->position;
    const hook_index *having = &position->rules->having;
    FOR_EACH_RULE (rule, position->rules, work->applying & having->filter) {
        rule->filter(rule, position, work->list, first);
    }
    const rule_set vetoing = work->applying & (having->veto | having->veto_after) & ~having->filter;
    if (vetoing) {
        KEEP_MOVES(work->list, first, move, !rules_veto(position, vetoing, move));
    }
}

static bool generator_may_give(const gry_position *position, uint32_t kinds) {
    return (kinds & MOVES_ON_BOARD) || ((kinds & MOVES_CASTLINGS) && position->state.rights) ||
           ((kinds & MOVES_DROPS) && position->rules->spec.hands.drops);
}

/* Lists the generator's moves and those that rules add, or only counts them if that is enough. */
static uint64_t gather_moves(const gathering *work, move_request *request, size_t first) {
    gry_position *position = work->position;
    gry_move_list *list = work->list;
    const size_t after_passes = list->count;
    /* Rules that add only passes need not be asked for a piece's moves. */
    const bool adds =
        (request->kinds & traits_of(position)->all.adds) && position->rules->having.add_moves;
    collection added;
    if (adds) {
        collect_added(&added, position, EVERY_RULE);
        list_added(work, &added, request);
        strike_repeats(list, first, after_passes);
    }
    const size_t after_added = list->count;
    uint64_t unlisted = 0;
    if (work->counting && !work->applying && after_added == after_passes) {
        unlisted = position->rules->engine->count(position, request);
    } else if (generator_may_give(position, request->kinds)) {
        request->kinds |= is_safety_put_off(position) ? MOVES_UNSAFE : 0;
        position->rules->engine->list(position, request, list);
    }
    if (after_added > after_passes) {
        strike_repeats(list, after_passes, after_added);
    }
    if ((work->applying & position->rules->having.extend) && list->count > after_passes) {
        extend(work, request, adds ? &added : NULL, after_passes);
    }
    if (adds) {
        collect_release(&added);
    }
    return unlisted;
}

/* Counts the kinds of move that the rules all ignore, and takes them out of the request. */
static uint64_t count_ignored(const gathering *work, move_request *request) {
    const gry_rules *rules = work->position->rules;
    const uint32_t wanted = request->kinds;
    uint32_t ignored = wanted & MOVES_ON_BOARD & ~(uint32_t)rules->traits.all.adds;
    FOR_EACH_RULE (rule, rules, work->applying) {
        ignored &= rule->ignores;
    }
    request->kinds = ignored;
    const uint64_t count = ignored ? rules->engine->count(work->position, request) : 0;
    request->kinds = wanted & ~ignored;
    return count;
}

/* The requested moves, before anything is forced. */
static uint64_t gather(const gathering *work, move_request *request, bool stuck) {
    gry_position *position = work->position;
    const gry_rules *rules = position->rules;
    gry_move_list *list = work->list;
    const size_t first = list->count;
    if (request->kinds & MOVES_PASSES) {
        FOR_EACH_HOOK (rule, position, add_passes) {
            rule->add_passes(position, list, stuck);
        }
    }
    uint64_t unlisted = 0;
    if (work->counting && !work->applying && !rules->having.add_moves) {
        unlisted = rules->engine->count(position, request);
    } else {
        unlisted = work->counting && work->applying ? count_ignored(work, request) : 0;
        unlisted += gather_moves(work, request, first);
    }
    if (work->applying && list->count > first) {
        strike_forbidden(work, first);
    }
    const uint64_t count = unlisted + (list->count - first);
    list->count = work->counting ? first : list->count;
    return count;
}

/* The kinds of move that the side must choose among, and if it is forced, how many it has. */
static uint32_t open_kinds(const gathering *work, uint64_t *forced_count) {
    FOR_EACH_HOOK (rule, work->position, forces) {
        const gathering aside = {work->position, &work->position->work.spare, true, work->applying};
        const uint32_t kinds = rule->forces(work->position);
        move_request forced = {every_move.from, every_move.to, .kinds = kinds};
        if (kinds && !work->position->work.ignores_safety &&
            (*forced_count = gather(&aside, &forced, false)) > 0) {
            return kinds;
        }
    }
    return MOVES_ALL;
}

static uint64_t gather_open(gathering work, const move_request *request) {
    const bool whole = request == &every_move;
    uint64_t forced_count = 0;
    const uint32_t open = open_kinds(&work, &forced_count);
    if (open != MOVES_ALL && whole && work.counting) {
        return forced_count;
    }
    move_request narrowed = *request;
    narrowed.kinds &= open;
    const uint64_t count = gather(&work, &narrowed, false);
    if (count > 0 || !whole || !work.position->rules->having.add_passes) {
        return count;
    }
    narrowed = *request;
    narrowed.kinds = MOVES_PASSES;
    return gather(&work, &narrowed, true);
}

static void keep_best(const game_rule *rule, gry_position *position, gry_move_list *list,
                      size_t first) {
    int32_t best = INT32_MIN;
    size_t kept = first;
    for (size_t i = first, end = list->count; i < end; i++) {
        const gry_move move = list->moves[i];
        const int32_t measure = rule->measure(rule, position, move);
        kept = measure > best ? first : kept;
        best = measure > best ? measure : best;
        list->moves[kept] = move;
        kept += measure == best;
    }
    list->count = kept;
}

static bool fits_request(gry_position *position, const move_request *request, gry_move move) {
    gry_move_parts parts;
    move_unpack(position, move, &parts);
    const compound as_added = {
        .move = move, .kind = parts.kind, .captures = parts.captured != GRY_EMPTY};
    return parts.kind == GRY_MOVE_CASTLING ? request->kinds & MOVES_CASTLINGS
                                           : is_requested(request, &as_added);
}

/* Which moves are best shows only among them all. */
static uint64_t gather_best(gathering work, const move_request *request) {
    gry_position *position = work.position;
    const size_t first = work.list->count;
    gather_open((gathering){position, work.list, false, work.applying}, &every_move);
    FOR_EACH_RULE (rule, position->rules, work.applying & position->rules->having.measure) {
        keep_best(rule, position, work.list, first);
    }
    if (request != &every_move) {
        KEEP_MOVES(work.list, first, move, fits_request(position, request, move));
    }
    const uint64_t count = work.list->count - first;
    work.list->count = work.counting ? first : work.list->count;
    return count;
}

/* The rules that have a say beyond what the generator does for them. */
static rule_set rules_left(gry_position *position) {
    return rules_applying(position) &
           ~(traits_of(position)->generator_chooses ? position->rules->having.extend : 0);
}

bool legal_exists(gry_position *position, const move_request *request) {
    const gathering work = {position, &position->work.spare, true,
                            rules_left(position) & ~position->rules->having.measure};
    return gather_open(work, request) > 0;
}

uint64_t legal_gather(gry_position *position, const move_request *request, gry_move_list *list) {
    const gathering work = {position, list ? list : &position->work.spare, !list,
                            rules_left(position)};
    const hook_index *having = &position->rules->having;
    if (!list && !(work.applying | having->add_moves | having->add_passes | having->forces)) {
        return position->rules->engine->count(position, request);
    }
    return work.applying & position->rules->having.measure ? gather_best(work, request)
                                                           : gather_open(work, request);
}
