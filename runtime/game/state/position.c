#include "game/state/position.h"

#include <stdlib.h>
#include <string.h>

void position_fail(gry_position *position, gry_code code, const char *format, ...) {
    if (!position_failed(position)) {
        va_list arguments;
        va_start(arguments, format);
        error_set_list(&position->work.fault, code, (source_place){0}, format, arguments);
        va_end(arguments);
    }
}

gry_code gry_position_status(const gry_position *position, gry_error *error) {
    if (position_failed(position) && error) {
        *error = position->work.fault;
    }
    return position->work.fault.code;
}

void *position_grow(gry_position *position, void *items, size_t *capacity, size_t needed,
                    size_t item_size) {
    if (needed <= *capacity) {
        return items;
    }
    void *grown = realloc(items, needed * 2 * item_size);
    if (!grown) {
        position_fail(position, GRY_NO_MEMORY, "out of memory");
        return NULL;
    }
    *capacity = needed * 2;
    return grown;
}

bool position_overspend(gry_position *position) {
    if (position->work.spent < WORK_BUDGET) {
        position_fail(position, GRY_BAD_RULES, "the rules refer to themselves more than %d deep",
                      MAX_NESTING);
    } else {
        position_fail(
            position, GRY_LIMIT,
            "the plugins and rules are past the limit of %d steps of work in one position",
            WORK_BUDGET);
    }
    return false;
}

gry_position *position_create(const gry_rules *rules, gry_error *error) {
    if (!rules) {
        error_set(error, GRY_BAD_ARGUMENT, "no rules were given");
        return NULL;
    }
    gry_position *position = calloc(1, sizeof *position);
    if (!position) {
        error_no_memory(error);
        return NULL;
    }
    position->rules = rules;
    return position;
}

void position_assign(gry_position *to, const gry_position *from) {
    memcpy(to, from, position_bytes_in_use(from->rules));
    to->work.fault.code = GRY_OK;
    if (position_failed(from)) {
        to->work.fault = from->work.fault;
    }
}

gry_position *gry_position_copy(const gry_position *position, gry_error *error) {
    gry_position *copy = position_create(position ? position->rules : NULL, error);
    if (copy) {
        position_assign(copy, position);
    }
    return copy;
}

void gry_position_free(gry_position *position) {
    if (position) {
        gry_move_list_release(&position->work.found);
        gry_move_list_release(&position->work.spare);
        free(position->work.compounds);
        free(position->work.effects);
        free(position->work.memos);
        free(position->work.attack_memos);
        free(position);
    }
}

const gry_rules *gry_position_rules(const gry_position *position) { return position->rules; }
gry_side gry_position_turn(const gry_position *position) { return player_of(position); }
int32_t gry_position_clock(const gry_position *position) {
    return position->state.clock < MAX_CLOCK ? (int32_t)position->state.clock : MAX_CLOCK;
}

int32_t gry_position_move_number(const gry_position *position) {
    return (int32_t)position->state.move_number;
}

gry_piece gry_position_at(const gry_position *position, gry_square square) {
    return square_exists(position, square) ? position->board.at[square] : GRY_WALL;
}

bool gry_position_is_promoted(const gry_position *position, gry_square square) {
    return square_exists(position, square) && squares_have(&position->promoted, square);
}

int32_t gry_position_in_hand(const gry_position *position, gry_piece piece) {
    return type_exists(position->rules, gry_piece_type(piece)) ? position->hand[piece] : 0;
}

int32_t gry_position_checks_left(const gry_position *position, gry_side side) {
    return position->rules->spec.endings.checks ? position->state.checks_left[side == GRY_BLACK]
                                                : -1;
}

bool position_has_more(const gry_position *position, const type_set *types, gry_side side,
                       int32_t count) {
    FOR_EACH_TYPE (type, types) {
        if (count < 0 || type > position->rules->spec.type_count) {
            break;
        }
        const gry_piece piece = gry_piece_make(type, side);
        if (count == 0 && !squares_empty(&position->board.pieces[piece])) {
            return true;
        }
        count -= board_count(&position->board, shape_of(position), piece) + position->hand[piece];
    }
    return count < 0;
}

bool royals_are_lost(const gry_position *position, gry_side side) {
    const game_traits *traits = traits_of(position);
    if (!traits->needs_royal[side] || types_meet(&position->held[side], &traits->ever_royal)) {
        return false;
    }
    const square_set royals = position_of_types(position, &traits->ever_royal, side);
    return squares_empty(&royals);
}

static uint64_t plugin_state_hash(const gry_position *position) {
    const description *spec = &position->rules->spec;
    uint64_t hash = 0;
    for (size_t i = 0; i < spec->plugin_count; i++) {
        const plugin_use *use = &spec->plugins[i];
        for (uint32_t byte = 0;
             byte < use->plugin.state_size && !(use->plugin.traits & GRY_TRAIT_STATE_NOT_HASHED);
             byte++) {
            hash = random_mix(hash ^ position->plugin_state[use->state_offset + byte]);
        }
    }
    for (size_t byte = spec->written.state_start; byte < spec->written.state_end; byte++) {
        hash = random_mix(hash ^ position->plugin_state[byte]);
    }
    return hash;
}

uint64_t position_hash_with(const gry_position *position, const square_set *passant) {
    uint64_t hash = position_plain_hash(position);
    if (passant && !squares_empty(passant)) {
        hash ^= random_mix((uint64_t)3 << 32 |
                           (uint64_t)(position->state.passant->to << 8 | squares_first(passant)));
    }
    return traits_of(position)->state_size ? hash ^ plugin_state_hash(position) : hash;
}
