#include "notation/move/lexicon.h"

#include "notation/move/letters.h"
#include "notation/move/read.h"

enum { MOST_PROBES = 4 };

static bool says_more(const move_query *query) {
    return (query->kind != GRY_MOVE_BOARD && query->kind != GRY_MOVE_DROP) ||
           query->via != GRY_NO_SQUARE || query->ordinal != 0 || query->is_noted ||
           query->change == CHANGE_DOWN || (query->marks & MARK_MATE);
}

/* Where the move begins. NULL if no set in the topology says so. */
static const square_set *origins_of(const gry_rules *rules, const move_query *query) {
    const topology *shape = &rules->shape;
    if (query_origin(rules, query) != GRY_NO_SQUARE) {
        return &shape->alone[query_origin(rules, query)];
    }
    if (query->rank != ANY_LINE) {
        return shape->flat && !shape->hexagonal ? &shape->rank_squares[query->rank] : NULL;
    }
    if (query->file != ANY_LINE) {
        return &shape->file_squares[query->file];
    }
    return query->naming == NAMED_BY_OMISSION ? &shape->file_squares[shape->file_of[query->to]]
                                              : &shape->everywhere;
}

static written_move simplify_query(const gry_rules *rules, const move_query *query) {
    const bool is_named = query->change == CHANGE_NAMED || query->change == CHANGE_SUFFIXED;
    const gry_type becomes = is_named ? types_sole(&query->becomes) : GRY_NO_TYPE;
    const gry_type type =
        query->naming == NAMED_BY_SQUARE ? GRY_NO_TYPE : types_sole(&query->movers);
    /* After an effect, "=Q" may name what that made of the piece. */
    if (says_more(query) || (is_named && (!becomes || rules->having.after_move)) ||
        (!type && query->naming != NAMED_BY_SQUARE) || !origins_of(rules, query)) {
        return (written_move){.form = WRITTEN_OTHERWISE};
    }
    const gry_square from = query_origin(rules, query);
    return (written_move){.among = origins_of(rules, query),
                          .form = query->kind == GRY_MOVE_DROP ? WRITTEN_DROP
                                  : from == GRY_NO_SQUARE      ? WRITTEN_BY_TYPE
                                                               : WRITTEN_BY_SQUARE,
                          .type = (uint8_t)type,
                          .to = (uint8_t)query->to,
                          .from = (uint8_t)from,
                          .promotion =
                              query->change == CHANGE_UP ? WRITTEN_PROMOTED_FACE : (uint8_t)becomes,
                          .wall = (uint8_t)query->wall,
                          .captures = query->captures,
                          .checks = query->marks & MARK_CHECK,
                          .has_rival = query->naming == NAMED_BY_LETTER && !query->is_long &&
                                       (query->file == ANY_LINE) != (query->rank == ANY_LINE),
                          .has_wall = query->wall != GRY_NO_SQUARE,
                          .check_is_optional = (query->marks & MARK_NOT_SAN) ||
                                               variant_reads(rules, READS_UNMARKED_CHECK),
                          .in_any_dialect = query->is_numbered};
}

/* Kept out of line for its large frame. */
__attribute__((noinline)) static written_move scan_written(gry_position *position, cursor text,
                                                           size_t dialect) {
    const gry_rules *rules = position->rules;
    query_list queries;
    const bool is_simple =
        left_in(&text) < GRY_MOVE_CAPACITY &&
        scan_move(position, text, &rules->spec.notation->dialects[dialect], &queries) &&
        queries.count == 1;
    written_move written = is_simple ? simplify_query(rules, queries.items)
                                     : (written_move){.form = WRITTEN_OTHERWISE};
    written.has_needless_letter = letters_is_needless(rules, *text.at);
    return written;
}

/* The entry that has the key, or else the one to put it in. */
static lexicon_entry *find_entry(lexicon *known, uint64_t key) {
    const size_t first = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - LEXICON_BITS));
    for (size_t probe = 0; probe < MOST_PROBES; probe++) {
        lexicon_entry *entry = &known->entries[first ^ probe];
        if (entry->key == key || entry->key == 0) {
            return entry;
        }
    }
    return &known->entries[first];
}

/* The plain square, or the last of two, that is all of the text; else GRY_NO_SQUARE. */
static gry_square read_wall(const square_names *names, cursor text) {
    gry_square square = take_square(names, &text);
    square = square == GRY_NO_SQUARE || at_end(&text) ? square : take_square(names, &text);
    return at_end(&text) ? square : GRY_NO_SQUARE;
}

/* A wall may go almost anywhere, so a text is kept only up to the comma that leads to it. */
bool lexicon_read(lexicon *known, gry_position *position, cursor text, size_t dialect,
                  written_move *written) {
    uint64_t key = 0x80 | dialect; /* a first byte that no character of UTF-8 has */
    const char *next = text.at;
    while (next < text.end && (uint8_t)key != ',') {
        key = key << 8 | (uint8_t)*next++;
    }
    const gry_square wall = (uint8_t)key == ','
                                ? read_wall(position->rules->spec.notation->dialects[dialect].names,
                                            (cursor){next, text.end})
                                : 0;
    if (!known || next - text.at >= (ptrdiff_t)sizeof key || wall == GRY_NO_SQUARE) {
        *written = scan_written(position, text, dialect);
        return written->form != WRITTEN_OTHERWISE;
    }
    lexicon_entry *entry = find_entry(known, key);
    if (entry->key != key) {
        *entry = (lexicon_entry){key, scan_written(position, text, dialect)};
    }
    *written = entry->move;
    written->wall = (uint8_t)wall;
    return written->form != WRITTEN_OTHERWISE;
}
