/* Going through a judged game again, for a visitor or a writer. */
#include "game/state/engine.h"
#include "game/state/move.h"
#include "notation/move/plain.h"
#include "referee/line.h"

static gry_code stop_walk(gry_code visited, gry_error *error) {
    return error_set(error, visited, "the walk through the game was stopped");
}

/* Visits the items from `first` up to `end` as they are written. */
static gry_code visit_unplayed(const replay *play, size_t first, size_t end,
                               gry_visit_function *visit, void *context) {
    gry_code code = GRY_OK;
    for (size_t i = first; i < end && code == GRY_OK; i++) {
        gry_item item = play->parsed->items[i];
        item.kind = item.kind == GRY_ITEM_MOVE ? GRY_ITEM_UNPLAYED : item.kind;
        code = visit(context, &item, NULL, 0);
    }
    return code;
}

static gry_code follow_item(replay *play, size_t item, gry_error *error) {
    switch (play->parsed->items[item].kind) {
    case GRY_ITEM_MOVE:
        return line_play_move(play, item, play->moves[item], error);
    case GRY_ITEM_OPEN:
        line_enter_variation(play, item);
        return GRY_OK;
    case GRY_ITEM_CLOSE:
        return line_leave_variation(play, error);
    default:
        return GRY_OK;
    }
}

/* Whether a move's text, which drew no warning, is just what would be written for it. */
static inline bool is_standard(const plain_alphabet *san, const gry_position *position,
                               const gry_item *item, gry_move move) {
    written_move written;
    if (!read_plain(san, item->text, item->length, &written)) {
        return false;
    }
    if (written.form == WRITTEN_CASTLING) {
        return move_form_of(move) == FORM_CASTLING && !position->rules->spec.castling.flexible;
    }
    /* A rank is named only where the file would not do. */
    if (!move_is_plain(move) || (written.has_rival && !ascii_is_lower(item->text[1])) ||
        written.captures != (position->board.at[written.to] != GRY_EMPTY) ||
        !squares_have(written.among, move_from(move))) {
        return false;
    }
    const char *letter = position->rules->spec.pieces[written.type].san[0];
    const size_t named = *letter != '\0' || written.captures;
    return item->length == named + written.has_rival + written.captures + 2 + written.checks &&
           (*letter != '\0' ? letter[0] == *item->text && letter[1] == '\0' : *item->text >= 'a');
}

/* Such a text fits no other move, where there is nothing to a move but its squares. */
static bool may_keep_texts(const replay *play) {
    const gry_rules *rules = play->rules;
    return play->parsed->format->has_san && play->options.letters == NULL &&
           play->options.dialect == 0 && play->diagnostics.warning_count == 0 && !play->linked &&
           rules->traits.finds_quickly && rules->traits.captures_simply && !rules->having.spell &&
           !variant_reads(rules, READS_KING_CASTLING | READS_UNMARKED_CHECK);
}

/* Such a game is written from a spare position, which keeps no history and need not be rewound. */
static bool is_one_legal_line(const replay *play) {
    const parsed_game *game = play->parsed;
    bool is_one = !play->linked && !play->diagnostics.failed && play->implied_count == 0 &&
                  game->known[TAG_START].text == NULL;
    for (size_t i = 0; i < play->reached; i++) {
        is_one &= game->items[i].kind != GRY_ITEM_OPEN;
    }
    return is_one;
}

gry_position *replay_prepare_to_write(replay *play) {
    play->writes_apart = is_one_legal_line(play);
    if (play->writes_apart) {
        position_assign(play->error_position, play->rules->start);
        return play->error_position;
    }
    while (line_undo(play)) {
    }
    return play->game->position;
}

