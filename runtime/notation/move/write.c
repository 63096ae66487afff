/* Writing a move. Its spellings are tried from the briefest on, each by reading it back, so no
 * piece or rule can give two moves one text. */
#include "game/mechanisms/castling/castling.h"
#include "game/state/history.h"
#include "notation/move/effects.h"
#include "notation/move/named.h"
#include "notation/move/plain.h"
#include "notation/move/query.h"

/* How much a spelling says. For a board move in SAN, this is how much of the origin. */
typedef enum detail { DETAIL_LEAST, DETAIL_FILE, DETAIL_RANK, DETAIL_SQUARE, DETAIL_COUNT } detail;

typedef struct speller {
    gry_position *position;
    const gry_rules *rules;
    const dialect_description *dialect;
    const square_names *names;
    gry_move move;
    gry_move_parts parts;
    noted_effects noted; /* none in coordinates */
    bool is_san;
    writer out;
} speller;

/* A dash keeps two numbers apart: "11-15". */
static void spell_square(speller *in, gry_square square) {
    const char *name = square_name(in->names, square);
    const size_t length = in->out.length;
    if (ascii_is_digit(*name) && length > 0 && length < in->out.capacity &&
        ascii_is_digit(in->out.text[length - 1])) {
        put(&in->out, '-');
    }
    put_word(&in->out, name);
}

/* Where SAN must name a piece that has no letter of its own there, it takes FEN's. */
static const char *letter_of(const speller *in, gry_type type, bool as_san) {
    const piece_description *piece = &in->rules->spec.pieces[type];
    return as_san && *piece->san[0] ? piece->san[0] : piece->letter;
}

static void spell_promotion(speller *in, detail level) {
    const gry_type becomes = in->parts.promotion;
    const gry_type was = gry_piece_type(in->parts.piece);
    const piece_description *pieces = in->rules->spec.pieces;
    if (becomes == GRY_NO_TYPE ||
        (in->is_san && level < DETAIL_SQUARE && promotion_is_implied(in->rules, in->parts.piece))) {
        put_word(&in->out, in->noted.changed_to && !becomes ? "=" : "");
        put_word(&in->out,
                 in->noted.changed_to && !becomes ? letter_of(in, in->noted.changed_to, true) : "");
        return;
    }
    if (pieces[becomes].base == was && (!in->is_san || in->dialect->plus_promotes)) {
        put(&in->out, '+');
    } else if (in->is_san) {
        put(&in->out, '=');
        put_word(&in->out, letter_of(in, becomes, true));
    } else if (pieces[was].base == becomes) {
        put(&in->out, '-');
    } else {
        put_word(&in->out, level == DETAIL_SQUARE ? "=" : "");
        put_lowercase(&in->out, letter_of(in, becomes, level == DETAIL_SQUARE));
    }
}

static void spell_note(speller *in, gry_piece piece, gry_square square) {
    put(&in->out, in->is_san ? '(' : '/');
    put_word(&in->out, letter_of(in, gry_piece_type(piece), true));
    put_word(&in->out, ascii_is_digit(*square_name(in->names, square)) ? "-" : "");
    spell_square(in, square);
    put_word(&in->out, in->is_san ? ")" : "");
}

/* In coordinates, a wall comes after the square where the move ended: "d1d7,d7c8". */
static void spell_extra(speller *in, bool as_suffix, gry_square ended_on) {
    const gry_move_parts *parts = &in->parts;
    const gry_type gated = gry_piece_type(parts->extra_piece);
    if (parts->extra_piece == GRY_WALL) {
        put(&in->out, ',');
        if (!in->is_san && ended_on != GRY_NO_SQUARE) {
            spell_square(in, ended_on);
        }
        spell_square(in, parts->extra_square);
    } else if (gated != GRY_NO_TYPE && rules_do(in->rules, CHOOSES)) {
        spell_note(in, parts->extra_piece, parts->extra_square);
    } else if (gated == GRY_NO_TYPE && in->noted.reborn) {
        spell_note(in, in->noted.reborn, in->noted.reborn_on);
    } else if (gated != GRY_NO_TYPE && as_suffix) {
        put_lowercase(&in->out, letter_of(in, gated, false));
    } else if (gated != GRY_NO_TYPE) {
        put(&in->out, '/');
        put_word(&in->out, letter_of(in, gated, true));
        if (parts->kind == GRY_MOVE_CASTLING || parts->extra_square != parts->from) {
            put_word(&in->out,
                     ascii_is_digit(*square_name(in->names, parts->extra_square)) ? "-" : "");
            spell_square(in, parts->extra_square);
        }
    }
}

/* An unlettered piece names its file when it captures, and its square when it otherwise leaves
 * the file. */
