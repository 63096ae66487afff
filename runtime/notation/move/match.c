/* Finding the legal moves that fit a text. Each query looks back from its target square. */
#include "notation/move/effects.h"
#include "notation/move/query.h"

/* A move that fits is scored by what the text would more naturally mean, so that "e2e2" is a move
 * on the spot before it is a pass, and "f1g1" a king's step before it is a castling. */
enum {
    NO_FIT = 0,
    FITS = 1,
    FITS_CAPTURE = 2, /* the text has an "x" just if the move takes */
    FITS_CHANGE = 4,  /* a suffix is a promotion, rather than a gating */
    FITS_FILE = 8,    /* an unlettered piece with no origin stays on its file */
    FITS_VIA = 16,    /* no middle square is left unsaid */
    FITS_KIND = 32
};

typedef struct matcher {
    gry_position *position;
    const move_query *query;
    const gry_move *sought;
    const gry_move *floor; /* only greater moves count; or NULL */
    uint32_t best;
    size_t below_sought;
    match_result result;
} matcher;

static void consider(matcher *search, gry_move move, uint32_t score) {
    match_result *result = &search->result;
    if (score == NO_FIT || (search->floor && move <= *search->floor)) {
        return;
    }
    result->fitting++;
    if (search->sought) {
        search->below_sought += move < *search->sought;
        result->ordinal |= move == *search->sought;
    }
    score = search->query->ordinal > 0 ? FITS : score;
    if (score > search->best) {
        search->best = score;
        result->count = 0;
    }
    if (score < search->best) {
        return;
    }
    if (result->count == 0 || move < result->moves[0]) {
        result->moves[1] = result->moves[0];
        result->moves[0] = move;
        result->query = search->query;
    } else if (result->count == 1 || move < result->moves[1]) {
        result->moves[1] = move;
    }
    result->count++;
}

static bool promotion_fits(gry_position *position, const move_query *query, gry_move move) {
    const piece_description *pieces = position->rules->spec.pieces;
    const gry_type becomes = move_type(move);
    if (becomes == GRY_NO_TYPE) {
        return query->change == CHANGE_NONE ||
               (query->change == CHANGE_NAMED &&
                types_have(&query->becomes, move_noted_effects(position, move).changed_to));
    }
    if (query->change == CHANGE_NONE) {
        return promotion_is_implied(position->rules, position->board.at[move_from(move)]);
    }
    const gry_type was = gry_piece_type(position->board.at[move_from(move)]);
    if (query->change == CHANGE_UP || query->change == CHANGE_DOWN) {
        return query->change == CHANGE_UP ? pieces[becomes].base == was
                                          : pieces[was].base == becomes;
    }
    return types_have(&query->becomes, becomes);
}

/* Whether the move adds the wall or gated piece asked for. `gate` is where that is by default. */
static bool extra_fits(const move_query *query, gry_move move, const type_set *gated,
                       gry_square gate) {
    const gry_piece extra = move_extra_piece(move);
    if (extra == GRY_EMPTY || extra == GRY_WALL) {
        return types_empty(gated) &&
               query->wall == (extra == GRY_WALL ? move_extra_square(move) : GRY_NO_SQUARE);
    }
    return query->wall == GRY_NO_SQUARE && types_have(gated, gry_piece_type(extra)) &&
           move_extra_square(move) == (query->gate == GRY_NO_SQUARE ? gate : query->gate);
}

static bool note_fits(gry_position *position, const move_query *query, gry_move move) {
    return query->is_noted && !(rules_do(position->rules, CHOOSES) && move_extra_piece(move)) &&
           extra_fits(query, move, &(type_set){{0}}, GRY_NO_SQUARE) &&
           move_puts_piece(position, move, &query->gated, query->gate);
}

/* Scores all that the text says after the squares. */
static uint32_t score_ending(const matcher *search, gry_move move, gry_square gate) {
    const move_query *query = search->query;
    const bool is_drop = query->kind == GRY_MOVE_DROP;
    if ((is_drop || promotion_fits(search->position, query, move)) &&
        (extra_fits(query, move, &query->gated, gate) ||
         note_fits(search->position, query, move))) {
        return FITS | FITS_CHANGE;
    }
    const bool may_be_gating = query->change == CHANGE_SUFFIXED && types_empty(&query->gated) &&
                               move_type(move) == GRY_NO_TYPE;
    return may_be_gating && extra_fits(query, move, &query->becomes, gate) ? FITS : NO_FIT;
}

static bool seems_to_capture(const gry_position *position, gry_move move) {
    return move_form_of(move) == FORM_EN_PASSANT ||
           (move_to(move) != move_from(move) && position->board.at[move_to(move)] != GRY_EMPTY);
}

