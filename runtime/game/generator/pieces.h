/* The moves that pieces make by their own movement. Part of engine.c. */
#ifndef GRYPHON_GAME_GENERATOR_PIECES_H
#define GRYPHON_GAME_GENERATOR_PIECES_H

#include "game/generator/emit.h"

ALWAYS_INLINE bool may_promote(const mover *piece, gry_square from, bitboard targets) {
    return bits_any((targets | bits_only(from)) & bits_of(&piece->promotion_squares));
}

static bitboard prey_among(const movegen *gen, gry_square from, bitboard targets) {
    const gry_position *position = gen->position;
    const capturable may_capture = capturable_by(position, position->board.at[from]);
    bitboard prey = NO_BITS;
    FOR_EACH_BIT (each, targets & (gen->own | gen->enemy)) {
        if (obstacle_to_taking(position->board.at[each.square], gen->us, may_capture) ==
            OBSTACLE_NONE) {
            prey |= bits_only(each.square);
        }
    }
    return prey;
}

ALWAYS_INLINE bitboard open_targets(const movegen *gen, const mover *piece, gry_square from,
                                    landings found) {
    return (found.moves & ~gen->occupied) |
           (piece->traits & MOVER_PICKY ? prey_among(gen, from, found.takes & ~bits_only(from))
                                        : found.takes & gen->enemy);
}

/* Emits the piece's moves with effects, and returns the targets of its plain ones. */
static bitboard collect_targets(movegen *gen, const move_request *request, gry_square from) {
    const mover *piece = mover_on(gen->position, from);
    landings granted;
    if ((piece->traits & MOVER_GRANTED) && granted_landings(gen->position, from, &granted)) {
        return open_targets(gen, piece, from, granted);
    }
    const mover *tables = own_tables(gen->position, from);
    const landings own =
        tables ? table_landings(gen->position, tables, from, gen->occupied, GRY_NO_TYPE)
               : (landings){NO_BITS, NO_BITS};
    const memo *known = memo_find(gen->position, from, BOARD_WORDS);
    if (known) {
        const bitboard given = bits_of(&known->threats);
        return open_targets(gen, piece, from, (landings){own.moves | given, own.takes | given});
    }
    collection found;
    if (tables) {
        const square_set tabled = bits_to_set(open_targets(gen, piece, from, own));
        collect_beside_tables(&found, gen->position, from, &tabled);
    } else {
        collect_piece(&found, gen->position, from);
    }
    memo_keep(&found);
    for (size_t i = found.first_compound; i < found.end_compound; i++) {
        const compound move = gen->position->work.compounds[i];
        if ((request->kinds & (move.captures ? MOVES_CAPTURES : MOVES_QUIET)) &&
            squares_have(&request->to, move_to(move.move))) {
            emit_special(gen, move.move, move.captures);
        }
    }
    collect_release(&found);
    return bits_of(&found.targets);
}

/* Any piece but a king whose moves are listed already. */
NEVER_INLINE void generate_any_piece(movegen *gen, const move_request *request, gry_square from) {
    const mover *piece = mover_on(gen->position, from);
    const bitboard captures =
        request->kinds & MOVES_CAPTURES ? bits_of(&request->to) & gen->occupied : NO_BITS;
    bitboard targets;
    if (piece->traits & (MOVER_COLLECTED | MOVER_GRANTED)) {
        targets = collect_targets(gen, request, from) & (gen->quiet | captures);
    } else {
        const landings found =
            table_landings(gen->position, piece, from, gen->occupied, GRY_NO_TYPE);
        targets = (found.moves & gen->quiet) |
                  (piece->traits & MOVER_PICKY ? prey_among(gen, from, found.takes & captures)
                                               : found.takes & gen->captures);
    }

    const bool tried = (((piece->traits & MOVER_TRIED) || gen->tries_promotions) &&
                        may_promote(piece, from, targets)) ||
                       bits_have(gen->try_from, from);
    const bitboard unproven =
        tried ? ALL_BITS : unproven_targets(gen, gen->position->board.at[from]);
    targets &= unproven |
               (gen->evasions & (bits_have(gen->pinned, from) ? pin_line(gen, from) : ALL_BITS));
    targets &= track_pin_targets(gen, from);
    if (may_promote(piece, from, targets)) {
        emit_promoting(gen, (gry_move)from, targets, unproven, gen->occupied);
    } else {
        emit_checked(gen, (gry_move)from, targets, unproven);
    }
}

