/* What the words of a clause refer to while it is applied: a side, and perhaps a piece or a move.
 * A context lives on the stack, and failures are recorded in its position. */
#ifndef GRYPHON_GAME_CONDITIONS_CONTEXT_H
#define GRYPHON_GAME_CONDITIONS_CONTEXT_H

#include "game/conditions/homes.h"
#include "game/conditions/memory.h"
#include "game/conditions/syntax.h"
#include "game/moves/unpack.h"
#include "game/state/move.h"
#include "game/state/rule.h"

typedef struct rule_context {
    gry_position *position;
    const game_rule *rule;
    const clause *clause;
    const clause_terms *terms; /* as written for the explainer, else compiled */
    gry_side side;
    gry_move move;
    uint32_t occasions; /* but for ON_REQUEST */
    bool made;          /* the move is on the board */
    /* Each square is GRY_NO_SQUARE where there is none. `mover` is where `piece` now stands. */
    gry_square mover, origin, target, victim_square, partner;
    gry_piece piece, victim;
    gry_piece subject; /* of `kind: same` */
    gry_piece homing;  /* `home` is this piece's, as seen from `homing_from` */
    gry_square homing_from;
} rule_context;

static inline const clause_terms *terms_of(const game_rule *rule, const gry_position *position) {
    const clause *written = rule->config;
    return position->work.plainly ? &written->written : &written->compiled;
}

/* Each context is built whole where it is returned, as copying one stalls the processor. */
static inline rule_context context_of_side(const game_rule *rule, gry_position *position,
                                           gry_side side) {
    return (rule_context){position,
                          rule,
                          rule->config,
                          terms_of(rule, position),
                          side,
                          .mover = GRY_NO_SQUARE,
                          .origin = GRY_NO_SQUARE,
                          .target = GRY_NO_SQUARE,
                          .victim_square = GRY_NO_SQUARE,
                          .partner = GRY_NO_SQUARE};
}

/* Makes `mover` the piece on a square, or nothing. */
static inline void context_follow(rule_context *at, gry_square mover) {
    const gry_piece piece = mover == GRY_NO_SQUARE ? GRY_EMPTY : at->position->board.at[mover];
    at->mover = piece > GRY_WALL ? mover : GRY_NO_SQUARE;
    if (piece > GRY_WALL) {
        at->piece = at->subject = at->homing = piece;
        at->homing_from = mover;
    }
}

static inline rule_context context_of_piece(const game_rule *rule, gry_position *position,
                                            gry_square square) {
    const gry_piece piece = position->board.at[square];
    return (rule_context){position,
                          rule,
                          rule->config,
                          terms_of(rule, position),
                          gry_piece_side(piece),
                          .mover = square,
                          .origin = square,
                          .target = GRY_NO_SQUARE,
                          .victim_square = GRY_NO_SQUARE,
                          .partner = GRY_NO_SQUARE,
                          .piece = piece,
                          .subject = piece,
                          .homing = piece,
                          .homing_from = square};
}

static inline bool parts_are_swap(const gry_move_parts *move) {
    return move->to == move->from && move->kind == GRY_MOVE_BOARD && move->captured == GRY_EMPTY &&
           move->via != GRY_NO_SQUARE && move->via != move->from;
}

/* All but those of ON_REQUEST. */
static inline uint32_t occasions_of(const gry_move_parts *move) {
    static const uint32_t kinds[] = {[GRY_MOVE_DROP] = MOVES_DROPS,
                                     [GRY_MOVE_CASTLING] = MOVES_CASTLINGS,
                                     [GRY_MOVE_PASS] = MOVES_PASSES};
    if (move->kind != GRY_MOVE_BOARD || parts_are_swap(move)) {
        return move->kind == GRY_MOVE_BOARD ? ON_SWAP : kinds[move->kind];
    }
    return (move->captured ? MOVES_CAPTURES : MOVES_QUIET) | (move->promotion ? ON_PROMOTION : 0U) |
           (move->flags & GRY_MOVE_EN_PASSANT ? ON_EN_PASSANT : 0U);
}

/* The move is yet to be made. Its value is 0 if it is only supposed. */
static inline rule_context context_of_move(const game_rule *rule, gry_position *position,
                                           gry_side side, const gry_move_parts *move) {
    const gry_square mover = move->kind == GRY_MOVE_DROP ? move->to : move->from;
    gry_move value;
    memcpy(&value, move->reserved, sizeof value);
    return (rule_context){position,
                          rule,
                          rule->config,
                          terms_of(rule, position),
                          side,
                          .move = value,
                          .occasions = occasions_of(move),
                          .mover = mover,
                          .origin = move->from,
                          .target = parts_are_swap(move) ? move->via : move->to,
                          .victim_square = move->captured_on,
                          .partner = move->kind == GRY_MOVE_CASTLING ? move->via : GRY_NO_SQUARE,
                          .piece = move->piece,
                          .victim = move->captured,
                          .subject = move->piece,
                          .homing = move->piece,
                          .homing_from = mover};
}