static gry_code walk_apart(const replay *play, gry_visit_function *visit, void *context,
                           gry_error *error) {
    const bool keeps_texts = may_keep_texts(play);
    const plain_alphabet san = plain_alphabet_of(play->rules, play->rules->spec.notation->dialects);
    gry_position *position = play->error_position;
    for (size_t i = 0; i < play->reached; i++) {
        gry_item item = play->parsed->items[i];
        const gry_move move = item.kind == GRY_ITEM_MOVE ? play->moves[i] : 0;
        if (move) {
            item.glyph =
                keeps_texts && is_standard(&san, position, &item, move) ? TEXT_IS_STANDARD : 0;
        }
        const gry_code code = visit(context, &item, position, move);
        if (code != GRY_OK) {
            return stop_walk(code, error);
        }
        if (move) {
            undo_record record;
            position_renew_budget(position);
            position_make(position, move, &record);
        }
    }
    return gry_position_status(position, error);
}

gry_code replay_walk(replay *play, walk_kind kind, gry_visit_function *visit, void *context,
                     gry_error *error) {
    if (kind == WALK_TO_WRITE && play->writes_apart) {
        return walk_apart(play, visit, context, error);
    }
    const parsed_game *game = play->parsed;
    const bool whole = kind == WALK_WHOLE;
    const bool keeps_texts = kind == WALK_TO_WRITE && may_keep_texts(play);
    const plain_alphabet san = plain_alphabet_of(play->rules, play->rules->spec.notation->dialects);
    while (line_undo(play)) {
    }
    play->last = NO_ITEM;
    gry_code visited = GRY_OK;
    gry_code code = GRY_OK;
    /* After a visit fails the moves are still made, so that the verdict's game is whole again. */
    for (size_t i = 0; i < play->reached && code == GRY_OK; i++) {
        if (game->items[i].kind == GRY_ITEM_OPEN && play->moves[i] != VARIATION_LEGAL &&
            !(whole && play->moves[i] == VARIATION_BROKEN)) {
            i = item_find_close(game, i);
            continue;
        }
        if (game->items[i].kind == GRY_ITEM_MOVE && play->moves[i] == 0) {
            const size_t close = item_find_close(game, i);
            visited = visited ? visited : visit_unplayed(play, i, close, visit, context);
            i = close;
        }
        gry_item item = game->items[i];
        if (item.kind == GRY_ITEM_MOVE) {
            line_turn_to_board(play, i);
            item.kind = play->moves[i] == NULL_MOVE ? GRY_ITEM_NULL_MOVE : item.kind;
            item.glyph =
                keeps_texts && is_standard(&san, play->game->position, &item, play->moves[i])
                    ? TEXT_IS_STANDARD
                    : 0;
        }
        for (size_t at = line_find_implied(play, i);
             at < play->implied_count && play->implied[at].item == i && code == GRY_OK; at++) {
            const gry_move move = play->implied[at].move;
            visited =
                visited == GRY_OK ? visit(context, &item, play->game->position, move) : visited;
            code = line_play_move(play, i, move, error);
        }
        if (visited == GRY_OK && code == GRY_OK) {
            visited = visit(context, &item, play->game->position,
                            item.kind == GRY_ITEM_MOVE ? play->moves[i] : 0);
        }
        code = code == GRY_OK ? follow_item(play, i, error) : code;
    }
    play->game = play->link.games[GRY_BOARD_A];
    if (whole && code == GRY_OK && visited == GRY_OK) {
        visited = visit_unplayed(play, play->reached, game->item_count, visit, context);
    }
    if (code == GRY_OK && visited != GRY_OK) {
        return stop_walk(visited, error);
    }
    return code == GRY_OK ? gry_position_status(play->game->position, error) : code;
}

record_span replays_first_difference(const replay *one, const replay *other) {
    const parsed_game *game = one->parsed;
    uint32_t ply = 0;
    for (size_t i = 0; i < game->item_count; i++) {
        const gry_item *item = &game->items[i];
        ply += item->kind == GRY_ITEM_MOVE;
        if (item->kind == GRY_ITEM_OPEN) {
            i = item_find_close(game, i);
        } else if (item->kind == GRY_ITEM_MOVE && one->moves[i] != other->moves[i]) {
            return (record_span){{item->text, item->length}, ply};
        }
    }
    return span_at(NULL);
}
