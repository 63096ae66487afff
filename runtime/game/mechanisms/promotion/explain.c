/* Whether a move promotes as it must, may or may not. */
#include "game/mechanisms/promotion/promotion.h"
#include "game/moves/unpack.h"

#include "piece/paths.h"

#include <stdio.h>
#include <string.h>

bool piece_is_stranded(const gry_position *position, gry_piece piece, gry_square square) {
    const piece_description *spec = piece_spec(position, piece);
    landing_search search = {&spec->confined.of[gry_piece_side(piece)], spec->plugin != NULL};
    const path_visitor visitor = {still_seeking, note_landing_sought, &search};
    for (size_t i = 0; i < spec->move_count && !search.found; i++) {
        const bool searched = paths_visit(shape_of(position), &spec->moves[i],
                                          gry_piece_side(piece), square, &visitor, PATH_BUDGET);
        search.found |= !searched;
    }
    return !search.found && squares_have(search.region, square);
}

static bool move_allows_promotion(const explanation *ex, gry_piece piece,
                                  const promotion_rule *rule) {
    const gry_position *position = ex->position;
    const square_set *zone = &rule->zone.of[turn_of(position)];
    const bool starts = squares_have(zone, ex->asked->from);
    const bool arrives = squares_have(zone, ex->asked->to);
    const uint32_t occasions =
        (arrives ? PROMOTE_ARRIVING : 0U) | (arrives && !starts ? PROMOTE_ENTERING : 0U) |
        (starts ? PROMOTE_STARTING : 0U) |
        (ex->captures && (starts || arrives) ? PROMOTE_CAPTURING : 0U) |
        ((rule->when & PROMOTE_STRANDED) && piece_is_stranded(position, piece, ex->asked->to)
             ? PROMOTE_STRANDED
             : 0U);
    return !types_empty(&rule->to[turn_of(position)]) && (rule->when & occasions);
}

/* What the piece's rules of promotion, taken together, say of one move. */
typedef struct promotion_offer {
    type_set choices;
    bool compulsory;
    bool spent; /* one of them is barred to it, since it came by promotion */
} promotion_offer;

static promotion_offer offer_for(const explanation *ex, gry_piece piece) {
    const piece_description *spec = piece_spec(ex->position, piece);
    promotion_offer offer = {.compulsory = false};
    for (size_t i = 0; i < spec->promotion_count; i++) {
        const promotion_rule *rule = &spec->promotions[i];
        if (promotion_is_spent(ex->position, ex->asked->from, rule)) {
            offer.spent = true;
        } else if (move_allows_promotion(ex, piece, rule)) {
            offer.choices = types_union(&offer.choices, &rule->to[gry_piece_side(piece)]);
            offer.compulsory |= !rule->optional;
        }
    }
    return offer;
}

/* "queen, rook or knight" */
static phrase say_choices(const gry_position *position, const type_set *choices) {
    phrase said = {""};
    const gry_type count = position->rules->spec.type_count;
    for (gry_type type = words_next(choices->words, TYPE_WORDS, 1); type > 0 && type <= count;) {
        const gry_type next = words_next(choices->words, TYPE_WORDS, type + 1);
        const size_t used = strlen(said.text);
        const char *joint = next > 0 && next <= count ? ", " : " or ";
        (void)snprintf(said.text + used, sizeof said.text - used, "%s%s", used ? joint : "",
                       position->rules->spec.pieces[type].name);
        type = next;
    }
    return said;
}

static gry_code explain_choice(explanation *ex, const type_set *choices) {
    const gry_position *position = ex->position;
    const gry_type type = ex->asked->promotion;
    const gry_piece wanted = gry_piece_make(type, turn_of(position));
    const piece_description *spec = piece_spec(position, wanted);
    if (!types_have(choices, type)) {
        return REFUSE(ex, GRY_PROMOTION, "%s cannot promote to %s, only to %s",
                      say_occupant(position, ex->asked->from).text, spec->name,
                      say_choices(position, choices).text);
    }
    const int32_t count = board_count(&position->board, shape_of(position), wanted);
    if (spec->limit != UNLIMITED && count >= spec->limit) {
        return REFUSE(ex, GRY_PROMOTION, "%s cannot promote to %s while it has %d on the board",
                      side_name(turn_of(position)), spec->name, count);
    }
    ex->move = move_with_type(ex->move, type);
    return GRY_OK;
}

gry_code promotion_explain(explanation *ex) {
    const gry_position *position = ex->position;
    const gry_move_parts *asked = ex->asked;
    const gry_piece piece = position->board.at[asked->from];
    const piece_description *spec = piece_spec(position, piece);
    const promotion_offer offer = offer_for(ex, piece);
    const type_set *choices = &offer.choices;
    const bool stays = ex->captures ? spec->captor == CAPTOR_STAYS || (ex->move & MOVE_RIFLE)
                                    : move_swaps(position, ex->move);
    const bool allowed = !stays && !types_empty(choices);
    if (asked->promotion && offer.spent && !allowed) {
        return REFUSE(ex, GRY_PROMOTION, "%s came by promotion, and may not promote again",
                      say_occupant(position, asked->from).text);
    }
    if (asked->promotion) {
        if (allowed) {
            return explain_choice(ex, choices);
        }
        return REFUSE(ex, GRY_PROMOTION,
                      types_empty(&spec->promotion.to[turn_of(position)])
                          ? "%s does not promote, on %s or anywhere"
                          : "%s cannot promote by this move to %s",
                      say_occupant(position, asked->from).text,
                      say_square(position, asked->to).text);
    }
    const bool strands = !stays && position->rules->spec.stranding_forbidden &&
                         piece_is_stranded(position, piece, asked->to);
    if (allowed && (strands || offer.compulsory)) {
        return REFUSE(ex, GRY_PROMOTION, "%s must promote on %s, to %s",
                      say_occupant(position, asked->from).text,
                      say_square(position, asked->to).text, say_choices(position, choices).text);
    }
    return strands ? REFUSE(ex, GRY_RULE, "%s could never move again from %s",
                            say_occupant(position, asked->from).text,
                            say_square(position, asked->to).text)
                   : GRY_OK;
}
