/* The fields of a gry_move. Unused fields are 0, so equal moves are equal numbers. */
#ifndef GRYPHON_GAME_STATE_MOVE_H
#define GRYPHON_GAME_STATE_MOVE_H

#include "gryphon/plugin.h"

typedef enum move_form {
    FORM_PLAIN,
    FORM_EN_PASSANT, /* `via` is the victim */
    FORM_CASTLING,   /* `to` is where the king lands, and `via` is its partner */
    FORM_DROP,       /* `type` is the piece as it lands */
    FORM_PASS,
    FORM_COMPOUND, /* has effects, found again among the piece's moves by `serial` */
    FORM_ADDED     /* a rule hook's, found again among the hooks' moves by `serial` */
} move_form;

enum {
    MOVE_TO_SHIFT = 8,
    MOVE_FORM_SHIFT = 16,
    MOVE_TYPE_SHIFT = 24,
    MOVE_VIA_SHIFT = 32,
    MOVE_EXTRA_SQUARE_SHIFT = 40,
    MOVE_EXTRA_PIECE_SHIFT = 48,
    MOVE_SERIAL_SHIFT = 56,
    MOVE_FORM_MASK = 7,
    MOVE_NAMES_VIA = 8 << MOVE_FORM_SHIFT, /* `via` is a middle square, and part of the notation */
    MOVE_TAKES_VIA = 16 << MOVE_FORM_SHIFT,
    MOVE_RIFLE = 32 << MOVE_FORM_SHIFT,
    MOVE_FROM_BASE = 64 << MOVE_FORM_SHIFT /* a "+" type dropped from its base type's hand */
};

static inline gry_move move_make(move_form form, gry_square from, gry_square to) {
    return (gry_move)from | (gry_move)to << MOVE_TO_SHIFT | (gry_move)form << MOVE_FORM_SHIFT;
}
static inline gry_move move_with_type(gry_move move, gry_type type) {
    return move | (gry_move)type << MOVE_TYPE_SHIFT;
}
static inline gry_move move_with_via(gry_move move, gry_square via) {
    return move | (gry_move)via << MOVE_VIA_SHIFT;
}
static inline gry_move move_with_extra(gry_move move, gry_square square, gry_piece piece) {
    return move | (gry_move)square << MOVE_EXTRA_SQUARE_SHIFT |
           (gry_move)piece << MOVE_EXTRA_PIECE_SHIFT;
}

/* Gives the turn away in analysis. It is never legal, and is no pass to the rules. */
#define NULL_MOVE ((gry_move)FORM_PASS << MOVE_FORM_SHIFT | (gry_move)1 << MOVE_SERIAL_SHIFT)

/* The move without its promotion, or the piece or wall that comes with it. */
static inline gry_move move_core(gry_move move) {
    return move &
           ~((gry_move)0xFF << MOVE_TYPE_SHIFT | (gry_move)0xFFFF << MOVE_EXTRA_SQUARE_SHIFT);
}

/* That piece or wall and its square, with no other field. */
static inline gry_move move_extra(gry_move move) {
    return move & (gry_move)0xFFFF << MOVE_EXTRA_SQUARE_SHIFT;
}

static inline gry_move move_without_extra(gry_move move) {
    return move & ~((gry_move)0xFFFF << MOVE_EXTRA_SQUARE_SHIFT);
}

static inline gry_square move_from(gry_move move) { return (uint8_t)move; }
static inline gry_square move_to(gry_move move) { return (uint8_t)(move >> MOVE_TO_SHIFT); }
static inline move_form move_form_of(gry_move move) {
    return (move_form)((move >> MOVE_FORM_SHIFT) & MOVE_FORM_MASK);
}
/* Of FORM_PLAIN, and with no promotion, flag or other field. */
static inline bool move_is_plain(gry_move move) { return !(move >> MOVE_FORM_SHIFT); }
/* The promotion or the dropped type, else GRY_NO_TYPE. */
static inline gry_type move_type(gry_move move) { return (uint8_t)(move >> MOVE_TYPE_SHIFT); }
static inline gry_square move_via(gry_move move) { return (uint8_t)(move >> MOVE_VIA_SHIFT); }
static inline gry_square move_extra_square(gry_move move) {
    return (uint8_t)(move >> MOVE_EXTRA_SQUARE_SHIFT);
}
static inline gry_piece move_extra_piece(gry_move move) {
    return (uint8_t)(move >> MOVE_EXTRA_PIECE_SHIFT);
}
static inline bool move_takes_via(gry_move move) {
    return (move & MOVE_TAKES_VIA) || move_form_of(move) == FORM_EN_PASSANT;
}

#endif