/* Pieces that no pin binds. Returns those that it left, because their moves need more care. */
ALWAYS_INLINE bitboard generate_free_pieces(movegen *gen, gry_move_list *list, bitboard pieces,
                                            assumption assumed) {
    const topology *shape = &gen->rules->shape;
    const piece_tables *tables = &gen->rules->tables;
    const uint8_t *at = gen->position->board.at;
    const bitboard occupied = gen->occupied;
    const bitboard maybe_unproven = gen->try_to | gen->watched;
    const bitboard quiet = gen->quiet & (gen->evasions | maybe_unproven);
    const bitboard captures = gen->captures & (gen->evasions | maybe_unproven);
    const bitboard doubtful = maybe_unproven | gen->ask_to;
    bitboard left = NO_BITS;
    uint64_t count = 0;
    FOR_EACH_BIT (each, pieces) {
        const mover *piece = &tables->movers[at[each.square]];
        if (assumed == ASSUME_NOTHING && (piece->traits & ~(PROMOTION_TRAITS | MOVER_WALKS))) {
            left |= bits_only(each.square);
            continue;
        }
        landings found = leaps_and_slides(shape, piece, each.square, occupied, gen->own);
        if (assumed == ASSUME_NOTHING && (piece->traits & MOVER_WALKS)) {
            add_walks(&found, gen->position, piece, each.square, occupied, GRY_NO_TYPE);
        }
        const bitboard targets = (found.moves & quiet) | (found.takes & captures);
        if ((piece->traits & PROMOTION_TRAITS) &&
            may_promote(piece, each.square, found.moves | found.takes)) {
            left |= bits_only(each.square);
        } else if (assumed != ASSUME_REGULAR && bits_any(targets & doubtful)) {
            const bitboard unproven = unproven_targets(gen, at[each.square]);
            emit_checked(gen, (gry_move)each.square, targets & (gen->evasions | unproven),
                         unproven);
        } else {
            count += emit_scaled(gen->position, list, (gry_move)each.square, 1 << MOVE_TO_SHIFT,
                                 targets);
        }
    }
    gen->count += count;
    return left;
}

NEVER_INLINE void try_shifted(movegen *gen, int32_t distance, bitboard targets, bitboard unproven) {
    FOR_EACH_BIT (each, targets) {
        emit_checked(gen, (gry_move)(each.square - distance), bits_only(each.square), unproven);
    }
}

ALWAYS_INLINE void generate_setwise(movegen *gen, gry_move_list *list, const setwise_moves *all,
                                    bitboard pieces, assumption assumed) {
    const bitboard unproven =
        assumed == ASSUME_REGULAR ? NO_BITS : unproven_targets(gen, all->piece);
    const bitboard doubtful = assumed == ASSUME_REGULAR ? NO_BITS : unproven | gen->ask_to;
    const bitboard empty = ~gen->occupied;
    const bitboard allowed = gen->evasions | unproven;
    const bitboard wanted[] = {[MAY_MOVE] = gen->quiet & allowed,
                               [MAY_CAPTURE] = gen->captures & allowed,
                               [MAY_MOVE | MAY_CAPTURE] = (gen->quiet | gen->captures) & allowed};
    const shift *end = all->shifts + all->shift_count;
    uint64_t count = 0;
    for (const shift *way = all->shifts; way < end; way++) {
        bitboard targets = bits_shift(pieces & bits_of(&way->from), way->unit);
        for (int32_t more = way->length - 1; more > 0; more--) {
            targets = bits_shift(targets & empty, way->unit);
        }
        targets &= wanted[way->stops];
        const int32_t distance = way->unit * way->length;
        if (bits_any(targets & doubtful)) {
            try_shifted(gen, distance, targets & doubtful, unproven);
            targets &= ~doubtful;
        }
        /* The origin is the target less the distance, so one product gives both fields. */
        count += emit_scaled(gen->position, list, -(gry_move)distance, 1 + (1 << MOVE_TO_SHIFT),
                             targets);
    }
    gen->count += count;
}

/* The king's moves, unless they need more care. Returns the pieces that are still to move. */
ALWAYS_INLINE bitboard generate_king(movegen *gen, gry_move_list *list, const move_request *request,
                                     assumption assumed) {
    if (assumed == ASSUME_REGULAR) {
        gen->count += emit_scaled(gen->position, list, (gry_move)gen->king, 1 << MOVE_TO_SHIFT,
                                  gen->king_targets & ~gen->king_danger);
        return gen->own & ~bits_only(gen->king);
    }
    const bitboard pieces = gen->own & ~gen->frozen & bits_of(&request->from);
    if (gen->king == GRY_NO_SQUARE || !bits_have(pieces & ~gen->try_from, gen->king)) {
        return pieces;
    }
    emit_checked(gen, (gry_move)gen->king, gen->king_targets & (~gen->king_danger | gen->king_try),
                 gen->king_try);
    return pieces & ~bits_only(gen->king);
}

/* `list` is the generator's own, passed again so that counting is compiled with no test for it. */
ALWAYS_INLINE void generate_pieces(movegen *gen, gry_move_list *list, const move_request *request,
                                   assumption assumed) {
    bitboard pieces = generate_king(gen, list, request, assumed);
    bitboard left =
        pieces &
        (gen->pinned | (assumed == ASSUME_REGULAR ? NO_BITS : gen->try_from | gen->ask_from));
    pieces &= ~left;
    const setwise_moves *all = &gen->rules->tables.setwise[gen->us];
    const bitboard together =
        pieces & bits_of(&all->from) & bits_of(&gen->position->board.pieces[all->piece]);
    if (bits_any(together)) {
        generate_setwise(gen, list, all, together, assumed);
    }
    pieces &= ~together;
    left |= generate_free_pieces(gen, list, pieces, assumed);
    FOR_EACH_BIT (each, left) {
        generate_any_piece(gen, request, each.square);
    }
}

#endif