static uint32_t score_board_move(const matcher *search, gry_move move) {
    const move_query *query = search->query;
    const topology *shape = shape_of(search->position);
    const gry_square via = move & MOVE_NAMES_VIA ? move_via(move) : GRY_NO_SQUARE;
    uint32_t score = score_ending(search, move, move_from(move));
    if (score == NO_FIT || (query->via != GRY_NO_SQUARE && query->via != via)) {
        return NO_FIT;
    }
    const bool captures = seems_to_capture(search->position, move);
    const bool leaves_file_unsaid =
        query->naming == NAMED_BY_OMISSION && query->file == ANY_LINE &&
        shape->file_of[move_from(move)] != shape->file_of[move_to(move)];
    if (leaves_file_unsaid && captures && !query->captures) {
        return NO_FIT;
    }
    score |= FITS_KIND | (query->via == via ? FITS_VIA : 0) | (leaves_file_unsaid ? 0 : FITS_FILE);
    /* Between two pieces, an "x" or its absence is too slight a hint to decide. */
    const bool one_piece = query->naming == NAMED_BY_SQUARE || query->is_long;
    return score | (one_piece && query->captures && captures ? FITS_CAPTURE : 0);
}

static void match_type(matcher *search, gry_type type, square_set *origins) {
    const move_query *query = search->query;
    const bool is_exact = query->naming == NAMED_BY_SQUARE;
    const topology *shape = shape_of(search->position);
    const square_set among = is_exact ? squares_common(&shape->file_squares[query->file],
                                                       &shape->rank_squares[query->rank])
                                      : shape->everywhere;
    /* Where the origin is half named, its rivals count, whatever their walls. */
    const bool by_wall =
        query->wall != GRY_NO_SQUARE && (query->file == ANY_LINE) == (query->rank == ANY_LINE);
    const gry_move_list *moves =
        position_find_among(search->position, type, query->to, &among,
                            by_wall ? move_with_extra(0, query->wall, GRY_WALL) : 0);
    for (size_t i = 0; i < moves->count; i++) {
        const gry_move move = moves->moves[i];
        squares_add(origins, move_from(move));
        if (query_admits_origin(search->position->rules, query, move_from(move))) {
            consider(search, move, score_board_move(search, move));
        }
    }
}

static void match_drops(matcher *search) {
    const move_query *query = search->query;
    const gry_move_list *moves = position_find_drops(search->position, GRY_NO_TYPE, query->to);
    for (size_t i = 0; i < moves->count; i++) {
        const gry_move move = moves->moves[i];
        if (types_have(&query->movers, move_type(move))) {
            consider(search, move, score_ending(search, move, GRY_NO_SQUARE));
        }
    }
}

/* By squares, a castling is the king going to its place or onto its partner; or the partner going
 * onto the king, to gate a piece on the partner's square. */
static uint32_t score_castling(const matcher *search, gry_move move) {
    const move_query *query = search->query;
    const gry_rules *rules = search->position->rules;
    const gry_square king = move_from(move);
    const gry_square partner = move_via(move);
    const int32_t wing = partner > king ? KINGSIDE : QUEENSIDE;
    const bool is_usual =
        move_to(move) ==
        search->position->plans[castling_index(turn_of(search->position), wing)].king_to;
    if (query->kind == GRY_MOVE_CASTLING) {
        const bool fits = query->wing == wing &&
                          (query->to == GRY_NO_SQUARE ? is_usual : query->to == move_to(move));
        return fits ? score_ending(search, move, king) : NO_FIT;
    }
    const gry_square from = query_origin(rules, query);
    const int32_t distance = query->to > king ? query->to - king : king - query->to;
    const bool is_plain =
        query->to == move_to(move) && distance > (rules->spec.castling.shuffled ? 1 : 0);
    if (from == GRY_NO_SQUARE) {
        const bool fits =
            is_plain && query->naming == NAMED_BY_LETTER &&
            types_have(&query->movers, gry_piece_type(search->position->board.at[king])) &&
            query_admits_origin(rules, query, king);
        return fits ? score_ending(search, move, king) : NO_FIT;
    }
    if (from == king && ((query->to == partner && is_usual) || is_plain)) {
        return score_ending(search, move, king);
    }
    const bool gates =
        is_usual && from == partner && query->to == king && move_extra_piece(move) > GRY_WALL;
    return gates ? score_ending(search, move, partner) : NO_FIT;
}

static void match_castlings(matcher *search) {
    const gry_move_list *moves = position_find_castlings(search->position);
    for (size_t i = 0; i < moves->count; i++) {
        consider(search, moves->moves[i], score_castling(search, moves->moves[i]));
    }
}

static bool is_pass(gry_position *position, gry_move move) {
    if (move_form_of(move) != FORM_ADDED) {
        return move_form_of(move) == FORM_PASS;
    }
    gry_move_parts parts;
    gry_move_unpack(position, move, &parts);
    return parts.kind == GRY_MOVE_PASS;
}

