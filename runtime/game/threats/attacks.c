#include "game/threats/attacks.h"

#include "game/moves/collect.h"
#include "game/moves/memo.h"
#include "game/moves/unpack.h"
#include "game/moves/vetoes.h"
#include "game/state/engine.h"

static bool may_take(const gry_position *position, gry_square from, gry_square target) {
    const gry_piece piece = position->board.at[from];
    return obstacle_to_taking(position->board.at[target], gry_piece_side(piece),
                              capturable_by(position, piece)) == OBSTACLE_NONE;
}

bool compound_is_disarmed(gry_position *position, size_t index, gry_side side) {
    if (!rules_disarming(position)) {
        return false;
    }
    move_details details;
    gry_move_parts parts;
    compound_details(position, index, &details);
    move_describe(position, position->work.compounds[index].move, &details, &parts);
    return rules_disarm(position, side, &parts);
}

/* A capture need not end on its victim's square, so each is judged as the move that it is. */
static bool has_capture(const collection *found, gry_square target, const square_set *barred) {
    gry_position *position = found->position;
    if (squares_have(&found->targets, target) && !squares_have(barred, target) &&
        !capture_is_disarmed(position, found->from, target)) {
        return true;
    }
    for (size_t i = found->first_compound; i < found->end_compound; i++) {
        if (compound_removes(position, i, target) &&
            !squares_have(barred, move_to(position->work.compounds[i].move)) &&
            !compound_is_disarmed(position, i, found->side)) {
            return true;
        }
    }
    return false;
}

bool piece_attacks_outside(gry_position *position, gry_square from, gry_square target,
                           const square_set *barred) {
    if (!may_take(position, from, target)) {
        return false;
    }
    collection found;
    collect_piece(&found, position, from);
    const bool attacks = has_capture(&found, target, barred);
    collect_release(&found);
    return attacks;
}

static bool plugin_may_attack(gry_position *position, gry_square from, gry_square target) {
    collection found;
    collect_beside_tables(&found, position, from, &(square_set){{0}});
    collect_release(&found);
    return squares_have(&found.threats, target);
}

/* A quick answer for a collected piece, where there is one. */
static bool is_known(gry_position *position, gry_square from, gry_square target, bool *attacks) {
    const mover *piece = &tables_of(position)->movers[position->board.at[from]];
    if (piece->traits & MOVER_ANSWERS) {
        attack_answer room;
        *attacks = memo_attacks(position, from, target, &room)->attacks;
        return true;
    }
    const mover *own = own_tables(position, from);
    if (own && position->rules->engine->table_attacks(position, from, target)) {
        *attacks = true;
        return true;
    }
    const memo *known = memo_find(position, from, shape_of(position)->words);
    *attacks = known && squares_have(&known->threats, target);
    return known || (own && !plugin_may_attack(position, from, target));
}

bool piece_attacks(gry_position *position, gry_square from, gry_square target) {
    const uint8_t traits = tables_of(position)->movers[position->board.at[from]].traits;
    if (position->work.plainly) {
        return piece_attacks_plainly(position, from, target);
    }
    if (!(traits & MOVER_COLLECTED)) {
        return position->rules->engine->table_attacks(position, from, target) &&
               (traits & MOVER_GRANTED ? piece_attacks_plainly(position, from, target)
                                       : may_take(position, from, target) &&
                                             !capture_is_disarmed(position, from, target));
    }
    bool attacks = false;
    if (is_known(position, from, target, &attacks) && (!attacks || !rules_disarming(position))) {
        return attacks && may_take(position, from, target);
    }
    return piece_attacks_plainly(position, from, target);
}

gry_square plain_attack_finder(gry_position *position, gry_square target, gry_side by) {
    for (gry_square from = 0; from < shape_of(position)->squares; from++) {
        if (gry_piece_is_of(position->board.at[from], by) &&
            piece_attacks_plainly(position, from, target)) {
            return from;
        }
    }
    return GRY_NO_SQUARE;
}

/* An enemy to stand on a square, so that pieces which look at their prey can be asked about it. */
static gry_piece decoy_for(const gry_position *position, gry_piece piece, gry_piece present) {
    const gry_side enemy = gry_opponent(gry_piece_side(piece));
    gry_type chosen = gry_piece_type(present);
    for (gry_type type = position->rules->spec.type_count; present == GRY_EMPTY && type > 0;
         type--) {
        if (types_have(&piece_spec(position, piece)->prey, type) &&
            (!chosen || !types_have(&traits_of(position)->ever_royal, type))) {
            chosen = type;
        }
    }
    return chosen ? gry_piece_make(chosen, enemy) : GRY_EMPTY;
}

bool piece_would_attack(gry_position *position, gry_square from, gry_piece piece,
                        gry_square target) {
    const uint64_t *origins = tables_of(position)->movers[piece].origins;
    if (origins && !position->work.plainly &&
        !words_have(table_entry(shape_of(position), origins, target), from)) {
        return false;
    }
    const gry_piece decoy = decoy_for(position, piece, position->board.at[target]);
    if (from == target || decoy == GRY_EMPTY) {
        return false;
    }
    if (position->board.at[from] == piece && position->board.at[target] == decoy) {
        return piece_attacks(position, from, target);
    }
    const piece_tables *tables = tables_of(position);
    const gry_piece on_origin = board_put(&position->board, tables, from, piece);
    const gry_piece on_target = board_put(&position->board, tables, target, decoy);
    const bool attacks = piece_attacks(position, from, target);
    board_put(&position->board, tables, target, on_target);
    board_put(&position->board, tables, from, on_origin);
    return attacks;
}

square_set pieces_attacking(gry_position *position, gry_square target, gry_side by) {
    const topology *shape = shape_of(position);
    const piece_tables *tables = tables_of(position);
    const board *squares = &position->board;
    const uint64_t *near = table_entry(shape, tables->leap_origins[by], target);
    const uint64_t *far = table_entry(shape, tables->ranged_origins[by], target);
    square_set suspects = {{0}};
    for (int32_t word = 0; word < shape->words; word++) {
        suspects.words[word] = (near[word] & squares->groups[GROUP_LEAPERS + by].words[word]) |
                               (far[word] & squares->groups[GROUP_RANGED + by].words[word]);
    }
    square_set attackers = {{0}};
    FOR_EACH_MEMBER (from, suspects.words, shape->words) {
        const uint64_t *origins = tables->movers[squares->at[from]].origins;
        if ((!origins || words_have(table_entry(shape, origins, target), from)) &&
            piece_would_attack(position, from, squares->at[from], target)) {
            squares_add(&attackers, from);
        }
    }
    return attackers;
}
