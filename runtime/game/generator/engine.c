/* The generator for one width. The build defines ENGINE_NAME and BOARD_WORDS, and ENGINE_WIDE_ISA
 * where it lets the compiler use AVX2 and BMI2. */
#include "game/state/engine.h"

#include "game/conditions/holds.h"
#include "game/generator/making.h"
#include "game/generator/pieces.h"
#include "game/generator/replay_san.h"
#include "game/generator/replay_tabled.h"
#include "game/generator/specials.h"

/* Counting and listing are this one function, inlined for each, and again for each assumption. */
ALWAYS_INLINE uint64_t generate(gry_position *position, const move_request *request,
                                gry_move_list *list, assumption assumed) {
    movegen gen;
    movegen_begin(&gen, position, request, list, assumed);
    if (request->kinds & (MOVES_QUIET | MOVES_CAPTURES)) {
        generate_pieces(&gen, list, request, assumed);
    }
    if (position->state.passant && (request->kinds & MOVES_CAPTURES)) {
        generate_passant(&gen, request);
    }
    if (position->state.rights && (request->kinds & MOVES_CASTLINGS)) {
        generate_castlings(&gen);
    }
    if (!traits_of(position)->has_rare_moves) {
        return gen.count;
    }
    if (position->rules->spec.castling.flexible && (request->kinds & MOVES_CASTLINGS)) {
        generate_further_castlings(&gen);
    }
    if (position->rules->spec.hands.drops && (request->kinds & MOVES_DROPS)) {
        const type_set held = droppable_types(position);
        if (!types_empty(&held)) {
            generate_drops(&gen, request, &held);
        }
    }
    return gen.count;
}

ALWAYS_INLINE bool asks_plainly(const gry_position *position, const move_request *request) {
    return FAVOURS_SPEED && request == &every_move && traits_of(position)->has_plain_pieces &&
           lone_king(position, turn_of(position)) != GRY_NO_SQUARE;
}

static const move_request all_moves = EVERY_MOVE;

NEVER_INLINE uint64_t count_any_moves(gry_position *position, const move_request *request) {
    return generate(position, request, NULL, ASSUME_NOTHING);
}

NEVER_INLINE uint64_t count_plain_moves(gry_position *position) {
    return generate(position, &all_moves, NULL, ASSUME_PLAIN_PIECES);
}

static uint64_t count_moves(gry_position *position, const move_request *request) {
    if (!asks_plainly(position, request)) {
        return count_any_moves(position, request);
    }
    return traits_of(position)->is_regular ? generate(position, &all_moves, NULL, ASSUME_REGULAR)
                                           : count_plain_moves(position);
}

NEVER_INLINE void list_any_moves(gry_position *position, const move_request *request,
                                 gry_move_list *list) {
    generate(position, request, list, ASSUME_NOTHING);
}

static void list_moves(gry_position *position, const move_request *request, gry_move_list *list) {
    if (traits_of(position)->is_regular && asks_plainly(position, request)) {
        generate(position, &all_moves, list, ASSUME_REGULAR);
    } else {
        list_any_moves(position, request, list);
    }
}

const engine ENGINE_NAME = {.count = count_moves,
                            .list = list_moves,
                            .find = find_moves,
                            .has_easy_move = has_easy_move,
                            .may_castle = may_castle,
                            .make = make_move,
                            .unmake = unmake_move,
                            .play = play_move,
                            .play_san_moves = play_san_moves,
                            .play_tabled_moves = play_tabled_moves,
                            .strike_checks = strike_checks,
                            .sort_checks_last = sort_checks_last,
                            .bounds_hold = bounds_hold,
                            .attacker = find_attacker,
                            .is_safe = is_safe,
                            .in_check = is_in_check,
                            .table_attacks = table_attacks,
                            .landings = find_landings,
                            .quiet_targets = quiet_targets,
                            .select = select_squares,
                            .holds = test_any_kind};
