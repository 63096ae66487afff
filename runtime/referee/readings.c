/* A text may have several readings: one in each dialect, and two for each drop that names either of
 * twin pieces. The one that gets furthest with the fewest warnings is meant. */

#include "referee/referee.h"

enum { MOST_TRIES = 256 };

static bool reads_better(const replay *one, const replay *other) {
    if (one->first_fault != other->first_fault) {
        return one->first_fault > other->first_fault;
    }
    return one->diagnostics.warning_count < other->diagnostics.warning_count;
}

/* The next choice of twins to try after a run that failed, depth first. False if none is left. */
static bool next_twins(const replay *play, uint64_t *twins) {
    for (uint32_t fork = play->diagnostics.failed ? play->forks : 0; fork > 0; fork--) {
        const uint64_t bit = (uint64_t)1 << (fork - 1);
        if ((*twins & bit) == 0) {
            *twins = (*twins & (bit - 1)) | bit;
            return true;
        }
    }
    return false;
}

/* Another dialect in which the whole game is as good, and the first move that it reads otherwise.
 */
typedef struct rival_dialect {
    const char *dialect;
    record_span move;
} rival_dialect;

/* Compares the run just made, in the spare replay, with the best so far. */
static void weigh(gry_referee *referee, rival_dialect *found) {
    replay *best = referee->best;
    replay *other = referee->spare;
    if (reads_better(other, best)) {
        referee->best = other;
        referee->spare = best;
        *found = (rival_dialect){0};
    } else if (found->move.ply == 0 && !best->diagnostics.failed && !reads_better(best, other)) {
        *found = (rival_dialect){dialect_name(other->rules, other->options.dialect),
                                 replays_first_difference(best, other)};
    }
}

static bool suits_every_dialect(const replay *play) {
    return play->started && !play->diagnostics.failed && play->forks == 0 &&
           !play->depends_on_dialect;
}

static gry_code settle_dialect(gry_referee *referee, const piece_letters *letters,
                               gry_error *error) {
    const gry_rules *rules = referee->verdict.rules;
    replay_options way = {.letters = letters,
                          .mainline = (referee->flags & GRY_JUDGE_MAINLINE) != 0,
                          .terse = dialect_count(rules) > 1};
    rival_dialect found = {0};
    gry_code code = replay_run(referee->best, &referee->game, rules, way, error);
    const replay *last = referee->best;
    for (int32_t tries = 1; code == GRY_OK; tries++) {
        if (tries == MOST_TRIES || !next_twins(last, &way.twins)) {
            way.twins = 0;
            tries = 0;
            if (++way.dialect == dialect_count(rules) || suits_every_dialect(last)) {
                break;
            }
        }
        last = referee->spare;
        code = replay_run(referee->spare, &referee->game, rules, way, error);
        if (code == GRY_OK) {
            weigh(referee, &found);
        }
    }
    if (code == GRY_OK && way.terse && referee->best->diagnostics.failed) {
        way = referee->best->options;
        way.terse = false;
        return replay_run(referee->best, &referee->game, rules, way, error);
    }
    if (code == GRY_OK && found.move.ply != 0 && found.dialect != NULL) {
        diagnostics_warn(
            &referee->best->diagnostics, GRY_AMBIGUOUS, found.move,
            "the game is read as %s writes moves, but is also legal, with another move "
            "here, as %s does",
            dialect_name(rules, referee->best->options.dialect), found.dialect);
    }
    return code;
}

/* Whether some move has a letter of that language, or with NULL might have one of any. */
static bool shows_letters(const gry_referee *referee, const piece_letters *letters) {
    const parsed_game *game = &referee->game;
    const gry_rules *rules = referee->verdict.rules;
    bool shown = false;
    for (const gry_item *item = game->items; item < game->items + game->item_count && !shown;
         item++) {
        const cursor text = {item->text, item->text + item->length};
        shown = item->kind == GRY_ITEM_MOVE &&
                (letters ? letters_show(letters, rules, text) : letters_may_show(rules, text));
    }
    return shown;
}

/* "Pf3" may be an English pawn's move or a Dutch knight's. */
static void warn_of_letters(gry_referee *referee) {
    const replay *other = referee->spare;
    const record_span move = replays_first_difference(referee->best, other);
    if (move.ply != 0) {
        diagnostics_warn(&referee->best->diagnostics, GRY_AMBIGUOUS, move,
                         "the game is read with English letters, but is also legal, with another "
                         "move here, in %s; --letters %s reads it so",
                         other->options.letters->name, other->options.letters->code);
    }
}

/* A game is taken for another language's only if it has a letter that the variant lacks.
 * Else an illegal Re2 would pass as a French king's move. */
static gry_code settle_letters(gry_referee *referee, gry_error *error) {
    const gry_rules *rules = referee->verdict.rules;
    const parsed_game *game = &referee->game;
    const piece_letters *chosen = NULL;
    size_t furthest = referee->best->first_fault;
    const piece_letters *letters = NULL;
    for (size_t i = 0; (letters = letters_at(i)) != NULL; i++) {
        const bool shown = shows_letters(referee, letters);
        const replay_options way = {.letters = letters,
                                    .mainline = referee->best->options.mainline};
        const gry_code code = shown ? replay_run(referee->spare, game, rules, way, error) : GRY_OK;
        if (code != GRY_OK) {
            return code;
        }
        if (shown && referee->spare->first_fault > furthest) {
            furthest = referee->spare->first_fault;
            chosen = letters;
        }
        if (shown && !referee->best->diagnostics.failed && !referee->spare->diagnostics.failed) {
            warn_of_letters(referee);
        }
    }
    return chosen == NULL ? GRY_OK : settle_dialect(referee, chosen, error);
}

gry_code readings_settle(gry_referee *referee, gry_error *error) {
    const piece_letters *given = referee->letters;
    const bool may_be_foreign =
        referee->game.format->has_san && letters_apply(referee->verdict.rules);
    const gry_code code = settle_dialect(
        referee, may_be_foreign && given != NULL && given->words != NULL ? given : NULL, error);
    const replay *play = referee->best;
    const bool in_doubt = play->diagnostics.failed || play->has_needless_letter;
    return code == GRY_OK && in_doubt && play->started && may_be_foreign && given == NULL &&
                   shows_letters(referee, NULL)
               ? settle_letters(referee, error)
               : code;
}
