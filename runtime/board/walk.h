/* Runs a piece's compiled hops and walks over the board. For one width: see bitboard.h. */
#ifndef GRYPHON_BOARD_WALK_H
#define GRYPHON_BOARD_WALK_H

#include "board/lines.h"
#include "board/occupancy.h"

typedef struct walk_result {
    bitboard moves, takes; /* where it could land if they were empty, or held prey */
    bitboard read;         /* the squares that the answer depends on */
} walk_result;

ALWAYS_INLINE bitboard just_beyond(const topology *shape, gry_square from, bitboard screens) {
    bitboard beyond = NO_BITS;
    FOR_EACH_BIT (each, screens) {
        const compass way = bearing(shape, from, each.square);
        /* Past the edge the sum is no square of the ray, whatever it wraps round to. */
        const gry_square next = (each.square + shape->units[way]) & (BOARD_WORDS * 64 - 1);
        beyond |= ray(shape, each.square, way) & bits_only(next);
    }
    return beyond;
}

/* With the first blockers lifted, a second look along the same lines sees what lies beyond them. */
ALWAYS_INLINE walk_result board_hop(const board *squares, const topology *shape, const mover *piece,
                                    gry_square from, bitboard occupied) {
    const bitboard near = sight(shape, from, piece->hop_lines, occupied);
    bitboard screens = near & occupied & ~bits_of(&squares->groups[GROUP_WALLS]);
    FOR_EACH_BIT (each, piece->hop_screen ? screens : NO_BITS) {
        if (!screen_accepts(piece->hop_screen, squares->at[each.square],
                            gry_piece_side(squares->at[from]))) {
            screens &= ~bits_only(each.square);
        }
    }
    const bitboard beyond = piece->hops_short
                                ? just_beyond(shape, from, screens)
                                : sight(shape, from, piece->hop_lines, occupied & ~screens) & ~near;
    return (walk_result){beyond & bits_at(piece->hops, 2 * from),
                         beyond & bits_at(piece->hops, 2 * from + 1),
                         piece->hops_short ? near : near | beyond};
}

/* Whether the board lets one of its hops, which `hops` must hold, lead to `to`. */
ALWAYS_INLINE bool hop_is_open(const board *squares, const topology *shape, const mover *piece,
                               gry_square from, gry_square to, bitboard occupied) {
    const bitboard between = segment(shape, from, to) & occupied & ~bits_only(to);
    if (bits_count(between) != 1) {
        return false;
    }
    const gry_square square = bits_first(between);
    const gry_piece screen = squares->at[square];
    return (piece->hop_screen
                ? screen_accepts(piece->hop_screen, screen, gry_piece_side(squares->at[from]))
                : screen != GRY_WALL) &&
           (!piece->hops_short || square + shape->units[bearing(shape, from, to)] == to);
}

static inline bool passes_rare_test(const board *squares, const mover *piece, const walk_node *node,
                                    gry_square from, const square_set *unmoved) {
    if (node->test == WALK_UNMOVED) {
        return squares_have(unmoved, from);
    }
    const gry_piece met = squares->at[node->square];
    return met == GRY_EMPTY || screen_accepts(&piece->rules[node->rule].legs[node->leg].screen, met,
                                              gry_piece_side(squares->at[from]));
}

/* Whether the walk goes on from the node. */
ALWAYS_INLINE bool passes_test(const board *squares, const mover *piece, const walk_node *node,
                               gry_square from, const square_set *unmoved) {
    const gry_piece met = squares->at[node->square];
    if (node->test == WALK_EMPTY) {
        return met == GRY_EMPTY;
    }
    if (node->test == WALK_SCREEN) {
        return met > GRY_WALL && screen_accepts(&piece->rules[node->rule].legs[node->leg].screen,
                                                met, gry_piece_side(squares->at[from]));
    }
    return node->test == WALK_NO_TEST || passes_rare_test(squares, piece, node, from, unmoved);
}

ALWAYS_INLINE bool takes_at(const mover *piece, const walk_node *node, gry_type victim) {
    return (node->stops & MAY_CAPTURE) && (!(node->stops & ONLY_SOME_VICTIMS) ||
                                           types_have(&piece->rules[node->rule].victims, victim));
}

ALWAYS_INLINE const walk_node *tree_end(const mover *piece, gry_square from, gry_type victim) {
    return piece->walk + piece->first_node[2 * from + (victim ? 2 : 1)];
}

/* For the piece on `from`: its moves if `victim` is GRY_NO_TYPE, else its threats to that type. */
ALWAYS_INLINE walk_result walk_tree(const board *squares, const mover *piece, gry_square from,
                                    const square_set *unmoved, gry_type victim) {
    walk_result found = {NO_BITS, NO_BITS, NO_BITS};
    const walk_node *end = tree_end(piece, from, victim);
    for (const walk_node *node = piece->walk + piece->first_node[2 * from]; node < end;) {
        const bitboard here = bits_only(node->square);
        if (node->stops & MAY_MOVE) {
            found.moves |= here;
        }
        if (takes_at(piece, node, victim ? victim : gry_piece_type(squares->at[node->square]))) {
            found.takes |= here;
        }
        if (node->test != WALK_NO_TEST && node->test != WALK_UNMOVED) {
            found.read |= here;
        }
        node += passes_test(squares, piece, node, from, unmoved) ? 1 : node->size;
    }
    return found;
}

/* The same for one square, on which it takes a `victim`, or with GRY_NO_TYPE moves. */
ALWAYS_INLINE bool tree_leads_to(const board *squares, const mover *piece, gry_square from,
                                 gry_square to, const square_set *unmoved, gry_type victim) {
    const walk_node *end = tree_end(piece, from, victim);
    for (const walk_node *node = piece->walk + piece->first_node[2 * from]; node < end;) {
        if (node->square == to &&
            (victim ? takes_at(piece, node, victim) : node->stops & MAY_MOVE)) {
            return true;
        }
        node += passes_test(squares, piece, node, from, unmoved) ? 1 : node->size;
    }
    return false;
}

/* Its hops and its tree together. */
ALWAYS_INLINE walk_result board_walk(const board *squares, const topology *shape,
                                     const mover *piece, gry_square from, bitboard occupied,
                                     const square_set *unmoved, gry_type victim) {
    const walk_result walked = walk_tree(squares, piece, from, unmoved, victim);
    if (!piece->hop_lines) {
        return walked;
    }
    const walk_result hopped = board_hop(squares, shape, piece, from, occupied);
    return (walk_result){walked.moves | hopped.moves, walked.takes | hopped.takes,
                         walked.read | hopped.read};
}

#endif