static detail least_detail(const speller *in, bool is_unlettered) {
    const gry_move_parts *parts = &in->parts;
    const uint8_t *file_of = in->rules->shape.file_of;
    if (!in->is_san || (in->move & MOVE_NAMES_VIA) ||
        (is_unlettered && ascii_is_digit(*square_name(in->names, parts->to)))) {
        return DETAIL_SQUARE;
    }
    if (is_unlettered && parts->captured != GRY_EMPTY) {
        return DETAIL_FILE;
    }
    return is_unlettered && file_of[parts->from] != file_of[parts->to] ? DETAIL_SQUARE
                                                                       : DETAIL_LEAST;
}

/* A cell with a name of its own has no file or rank to give. */
static void spell_origin(speller *in, detail shown, bool has_letter) {
    const gry_square from = in->parts.from;
    if (shown == DETAIL_LEAST) {
        return;
    }
    const coordinates place = board_coordinates(in->names->board, from);
    if (shown == DETAIL_SQUARE || (shown == DETAIL_RANK && !has_letter) ||
        squares_have(&in->names->own_names, from)) {
        spell_square(in, from);
    } else if (shown == DETAIL_FILE) {
        put(&in->out, file_letter(in->names, place.file));
    } else {
        put_number(&in->out, rank_number(in->names, place.rank));
    }
}

static void spell_board_move(speller *in, detail level) {
    const gry_move_parts *parts = &in->parts;
    const char *letter = in->is_san ? piece_spec(in->position, parts->piece)->san[0] : "";
    const detail least = least_detail(in, !*letter);
    const detail shown = level < least ? least : level;
    put_word(&in->out, letter);
    spell_origin(in, shown, *letter);
    bool captures = in->is_san && parts->captured != GRY_EMPTY;
    /* A middle square that is the origin only tells the move from a pass, which is seldom needed.
     */
    if ((in->move & MOVE_NAMES_VIA) &&
        (move_via(in->move) != parts->from || level > DETAIL_LEAST)) {
        const gry_square via = move_via(in->move);
        const bool takes_there = captures && in->position->board.at[via] != GRY_EMPTY &&
                                 (parts->captured_on == via || parts->captured_on == parts->to);
        put_word(&in->out, takes_there ? "x" : "");
        spell_square(in, via);
        captures = captures && parts->captured_on != via;
    }
    put_word(&in->out, captures ? "x" : "");
    spell_square(in, parts->to);
    spell_promotion(in, level);
    spell_extra(in, !in->is_san && parts->promotion == GRY_NO_TYPE && level == DETAIL_LEAST,
                parts->to);
}

static void spell_swap(speller *in) {
    put_word(&in->out, piece_spec(in->position, in->parts.piece)->san[0]);
    spell_square(in, in->parts.from);
    put_word(&in->out, "<->");
    spell_square(in, move_via(in->move));
    spell_extra(in, false, in->parts.to);
}

static void spell_drop(speller *in, detail level) {
    const gry_type type = gry_piece_type(in->parts.piece);
    put_word(&in->out, letter_of(in, type, in->is_san && level == DETAIL_LEAST));
    put(&in->out, '@');
    spell_square(in, in->parts.to);
    spell_extra(in, false, in->parts.to);
}

static void spell_castling(speller *in, detail level) {
    const gry_move_parts *parts = &in->parts;
    if (in->is_san || level > DETAIL_FILE) {
        const int32_t wing = parts->via > parts->from ? KINGSIDE : QUEENSIDE;
        const int32_t index = castling_index(turn_of(in->position), wing);
        put_word(&in->out, wing == short_wing(in->position) ? "O-O" : "O-O-O");
        if (castling_landings(in->rules, index, parts->from).count > 1 ||
            parts->to != in->position->plans[index].king_to) {
            spell_square(in, parts->to);
        }
        spell_extra(in, false, GRY_NO_SQUARE);
        return;
    }
    const bool onto_partner = in->rules->spec.castling.shuffled || level == DETAIL_FILE;
    const bool gates_on_partner =
        parts->extra_piece > GRY_WALL && parts->extra_square == parts->via;
    const gry_square target = onto_partner ? parts->via : parts->to;
    spell_square(in, gates_on_partner ? parts->via : parts->from);
    spell_square(in, gates_on_partner ? parts->from : target);
    spell_extra(in, true, parts->to);
}

/* The piece that is written as going nowhere: a royal, or in coordinates any piece. */
static gry_square passer(const speller *in) {
    const game_traits *traits = &in->rules->traits;
    const gry_side side = turn_of(in->position);
    const type_set all = types_all();
    const square_set royals = position_of_types(in->position, &traits->ever_royal, side);
    const square_set pieces = position_of_types(in->position, &all, side);
    return squares_first(in->is_san || !squares_empty(&royals) ? &royals : &pieces);
}

