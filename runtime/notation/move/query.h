/* A move's text is read in three steps: scanning turns it into queries, matching finds the legal
 * moves that fit them, and if there is none, refusing finds out why. */
#ifndef GRYPHON_NOTATION_MOVE_QUERY_H
#define GRYPHON_NOTATION_MOVE_QUERY_H

#include "game/legal/find.h"
#include "game/moves/unpack.h"
#include "game/state/move.h"
#include "game/state/position.h"
#include "game/validity/setup.h"
#include "notation/square.h"
#include "notation/tables.h"

enum { ANY_LINE = -1 };

/* How the text names the piece that moves. */
typedef enum piece_naming {
    NAMED_BY_LETTER,
    NAMED_BY_OMISSION, /* as SAN names a pawn */
    NAMED_BY_SQUARE    /* as coordinates do */
} piece_naming;

typedef enum change_kind {
    CHANGE_NONE,
    CHANGE_NAMED,    /* "=Q" */
    CHANGE_SUFFIXED, /* "e7e8q": a promotion, or else a piece gated in */
    CHANGE_UP,       /* "+": to the promoted face */
    CHANGE_DOWN      /* "-": back from it */
} change_kind;

/* All that a text says about a move. What it leaves open is GRY_NO_SQUARE, ANY_LINE or empty. */
typedef struct move_query {
    gry_move_kind kind;
    piece_naming naming;
    type_set movers;
    /* Of the origin. Both together are as it is stored; a rank alone is as players count them. */
    int32_t file, rank, layer;
    gry_square via, to;
    int32_t wing; /* of a castling */
    change_kind change;
    type_set becomes;
    type_set gated;
    gry_square gate, wall;
    int32_t ordinal; /* ":2" picks among moves that differ in nothing that can be written; or 0 */
    bool is_noted; /* `gated` and `gate` were in brackets, and may be an effect that needs no choice
                    */
    bool captures;
    bool is_numbered; /* its squares are as in shogi, which every dialect reads alike */
    bool is_long;     /* it names the origin as a matter of style */
    uint32_t marks;
} move_query;

/* "Phe4" may be a Ph, or a P on the h-file, so one text can make several queries. */
enum { MAX_QUERIES = 8 };

typedef struct query_list {
    move_query items[MAX_QUERIES];
    size_t count;
} query_list;

/* Adds the query unless the list is full. */
void query_list_add(query_list *list, const move_query *query);
/* Sets the origin and the target, as coordinates do. */
move_query query_between(const gry_rules *rules, gry_square from, gry_square to);

/* The origin, if the query gives it whole; else GRY_NO_SQUARE. */
static inline gry_square query_origin(const gry_rules *rules, const move_query *query) {
    return query->file == ANY_LINE || query->rank == ANY_LINE
               ? GRY_NO_SQUARE
               : square_at(&rules->shape, query->file,
                           query->layer * rules->shape.ranks + query->rank);
}

static inline bool query_admits_origin(const gry_rules *rules, const move_query *query,
                                       gry_square from) {
    if (query->rank == ANY_LINE) {
        return query->file == ANY_LINE || query->file == rules->shape.file_of[from];
    }
    return query->file == ANY_LINE ? query->rank == board_coordinates(&rules->spec.board, from).rank
                                   : from == query_origin(rules, query);
}

/* The wing that "O-O" means for the side to move. */
static inline int32_t short_wing(const gry_position *position) {
    const topology *shape = shape_of(position);
    const castling_plan *plans = &position->plans[castling_index(turn_of(position), KINGSIDE)];
    const gry_square king = plans[plans[KINGSIDE].king == GRY_NO_SQUARE].king;
    return position->rules->spec.notation->castles_by_length && king != GRY_NO_SQUARE &&
                   2 * shape->file_of[king] < shape->files - 1
               ? QUEENSIDE
               : KINGSIDE;
}

/* Whether the piece's promotion goes without saying, as it has no choice. */
static inline bool promotion_is_implied(const gry_rules *rules, gry_piece piece) {
    const piece_description *spec = &rules->spec.pieces[gry_piece_type(piece)];
    bool is_implied = rules->spec.notation->implied_promotion;
    for (size_t i = 0; is_implied && i < spec->promotion_count; i++) {
        is_implied = !spec->promotions[i].optional &&
                     types_sole(&spec->promotions[i].to[gry_piece_side(piece)]) != GRY_NO_TYPE;
    }
    return is_implied;
}

/* ---- Scanning. A text that is no move gives no queries. ---- */

/* Returns whether the text says the same in every position. */
bool scan_move(gry_position *position, cursor text, const dialect_description *dialect,
               query_list *queries);
/* "C2=5". GRY_SYNTAX for a text of another form, and GRY_NO_PIECE if none stands where it says. */
gry_code scan_wxf(gry_position *position, cursor text, query_list *queries);
/* Where pieces have two equal faces and must turn over, shogi's notations need not say so, and have
 * one sign for both ways. This lets the queries that give an origin fit such moves. */
void queries_allow_turning(const gry_position *position, query_list *queries);
/* Takes "e.p.", "+", "#", "!" and "?", and returns them as MARK_ bits. */
uint32_t take_marks(cursor *text);

/* ---- Matching ---- */

typedef struct match_result {
    size_t count;      /* of the moves that fit best */
    gry_move moves[2]; /* the two least of those */
    size_t fitting;    /* counts those that fit less well too */
    const move_query *query;
    bool needless_origin;
    int32_t ordinal; /* of `sought` among all that fit, or 0 */
} match_result;

/* `sought` may be NULL. */
match_result match_queries(gry_position *position, const query_list *queries,
                           const gry_move *sought);

/* ---- Refusing ---- */

/* Why no legal move fits. Sets `*piece` to where the piece meant stands, if one does. */
gry_code refuse_queries(gry_position *position, const query_list *queries, gry_square *piece,
                        gry_error *error);

/* gry_move_write in any dialect. */
size_t move_write(gry_position *position, gry_move move, gry_notation notation,
                  const dialect_description *dialect, char *text, size_t capacity);

#endif
