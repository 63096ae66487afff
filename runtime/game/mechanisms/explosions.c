/* Explosions: a capture takes the captor and the neighbouring pieces with it. Blowing up a royal
 * wins, and the threat to do so is no check. */
#include "game/mechanisms/mechanism.h"
#include "game/moves/capture.h"
#include "game/threats/royals.h"

static void read_explode(reader *in) {
    capture_rules *captures = &in->spec->captures;
    const node *explode = node_get(node_get(in->root, "captures"), "explode");
    captures->explode = reader_section(in, explode, WORDS("sheltered", "immune"));
    captures->sheltered = reader_types(in, node_get(explode, "sheltered"), (type_set){0});
    captures->immune = reader_types(in, node_get(explode, "immune"), (type_set){0});
}

static void blast(gry_position *position, undo_record *record, gry_square square) {
    const gry_piece piece = position->board.at[square];
    if (!types_have(&position->rules->spec.captures.immune, gry_piece_type(piece))) {
        capture_piece(position, record, square, gry_opponent(gry_piece_side(piece)));
    }
}

static void explode(gry_position *position, undo_record *record, MAYBE_UNUSED gry_piece captor,
                    MAYBE_UNUSED gry_square stands_on, gry_square centre) {
    const topology *shape = shape_of(position);
    blast(position, record, centre);
    FOR_EACH_MEMBER (square, shape->neighbours[centre].words, shape->words) {
        const gry_piece piece = position->board.at[square];
        if (piece > GRY_WALL &&
            !types_have(&position->rules->spec.captures.sheltered, gry_piece_type(piece))) {
            blast(position, record, square);
        }
    }
}

/* No capture ends beside the captor's own royal, which would go up with it. */
static square_set havens(const gry_position *position, gry_side side) {
    const capture_rules *captures = &position->rules->spec.captures;
    const royal_squares enemies = royals_find(position, gry_opponent(side));
    square_set found = {{0}};
    FOR_EACH_SQUARE (square, &enemies.each) {
        const gry_type type = gry_piece_type(position->board.at[square]);
        if (!types_have(&captures->immune, type) && !types_have(&captures->sheltered, type)) {
            found = squares_union(&found, &shape_of(position)->neighbours[square]);
        }
    }
    return found;
}

/* The generator takes a haven to be safe from all pieces, which holds only of those in tables. */
static bool compile(MAYBE_UNUSED game_rule *self, gry_rules *rules) {
    for (gry_piece piece = FIRST_PIECE; piece < piece_end(rules); piece++) {
        if (rules->tables.movers[piece].traits & MOVER_COLLECTED) {
            rules->traits.caution = TRY_EVERY_MOVE;
        }
    }
    return true;
}

static void say_exception(words *out, const char *opening, const type_set *types) {
    if (count_types(out->variant, types) > 0) {
        say_begin(out, "%s", opening);
        say_types(out, types);
        say_end(out);
    }
}

static void describe_play(MAYBE_UNUSED const game_rule *self, words *out) {
    const capture_rules *captures = &out->variant->captures;
    say_sentence(out, "A capture explodes, removing the captor and the pieces around it");
    say_exception(out, "An explosion on a neighbouring square spares ", &captures->sheltered);
    say_exception(out, "No explosion harms ", &captures->immune);
}

static void describe_ending(words *out) {
    if (out->rules->traits.has_royals) {
        say_sentence(out, "A player who explodes the enemy's last royal piece wins");
    }
}

static void install(gry_rules *rules) {
    const footprint touches = {TAKES_ROYALS, .follows = MOVES_CAPTURES, .changes = MOVES_CAPTURES,
                               .only = ONLY_EXPLODES};
    if (rules->spec.captures.explode) {
        rules->traits.royal_loss = "explosion";
        rules_add(rules,
                  (game_rule){"captures", "explode", .footprint = touches, .compile = compile,
                              .havens = havens, .after_capture = explode,
                              .describe_play = describe_play, .describe_ending = describe_ending});
    }
}

const mechanism explosions_mechanism = {NULL, NULL, true, read_explode, install};