static void spell_pass(speller *in, detail level) {
    const gry_square square = level == DETAIL_LEAST ? passer(in) : GRY_NO_SQUARE;
    if (square == GRY_NO_SQUARE) {
        put_word(&in->out, in->is_san ? "--" : "0000");
    } else if (in->is_san) {
        put_word(&in->out, letter_of(in, gry_piece_type(in->position->board.at[square]), true));
        spell_square(in, square);
    } else {
        spell_square(in, square);
        spell_square(in, square);
    }
    spell_extra(in, false, square);
}

static bool reads_back_plainly(const speller *in, cursor text) {
    const plain_alphabet san = plain_alphabet_of(in->rules, in->dialect);
    written_move written;
    gry_move read = 0;
    return in->rules->traits.finds_quickly && !variant_reads(in->rules, READS_KING_CASTLING) &&
           read_plain(&san, text.at, left_in(&text), &written) &&
           written_move_find(in->position, &written, &read) && read == in->move;
}

static match_result read_back(const speller *in) {
    query_list queries;
    const cursor text = {in->out.text, in->out.text + strlen(in->out.text)};
    if (in->is_san && reads_back_plainly(in, text)) {
        return (match_result){.count = 1, .moves = {in->move}, .fitting = 1, .ordinal = 1};
    }
    scan_move(in->position, text, in->dialect, &queries);
    match_result match = match_queries(in->position, &queries, &in->move);
    match.query = NULL;
    return match;
}

/* Writes one spelling over the last, and tells what fits it. */
static match_result try_spelling(speller *in, detail level) {
    static void (*const spell[])(speller *, detail) = {[GRY_MOVE_BOARD] = spell_board_move,
                                                       [GRY_MOVE_DROP] = spell_drop,
                                                       [GRY_MOVE_CASTLING] = spell_castling,
                                                       [GRY_MOVE_PASS] = spell_pass};
    in->out = writer_on(in->out.text, in->out.capacity);
    if (in->is_san && in->parts.captured == GRY_EMPTY && move_swaps(in->position, in->move)) {
        spell_swap(in);
    } else {
        spell[in->parts.kind](in, level);
    }
    return read_back(in);
}

/* The best spelling fits no other move at all. The next best is merely read as this one. Failing
 * both, the moves that share a spelling are numbered. False if the move is not legal here. */
static bool spell_uniquely(speller *in) {
    detail readable = DETAIL_COUNT;
    detail shared = DETAIL_LEAST;
    size_t sharers = SIZE_MAX;
    for (detail level = DETAIL_LEAST; level < DETAIL_COUNT; level++) {
        const match_result match = try_spelling(in, level);
        const bool reads_back = match.count == 1 && match.moves[0] == in->move;
        if (reads_back && (match.fitting == 1 || !in->is_san)) {
            return true;
        }
        if (match.ordinal > 0 && match.fitting < sharers) {
            sharers = match.fitting;
            shared = level;
            readable = reads_back ? level : readable;
        } else if (reads_back && readable == DETAIL_COUNT) {
            readable = level;
        }
    }
    const match_result match = try_spelling(in, readable == DETAIL_COUNT ? shared : readable);
    if (readable == DETAIL_COUNT && match.ordinal > 0) {
        put(&in->out, ':');
        put_number(&in->out, match.ordinal);
    }
    return match.ordinal > 0;
}

/* Layers that lie apart go unnamed, unless the move cannot be told without them. */
static bool spell_briefly(speller *in) {
    in->names = in->dialect->names->brief;
    if (in->names && spell_uniquely(in) && !strchr(in->out.text, ':')) {
        return true;
    }
    in->names = in->dialect->names;
    return spell_uniquely(in);
}

static const char *check_mark(gry_position *position, gry_move move) {
    const gry_side side = player_of(position);
    const char *mark = "";
    gry_undo undo;
    gry_position_make(position, move, &undo);
    if (player_of(position) != side && gry_position_in_check(position)) {
        mark = position_has_move(position) ? "+" : "#";
    }
    gry_position_undo(position, &undo);
    return mark;
}

/* After bare squares "+" is a promotion where pieces turn over, so the check goes unmarked. */
static void spell_check(speller *in) {
    const size_t length = in->out.length;
    const char *mark = check_mark(in->position, in->move);
    put_word(&in->out, mark);
    if (*mark == '+' && in->rules->notation->has_faces && length < in->out.capacity) {
        const match_result match = read_back(in);
        if (match.count != 1 || match.moves[0] != in->move) {
            in->out.text[length] = '\0';
        }
    }
}

