#include "referee/runs.h"

#include "notation/move/lexicon.h"
#include "notation/move/plain.h"
#include "referee/line.h"

/* Reads moves up to the first that is not simple. The last move of a line is left out, for it may
 * be mate. */
__attribute__((noinline)) static void read_run(const replay *play, move_run *run, size_t item) {
    const gry_rules *rules = play->rules;
    const size_t dialect = play->options.dialect;
    const plain_alphabet san = plain_alphabet_of(rules, &rules->spec.notation->dialects[dialect]);
    const gry_item *items = play->parsed->items;
    const size_t end = play->parsed->item_count;
    size_t count = 0;
    run->has_needless_letter = false;
    while (count < LONGEST_RUN && item + 1 < end) {
        const gry_item *text = &items[item];
        size_t next = item + 1;
        if ((text->kind | items[next].kind) != GRY_ITEM_MOVE) {
            next = item_skip_remarks(play->parsed, next);
            if (next == end || (text->kind | items[next].kind) != GRY_ITEM_MOVE) {
                break;
            }
        }
        written_move *written = &run->written[count];
        if (!read_plain(&san, text->text, text->length, written)) {
            if (!lexicon_read(play->lexicon, play->game->position,
                              (cursor){text->text, text->text + text->length}, dialect, written)) {
                break;
            }
            run->has_needless_letter |= written->has_needless_letter;
        }
        run->items[count++] = (uint32_t)item;
        item = next;
    }
    run->next = 0;
    run->count = count;
}

/* Returns whether it played all that had been read. */
static bool play_run(replay *play, move_run *run) {
    const written_move *written = run->written + run->next;
    const uint32_t *items = run->items + run->next;
    gry_move moves[LONGEST_RUN];
    const size_t played = written_moves_play(play->game, written, run->count - run->next, moves);
    for (size_t i = 0; i < played; i++) {
        play->moves[items[i]] = moves[i];
    }
    for (size_t i = 0; i < played && !play->depends_on_dialect; i++) {
        play->depends_on_dialect = !written[i].in_any_dialect;
    }
    for (size_t i = 0; i < played && run->has_needless_letter && !play->has_needless_letter; i++) {
        play->has_needless_letter = written[i].has_needless_letter;
    }
    play->last = played > 0 ? items[played - 1] : play->last;
    run->next += played;
    return run->next == run->count;
}

size_t runs_play(replay *play, move_run *run, size_t item) {
    const parsed_game *game = play->parsed;
    while (game->format->has_san && play->options.letters == NULL && !play->ended &&
           play->game->length + LONGEST_RUN <= GRY_MAX_GAME_PLIES) {
        item = item_skip_remarks(game, item);
        if (run->next == run->count || run->items[run->next] != item) {
            read_run(play, run, item);
        }
        if (run->count == 0) {
            break;
        }
        if (!play_run(play, run)) {
            return run->items[run->next++];
        }
        item = item_skip_remarks(game, play->last + 1);
        if (run->count < LONGEST_RUN) {
            break;
        }
    }
    return item;
}