static void match_passes(matcher *search) {
    const gry_move_list *moves = position_find_all(search->position);
    for (size_t i = 0; i < moves->count; i++) {
        const gry_move move = moves->moves[i];
        if (is_pass(search->position, move)) {
            consider(search, move, score_ending(search, move, GRY_NO_SQUARE));
        }
    }
}

static bool holds_mover(const matcher *search, gry_square square) {
    const gry_piece piece = search->position->board.at[square];
    return gry_piece_is_of(piece, turn_of(search->position)) &&
           types_have(&search->query->movers, gry_piece_type(piece));
}

/* A swap may be written as a move onto the other piece, where no other move fits that better. */
static void match_swaps(matcher *search) {
    const move_query *query = search->query;
    const gry_move_list *moves = position_find_all(search->position);
    for (size_t i = 0; i < moves->count; i++) {
        const gry_move move = moves->moves[i];
        if (move_swaps(search->position, move) && move_via(move) == query->to &&
            holds_mover(search, move_from(move)) &&
            query_admits_origin(search->position->rules, query, move_from(move))) {
            consider(search, move, score_ending(search, move, move_from(move)) & FITS);
        }
    }
}

static bool may_be_swap(const matcher *search) {
    const move_query *query = search->query;
    return search->position->rules->spec.written.grants_swaps && query->via == GRY_NO_SQUARE &&
           !query->captures && search->position->board.at[query->to] > GRY_WALL;
}

static bool may_be_castling(const matcher *search, gry_square from) {
    const topology *shape = shape_of(search->position);
    if (search->position->state.rights == 0 || search->query->via != GRY_NO_SQUARE) {
        return false;
    }
    return from == GRY_NO_SQUARE ? variant_reads(search->position->rules, READS_KING_CASTLING)
                                 : holds_mover(search, from) &&
                                       shape->rank_of[from] == shape->rank_of[search->query->to];
}

/* A pass is written as a piece going nowhere: "e2e2", or "Ke2" with the king on e2. */
static bool may_be_pass(const matcher *search, gry_square from) {
    const move_query *query = search->query;
    if (query->via != GRY_NO_SQUARE || query->captures) {
        return false;
    }
    return query->naming == NAMED_BY_SQUARE
               ? from == query->to
               : holds_mover(search, query->to) &&
                     query_admits_origin(search->position->rules, query, query->to);
}

static void match_board_moves(matcher *search) {
    const move_query *query = search->query;
    const gry_square from = query_origin(search->position->rules, query);
    square_set origins = {{0}};
    if (query->naming != NAMED_BY_SQUARE) {
        FOR_EACH_TYPE (type, &query->movers) {
            match_type(search, type, &origins);
        }
    } else if (holds_mover(search, from)) {
        match_type(search, gry_piece_type(search->position->board.at[from]), &origins);
    }
    if (search->result.query == query && query->naming == NAMED_BY_LETTER && !query->is_long &&
        query->via == GRY_NO_SQUARE && (query->file == ANY_LINE) != (query->rank == ANY_LINE)) {
        /* The rival may be on another layer, which has a query of its own. */
        search->result.needless_origin =
            squares_count(&origins) == 1 && !board_layers_apart(shape_of(search->position)->board);
    }
    if (may_be_castling(search, from)) {
        match_castlings(search);
    }
    if (may_be_swap(search)) {
        match_swaps(search);
    }
    if (may_be_pass(search, from)) {
        match_passes(search);
    }
}

static match_result match_above(gry_position *position, const query_list *queries,
                                const gry_move *sought, const gry_move *floor) {
    static void (*const match_kind[])(matcher *) = {[GRY_MOVE_BOARD] = match_board_moves,
                                                    [GRY_MOVE_DROP] = match_drops,
                                                    [GRY_MOVE_CASTLING] = match_castlings,
                                                    [GRY_MOVE_PASS] = match_passes};
    matcher search = {.position = position, .sought = sought, .floor = floor};
    for (size_t i = 0; i < queries->count; i++) {
        search.query = &queries->items[i];
        match_kind[search.query->kind](&search);
    }
    if (search.result.ordinal != 0) {
        search.result.ordinal += (int32_t)search.below_sought;
    }
    return search.result;
}

match_result match_queries(gry_position *position, const query_list *queries,
                           const gry_move *sought) {
    match_result result = match_above(position, queries, sought, NULL);
    const int32_t ordinal = queries->count > 0 ? queries->items[0].ordinal : 0;
    if (ordinal == 0) {
        return result;
    }
    if ((size_t)ordinal > result.count) {
        return (match_result){0};
    }
    for (int32_t passed = 1; passed < ordinal; passed++) {
        const gry_move least = result.moves[0];
        result = match_above(position, queries, NULL, &least);
    }
    result.count = result.count > 0;
    result.needless_origin = false;
    return result;
}