/* A rule's name for the move takes the place of the usual one, unless it would be misread. */
static void spell_name(speller *in) {
    char name[MOVE_NAME_CAPACITY];
    if (named_move_write(in->position, in->move, name)) {
        speller trial = *in;
        trial.out = (writer){.text = name};
        if (read_back(&trial).count == 0) {
            in->out = writer_on(in->out.text, in->out.capacity);
            put_word(&in->out, name);
        }
    }
}

size_t move_write(gry_position *position, gry_move move, gry_notation notation,
                  const dialect_description *dialect, char *text, size_t capacity) {
    char spelt[GRY_MOVE_CAPACITY];
    speller in = {.position = position,
                  .rules = position->rules,
                  .dialect = dialect,
                  .move = move,
                  .is_san = notation == GRY_NOTATION_SAN,
                  .out = writer_on(spelt, sizeof spelt)};
    gry_move_unpack(position, move, &in.parts);
    const bool is_pass = in.parts.kind == GRY_MOVE_PASS;
    if (in.is_san && in.parts.to != GRY_NO_SQUARE) {
        in.noted = move_noted_effects(position, move);
    }
    if (position_failed(position) || (in.parts.to == GRY_NO_SQUARE && !is_pass) ||
        !(spell_briefly(&in) || is_pass)) {
        return writer_on(text, capacity).length;
    }
    if (in.is_san && position->rules->having.spell) {
        spell_name(&in);
    }
    if (in.is_san && !dialect->plus_promotes && !position_failed(position)) {
        spell_check(&in);
    }
    writer out = writer_on(text, capacity);
    put_word(&out, spelt);
    return out.length;
}

size_t gry_move_write(gry_position *position, gry_move move, gry_notation notation, char *text,
                      size_t capacity) {
    return move_write(position, move, notation, position->rules->spec.notation->dialects, text,
                      capacity);
}

size_t gry_game_write_move(gry_game *game, size_t index, gry_notation notation, char *text,
                           size_t capacity) {
    if (!game || index >= game->length) {
        return writer_on(text, capacity).length;
    }
    for (size_t ply = game->length; ply > index; ply--) {
        game_step_back(game, ply - 1);
    }
    const size_t length =
        gry_move_write(game->position, gry_game_move(game, index), notation, text, capacity);
    for (size_t ply = index; ply < game->length; ply++) {
        game_step_forward(game, ply);
    }
    return length;
}

/* Of the legal moves in a list, those whose squares alone tell them from the rest. */
typedef struct bare_moves {
    square_set shared; /* origins of moves that have more to them */
    bool on_board, drops;
} bare_moves;

static bool is_bare_drop(gry_move move) {
    return move ==
           move_with_type(move_make(FORM_DROP, move_from(move), move_to(move)), move_type(move));
}

static bare_moves find_bare_moves(const square_names *names, const gry_move_list *list) {
    const bool regular = names->regular && !names->brief;
    bare_moves bare = {.on_board = regular, .drops = regular};
    for (size_t i = 0; i < list->count; i++) {
        const gry_move move = list->moves[i];
        const move_form form = move_form_of(move);
        bare.drops &= form == FORM_DROP ? is_bare_drop(move) : form != FORM_ADDED;
        if (!move_is_plain(move) && form != FORM_DROP && form != FORM_CASTLING) {
            squares_add(&bare.shared, move_from(move));
        }
    }
    return bare;
}

/* Spares most moves in coordinates from being read back. False if it wrote nothing. */
static bool put_bare_move(writer *out, const gry_rules *rules, const bare_moves *bare,
                          gry_move move) {
    const square_names *names = rules->spec.notation->dialects->names;
    if (bare->on_board && move_is_plain(move) && !squares_have(&bare->shared, move_from(move))) {
        put_word(out, square_name(names, move_from(move)));
    } else if (bare->drops && move_form_of(move) == FORM_DROP) {
        put_word(out, rules->spec.pieces[move_type(move)].letter);
        put(out, '@');
    } else {
        return false;
    }
    put_word(out, square_name(names, move_to(move)));
    return true;
}

size_t gry_position_write_moves(gry_position *position, const gry_move_list *list,
                                gry_notation notation, char *text, size_t capacity) {
    const gry_rules *rules = position->rules;
    const bare_moves bare = notation == GRY_NOTATION_UCI
                                ? find_bare_moves(rules->spec.notation->dialects->names, list)
                                : (bare_moves){.on_board = false};
    writer out = writer_on(text, capacity);
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0) {
            put(&out, ' ');
        }
        if (!put_bare_move(&out, rules, &bare, list->moves[i])) {
            char spelt[GRY_MOVE_CAPACITY];
            gry_move_write(position, list->moves[i], notation, spelt, sizeof spelt);
            put_word(&out, spelt);
        }
    }
    return out.length;
}