/* The same for a plain move of `piece`, by either side, which need not be taken apart first. */
static inline rule_context context_of_shift(const game_rule *rule, gry_position *position,
                                            gry_square from, gry_square to, gry_piece piece,
                                            gry_piece victim) {
    return (rule_context){position,
                          rule,
                          rule->config,
                          terms_of(rule, position),
                          gry_piece_side(piece),
                          .move = move_make(FORM_PLAIN, from, to),
                          .occasions = victim ? MOVES_CAPTURES : MOVES_QUIET,
                          .mover = from,
                          .origin = from,
                          .target = to,
                          .victim_square = victim ? to : GRY_NO_SQUARE,
                          .partner = GRY_NO_SQUARE,
                          .piece = piece,
                          .victim = victim,
                          .subject = piece,
                          .homing = piece,
                          .homing_from = from};
}

static inline rule_context context_of_plain_move(const game_rule *rule, gry_position *position,
                                                 gry_square from, gry_square to) {
    return context_of_shift(rule, position, from, to, position->board.at[from],
                            position->board.at[to]);
}

/* For any move of the side to move. */
static inline rule_context context_of_value(const game_rule *rule, gry_position *position,
                                            gry_move move) {
    if (move_is_plain(move)) {
        return context_of_plain_move(rule, position, move_from(move), move_to(move));
    }
    gry_move_parts parts;
    move_unpack(position, move, &parts);
    return context_of_move(rule, position, turn_of(position), &parts);
}

/* Turns the context of a move into that of the same move, now that it is made. */
static inline void context_note_made(rule_context *at, const gry_move_parts *move) {
    at->made = true;
    context_follow(at, move->flags & GRY_MOVE_RIFLE ? at->origin : at->target);
}

/* What is taken to be on a square that this kind of pick holds: a victim is, even once it has gone.
 */
static inline gry_piece piece_picked(const rule_context *at, term_kind pick, gry_square square) {
    if (pick == PICK_LAST_VICTIM) {
        return last_move_in(at->position->rules, at->position->plugin_state).victim;
    }
    if (pick == PICK_VICTIM || pick == PICK_MOVER) {
        return pick == PICK_VICTIM ? at->victim : at->piece;
    }
    return at->position->board.at[square];
}

/* The same for the pick of a relation. */
static inline gry_piece context_piece(const rule_context *at, const term *relation,
                                      gry_square square) {
    return piece_picked(at, relation->about, square);
}

/* The piece that `piece` becomes, or is taken for. */
static inline gry_piece context_kind(const rule_context *at, kind_choice kind, gry_piece piece) {
    gry_type type = GRY_NO_TYPE;
    if (kind.source == KIND_MAPPED) {
        type = kind.map[gry_piece_type(piece)];
    } else if (kind.source != KIND_UNCHANGED) {
        type = gry_piece_type(kind.source == KIND_OF_MOVER ? at->piece : at->victim);
    }
    return type ? gry_piece_make(type, piece > GRY_WALL ? gry_piece_side(piece) : at->side) : piece;
}

/* The one square of PICK_MOVER to PICK_LAST_VICTIM, or GRY_NO_SQUARE. */
static inline gry_square context_square(const rule_context *at, term_kind word) {
    switch (word) {
    case PICK_MOVER:
        return at->mover;
    case PICK_ORIGIN:
        return at->origin;
    case PICK_TARGET:
        return at->target;
    case PICK_VICTIM:
        return at->victim_square;
    case PICK_HOME:
    case PICK_MIRROR_HOME:
        return home_of(at->position, at->homing ^ (word == PICK_MIRROR_HOME), at->homing_from);
    default: {
        const last_move last = last_move_in(at->position->rules, at->position->plugin_state);
        return word == PICK_LAST_MOVER    ? last.to
               : word == PICK_LAST_ORIGIN ? last.from
                                          : last.victim_square;
    }
    }
}

/* Whether a piece on `from` could take an enemy on `target` by its own moves, whatever the rules.
 */
bool piece_sees(gry_position *position, gry_piece piece, gry_square from, gry_square target);
/* The empty squares that it could move to so. */
square_set piece_reaches(gry_position *position, gry_piece piece, gry_square from);

#endif
