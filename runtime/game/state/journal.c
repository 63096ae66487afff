#include "game/state/journal.h"

static void set_marks(gry_position *position, gry_square square, uint8_t marks) {
    position->counters[square] = marks & MARK_COUNTERS;
    squares_remove(&position->promoted, square);
    squares_remove(&position->unmoved, square);
    if (marks & MARK_PROMOTED) {
        squares_add(&position->promoted, square);
    }
    if (marks & MARK_UNMOVED) {
        squares_add(&position->unmoved, square);
    }
}

static void set_hand(gry_position *position, gry_piece piece, uint8_t count) {
    position->hand[piece] = count;
    type_set *held = &position->held[gry_piece_side(piece)];
    if (count > 0) {
        types_add(held, gry_piece_type(piece));
    } else {
        types_remove(held, gry_piece_type(piece));
    }
}

/* Keys for marks and hands are made on the spot, from numbers that no square's key uses. */
static uint64_t extra_key(int32_t place, int32_t value, bool of_hand) {
    return value ? random_mix((uint64_t)(1 + of_hand) << 32 | (uint64_t)(place << 8 | value)) : 0;
}

/* Apart, so that a variant with no marks saves no registers for them. */
__attribute__((noinline)) static void change_marks(gry_position *position, undo_record *record,
                                                   gry_square square, uint8_t marks) {
    const uint8_t old = marks_on(position, square);
    if (record) {
        record->changes[record->change_count - 1].marks = old;
    }
    if (marks != old) {
        set_marks(position, square, marks);
        position->state.hash ^= extra_key(square, old, false) ^ extra_key(square, marks, false);
    }
}

void journal_put(gry_position *position, undo_record *record, gry_square square, gry_piece piece,
                 uint8_t marks) {
    const piece_tables *tables = tables_of(position);
    const gry_piece old = board_put(&position->board, tables, square, piece);
    if (record) {
        record->changes[record->change_count++] = (change){(uint8_t)square, (uint8_t)old, 0};
    }
    position->state.hash ^= piece_key(tables, old, square) ^ piece_key(tables, piece, square);
    position->state.rights &= (uint8_t)~position->rights_lost[square];
    if (marks || traits_of(position)->has_marks) {
        change_marks(position, record, square, marks);
    }
}

void journal_hand(gry_position *position, undo_record *record, gry_piece piece, int32_t gain) {
    const uint8_t old = position->hand[piece];
    const int32_t count = old + gain;
    if (count < 0 || count > MAX_IN_HAND) {
        position_fail(position, GRY_LIMIT, "a hand would hold %d of the %s; it can hold 0 to %d",
                      count, piece_spec(position, piece)->name, MAX_IN_HAND);
        return;
    }
    if (record) {
        record->changes[record->change_count++] = (change){(uint8_t)piece, old, CHANGE_OF_HAND};
    }
    set_hand(position, piece, (uint8_t)count);
    position->state.hash ^= extra_key(piece, old, true) ^ extra_key(piece, count, true);
}

static uint64_t progress_key(turn_progress progress) {
    const uint64_t captor = progress.continues ? 1 + (uint64_t)progress.captor : 0;
    return turn_is_under_way(progress) ? random_mix((uint64_t)7 << 32 | captor << 8 | progress.part)
                                       : 0;
}

void position_set_progress(gry_position *position, gry_side player, turn_progress progress) {
    position->state.hash ^= progress_key(position->progress) ^ progress_key(progress);
    position->state.turn = (uint8_t)(player ^ progress.moves_enemy);
    position->state.check = CHECK_UNKNOWN;
    position->progress = progress;
}

/* Hands and marks. */
__attribute__((noinline)) static void revert_extras(gry_position *position,
                                                    const undo_record *record) {
    for (int32_t i = record->change_count - 1; i >= 0; i--) {
        const change made = record->changes[i];
        if (made.marks == CHANGE_OF_HAND) {
            set_hand(position, made.place, made.old);
        } else if (traits_of(position)->has_marks) {
            set_marks(position, made.place, made.marks);
        }
    }
}

void journal_revert(gry_position *position, const undo_record *record) {
    const piece_tables *tables = tables_of(position);
    bool has_extras = traits_of(position)->has_marks;
    position->progress = record->progress;
    for (const change *made = record->changes + record->change_count; made > record->changes;) {
        made--;
        if (made->marks == CHANGE_OF_HAND) {
            has_extras = true;
        } else {
            board_put(&position->board, tables, made->place, made->old);
        }
    }
    if (has_extras) {
        revert_extras(position, record);
    }
}

uint64_t journal_hash_afresh(const gry_position *position) {
    uint64_t hash = progress_key(position->progress);
    for (gry_square square = 0; square < shape_of(position)->squares; square++) {
        hash ^= piece_key(tables_of(position), position->board.at[square], square) ^
                extra_key(square, marks_on(position, square), false);
    }
    for (gry_piece piece = FIRST_PIECE; piece < piece_end(position->rules); piece++) {
        hash ^= extra_key(piece, position->hand[piece], true);
    }
    return hash;
}
