#include "referee/line.h"

size_t line_find_implied(const replay *play, size_t item) {
    size_t low = 0;
    for (size_t high = play->implied_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (play->implied[middle].item < item) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

gry_code line_play_with_implied(replay *play, size_t item, gry_error *error) {
    gry_code code = GRY_OK;
    for (size_t i = line_find_implied(play, item);
         i < play->implied_count && play->implied[i].item == item && code == GRY_OK; i++) {
        code = line_play_move(play, item, play->implied[i].move, error);
    }
    return code == GRY_OK ? line_play_move(play, item, play->moves[item], error) : code;
}

static void take_back(replay *play, size_t item) {
    for (size_t plies = 1 + line_find_implied(play, item + 1) - line_find_implied(play, item);
         plies > 0; plies--) {
        line_undo(play);
    }
}

/* Whether this item and the one before are parts of one word, as in "11x18x25" and "e4,d4". */
static bool continues_word(const parsed_game *game, size_t item) {
    const gry_item *part = &game->items[item];
    if (item == 0 || part[-1].kind != GRY_ITEM_MOVE) {
        return false;
    }
    const char *joint = part[-1].text + part[-1].length;
    return joint > part->text || (joint + 1 == part->text && (*joint == ',' || *joint == '/'));
}

static bool opens_legally(const replay *play, size_t open) {
    const parsed_game *game = play->parsed;
    const gry_item *first = &game->items[item_skip_remarks(game, open + 1)];
    move_reading reading;
    return first->kind != GRY_ITEM_MOVE ||
           game->format->read_move(play->game, (slice){first->text, first->length},
                                   play->options.dialect, &reading, NULL) == GRY_OK;
}

void line_enter_variation(replay *play, size_t item) {
    size_t first = play->last;
    if (first != NO_ITEM) {
        take_back(play, first);
        const bool is_for_word = play->rules->spec.turns.enabled &&
                                 continues_word(play->parsed, first) && !opens_legally(play, item);
        while (is_for_word && continues_word(play->parsed, first)) {
            take_back(play, --first);
        }
    }
    play->branches[play->depth++] = (replay_branch){line_length(play), first, play->last, item};
    play->last = NO_ITEM;
}

gry_code line_leave_variation(replay *play, gry_error *error) {
    const replay_branch left = play->branches[--play->depth];
    while (line_length(play) > left.length) {
        line_undo(play);
    }
    play->last = NO_ITEM;
    gry_code code = GRY_OK;
    for (size_t item = left.first; left.last != NO_ITEM && item <= left.last && code == GRY_OK;
         item++) {
        code = line_play_item(play, item, error);
    }
    return code;
}

size_t item_find_close(const parsed_game *game, size_t item) {
    for (size_t depth = 1; depth > 0;) {
        const uint8_t kind = game->items[++item].kind;
        depth += kind == GRY_ITEM_OPEN;
        depth -= kind == GRY_ITEM_CLOSE;
    }
    return item;
}

bool item_is_answered(const parsed_game *game, size_t move) {
    const size_t next = item_skip_remarks(game, move + 1);
    return next < game->item_count && game->items[next].kind == GRY_ITEM_MOVE;
}
