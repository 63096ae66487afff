/* Winning by bringing pieces to a region. */
#include "game/endings/endings.h"
#include "game/legal/legal.h"
#include "game/mechanisms/bounds.h"

static void read_goal(reader *in, const node *entry) {
    ending_rules *endings = &in->spec->endings;
    if (!reader_map(in, entry,
                    WORDS("pieces", "region", "count", "or_filled", "reply", "safe", "name"))) {
        return;
    }
    goal_rule *rule = &endings->goals[endings->goal_count++];
    const node *pieces = node_get(entry, "pieces");
    for (gry_side side = GRY_WHITE; side <= GRY_BLACK; side++) {
        rule->types[side] = pieces
                                ? reader_types(in, reader_side(in, pieces, side), (type_set){{0}})
                                : reader_all_types(in);
    }
    rule->zone = reader_region(in, reader_require(in, entry, "region"), (region){0});
    rule->count = reader_number(in, node_get(entry, "count"), 1, GRY_MAX_SQUARES, 1);
    rule->or_filled = reader_flag(in, node_get(entry, "or_filled"), false);
    rule->reply = reader_flag(in, node_get(entry, "reply"), false);
    rule->safe = reader_flag(in, node_get(entry, "safe"), false);
    rule->termination = reader_text(in, node_get(entry, "name"), "goal");
}

static void read_goals(reader *in) {
    reader_each(in, ending_node(in, "goal"), MAX_GOALS, read_goal);
}

static square_set arrivals(const gry_position *position, const goal_rule *goal, gry_side side) {
    const square_set pieces = board_side(&position->board, side);
    square_set arrived = squares_common(&pieces, &goal->zone.of[side]);
    FOR_EACH_MEMBER (square, arrived.words, shape_of(position)->words) {
        if (!types_have(&goal->types[side], gry_piece_type(position->board.at[square]))) {
            squares_remove(&arrived, square);
        }
    }
    return arrived;
}

static bool has_arrived(gry_position *position, const goal_rule *goal, gry_side side, bool safely) {
    square_set arrived = arrivals(position, goal, side);
    if (squares_empty(&arrived)) {
        return false;
    }
    FOR_EACH_SQUARE (square, &arrived) {
        if (safely && position->rules->engine->attacker(position, square, gry_opponent(side)) !=
                          GRY_NO_SQUARE) {
            squares_remove(&arrived, square);
        }
    }
    const square_set empty = board_empty(&position->board, shape_of(position));
    return squares_count(&arrived) >= goal->count || (goal->or_filled && !squares_empty(&arrived) &&
                                                      !squares_meet(&empty, &goal->zone.of[side]));
}

/* Whether the side to move may still answer the other's arrival. A royal that has arrived cannot
 * be taken, so the only answer to it is Black's arriving too. */
static bool reply_is_open(gry_position *position, const goal_rule *goal) {
    const gry_side us = turn_of(position);
    const game_traits *traits = traits_of(position);
    if (!types_within(&goal->types[gry_opponent(us)], &traits->always_royal,
                      position->rules->spec.type_count)) {
        return true;
    }
    const move_request request = {position_of_types(position, &goal->types[us], us),
                                  goal->zone.of[us], .kinds = MOVES_ON_BOARD};
    return us == GRY_BLACK && legal_gather(position, &request, NULL) > 0;
}

static bool by_goal(gry_position *position, const goal_rule *goal, gry_outcome *outcome) {
    const gry_side us = turn_of(position);
    const gry_side them = gry_opponent(us);
    if (goal->reply && has_arrived(position, goal, us, false)) {
        const bool both =
            us == GRY_WHITE && !goal->safe && has_arrived(position, goal, them, false);
        return game_ends(outcome, both ? GRY_DRAWN : gry_win_for(us), goal->termination);
    }
    if (has_arrived(position, goal, them, goal->safe) &&
        !(goal->reply && !goal->safe && reply_is_open(position, goal))) {
        return game_ends(outcome, gry_win_for(them), goal->termination);
    }
    /* The side to move is already there if its attacker went away, or the position was set up so.
     */
    return !goal->reply && !goal->or_filled && has_arrived(position, goal, us, goal->safe) &&
           game_ends(outcome, gry_win_for(us), goal->termination);
}

static bool decide(MAYBE_UNUSED const game_rule *self, gry_position *position,
                   gry_outcome *outcome) {
    const ending_rules *endings = &position->rules->spec.endings;
    for (size_t i = 0; i < endings->goal_count; i++) {
        if (by_goal(position, &endings->goals[i], outcome)) {
            return true;
        }
    }
    return false;
}

static void learn_start(const game_rule *self, gry_rules *rules, MAYBE_UNUSED gry_position *start) {
    bool bounded = true;
    for (size_t i = 0; i < rules->spec.endings.goal_count; i++) {
        const goal_rule *goal = &rules->spec.endings.goals[i];
        for (gry_piece piece = FIRST_PIECE; bounded && piece < piece_end(rules); piece++) {
            const gry_side side = gry_piece_side(piece);
            bounded = !types_have(&goal->types[side], gry_piece_type(piece)) ||
                      bound_add(rules, (count_bound){goal->zone.of[side], piece, 0, 0});
        }
    }
    rules->traits.bounded |= bounded ? self->bit : 0;
}

static void say_goal(words *out, const goal_rule *goal) {
    for (gry_side side = GRY_WHITE; side <= GRY_BLACK; side++) {
        if (types_empty(&goal->types[side]) || squares_empty(&goal->zone.of[side])) {
            continue;
        }
        say_begin(out, "%s wins by bringing ", side_name(side));
        say_types(out, &goal->types[side]);
        say(out, " to ");
        say_squares(out, &goal->zone.of[side]);
        if (goal->count > 1) {
            say(out, ", %d of them at once", goal->count);
        }
        say(out, "%s", goal->or_filled ? ", or just one if the other squares there are full" : "");
        say(out, "%s", goal->safe ? ", if it cannot be taken there" : "");
        say(out, "%s",
            goal->reply && side == GRY_WHITE ? ". Black draws by arriving on the next move" : "");
        say_end(out);
    }
}

static void describe_ending(words *out) {
    for (size_t i = 0; i < out->variant->endings.goal_count; i++) {
        say_goal(out, &out->variant->endings.goals[i]);
    }
}

static void install(gry_rules *rules) {
    if (rules->spec.endings.goal_count > 0) {
        rules_add(rules, (game_rule){"endings", "goal", .footprint = {.does = WINS_GAMES},
                                     .learn_start = learn_start, .decide = decide,
                                     .describe_ending = describe_ending});
    }
}

const mechanism goal_mechanism = {NULL, NULL, false, read_goals, install};
