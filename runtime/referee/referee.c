/* The referee: it finds a game's variant, settles its dialect and gives the verdict. */
#include "referee/referee.h"

#include "game/legal/legal.h"
#include "game/state/move.h"
#include "ruleset/rules.h"

#include <stdlib.h>

static gry_referee *create(variant_cache *variants, const gry_rules *rules, uint32_t flags,
                           gry_error *error) {
    gry_referee *referee = calloc(1, sizeof *referee);
    if (referee == NULL) {
        variant_cache_release(variants);
        error_no_memory(error);
        return NULL;
    }
    referee->usual = rules;
    referee->flags = flags;
    referee->variants = variants;
    referee->best = &referee->replays[0];
    referee->spare = &referee->replays[1];
    return referee;
}

gry_referee *gry_referee_new(const gry_catalog *catalog, const gry_rules *rules, uint32_t flags,
                             gry_error *error) {
    if (rules == NULL) {
        error_set(error, GRY_BAD_ARGUMENT, "a referee needs rules for games that name no variant");
        return NULL;
    }
    variant_cache *variants = variant_cache_new(catalog, error);
    return variants == NULL ? NULL : create(variants, rules, flags, error);
}

gry_referee *gry_referee_copy(const gry_referee *referee, gry_error *error) {
    if (referee == NULL) {
        error_set(error, GRY_BAD_ARGUMENT, "there is no referee to copy");
        return NULL;
    }
    gry_referee *copy =
        create(variant_cache_share(referee->variants), referee->usual, referee->flags, error);
    if (copy != NULL) {
        copy->ignored = referee->ignored;
        copy->letters = referee->letters;
    }
    return copy;
}

void gry_referee_free(gry_referee *referee) {
    if (referee == NULL) {
        return;
    }
    parsed_game_release(&referee->game);
    replay_release(&referee->replays[0]);
    replay_release(&referee->replays[1]);
    gry_move_list_release(&referee->alternatives);
    arena_release(&referee->tag_memory);
    variant_cache_release(referee->variants);
    free(referee);
}

gry_code gry_referee_map_variant(gry_referee *referee, const char *tag, const gry_rules *rules,
                                 gry_error *error) {
    if (referee == NULL || rules == NULL) {
        return error_set(error, GRY_BAD_ARGUMENT, "a referee and rules are needed");
    }
    return variant_cache_map(referee->variants, tag, rules, error);
}

gry_code gry_referee_set_letters(gry_referee *referee, const char *language, gry_error *error) {
    const piece_letters *letters = language == NULL ? NULL : letters_named(language);
    if (referee == NULL) {
        return error_set(error, GRY_BAD_ARGUMENT, "a referee is needed");
    }
    if (language != NULL && letters == NULL) {
        return error_set(error, GRY_BAD_ARGUMENT,
                         "piece letters are en, de, fr, es, it, nl, hu or ru, not '%s'", language);
    }
    referee->letters = letters;
    return GRY_OK;
}

void gry_referee_ignore(gry_referee *referee, gry_code code) {
    if (referee != NULL && (uint32_t)code <= GRY_BAD_ARGUMENT) {
        referee->ignored |= 1U << code;
    }
}

static gry_code list_alternatives(gry_referee *referee, gry_error *error) {
    const replay *play = referee->best;
    gry_move_list *list = &referee->alternatives;
    referee->verdict.error_position = play->error_position;
    referee->verdict.error_board = play->linked ? play->error_board : GRY_BOARD_A;
    if (play->error_square == GRY_NO_SQUARE) {
        return GRY_OK;
    }
    const move_request request = {squares_only(play->error_square), every_move.to,
                                  .kinds = MOVES_ON_BOARD | MOVES_CASTLINGS};
    list->count = 0;
    legal_list(play->error_position, &request, list);
    const gry_code code = gry_position_status(play->error_position, error);
    size_t count = 0;
    for (size_t i = 0; code == GRY_OK && i < list->count; i++) {
        if (move_from(list->moves[i]) == play->error_square) {
            list->moves[count++] = list->moves[i];
        }
    }
    referee->verdict.alternatives = list->moves;
    referee->verdict.alternative_count = count;
    referee->verdict.error_square = play->error_square;
    return code;
}

static gry_code play_moves(gry_referee *referee, gry_error *error) {
    const gry_rules *form = NULL;
    gry_code code = readings_settle(referee, error);
    if (code == GRY_OK && referee->game.known[TAG_START].text != NULL) {
        code = options_find(referee, &form, error);
        code = code == GRY_OK && form == NULL ? shuffled_find(referee, &form, error) : code;
    }
    if (code != GRY_OK || form == NULL) {
        return code;
    }
    referee->verdict.rules = form;
    referee->verdict.variant = gry_rules_full_name(form);
    return readings_settle(referee, error);
}

static gry_code judge_moves(gry_referee *referee, gry_error *error) {
    gry_code code = play_moves(referee, error);
    const replay *play = referee->best;
    if (code != GRY_OK) {
        return code;
    }
    if (play->diagnostics.failed && play->diagnostics.error.about.ply != 0) {
        code = list_alternatives(referee, error);
    }
    if (code == GRY_OK && play->diagnostics.failed && referee->verdict.rules == referee->usual &&
        referee->game.known[TAG_VARIANT].text == NULL &&
        referee->game.implied_variant.text == NULL) {
        code = suggest_variant(referee, error);
    }
    if (code == GRY_OK && play->started) {
        referee->verdict.game = play->game;
        referee->verdict.link = play->linked ? &referee->best->link : NULL;
        code = result_judge(referee, error);
    }
    return code;
}

static void compare_fingerprint(gry_referee *referee) {
    const slice saved = referee->game.known[TAG_FINGERPRINT];
    char now[GRY_MOVE_CAPACITY];
    if (saved.text != NULL &&
        gry_rules_write_fingerprint(referee->verdict.rules, now, sizeof now) > 0 &&
        !slice_is(saved, now)) {
        diagnostics_warn(&referee->game.diagnostics, GRY_RULE, span_at(saved.text),
                         "the rules of %s have changed since the game was saved",
                         referee->verdict.variant);
    }
}

/* The quick reader of plain moves does not notice that "cxe5xg7" depends on the rules. */
static bool joins_captures(const gry_rules *rules) {
    return rules != NULL && rules->spec.turns.captures_continue;
}

static gry_code judge(gry_referee *referee, const gry_record *record, gry_error *error) {
    parsed_game *game = &referee->game;
    const gry_rules *likely = referee->verdict.rules; /* those of the last game */
    referee->verdict = (gry_verdict){.error_square = GRY_NO_SQUARE};
    referee->tags = NULL;
    arena_release(&referee->tag_memory);
    gry_code code = parsed_game_read(game, record, likely, error);
    code = code == GRY_OK ? variant_find(referee, error) : code;
    if (code == GRY_OK && referee->verdict.rules != likely &&
        (game->depends_on_rules || joins_captures(referee->verdict.rules))) {
        code = parsed_game_read(game, record, referee->verdict.rules, error);
        code = code == GRY_OK ? variant_find(referee, error) : code; /* the text may have moved */
    }
    if (code != GRY_OK) {
        return code;
    }
    referee->verdict.encoding = game->encoding;
    if (referee->verdict.rules != NULL) {
        code = judge_moves(referee, error);
        compare_fingerprint(referee);
    }
    if (code == GRY_OK) {
        findings_gather(referee, record);
    }
    return code;
}

gry_code gry_referee_judge(gry_referee *referee, const gry_record *record,
                           const gry_verdict **verdict, gry_error *error) {
    if (referee == NULL || record == NULL || verdict == NULL) {
        return error_set(error, GRY_BAD_ARGUMENT,
                         "a referee, a record and a place for the verdict are needed");
    }
    gry_error scratch; /* refused moves pass through it, so it is not the caller's */
    const gry_code code = judge(referee, record, &scratch);
    referee->has_judged = code == GRY_OK;
    *verdict = code == GRY_OK ? &referee->verdict : NULL;
    if (code != GRY_OK && error != NULL) {
        *error = scratch;
    }
    return code;
}

static gry_code walk(gry_referee *referee, walk_kind kind, gry_visit_function *visit, void *context,
                     gry_error *error) {
    if (referee == NULL || !referee->has_judged || visit == NULL) {
        return error_set(error, GRY_BAD_ARGUMENT, "a walk needs a judged game and a function");
    }
    return referee->verdict.game == NULL ? GRY_OK
                                         : replay_walk(referee->best, kind, visit, context, error);
}

gry_code gry_referee_walk(gry_referee *referee, gry_visit_function *visit, void *context,
                          gry_error *error) {
    return walk(referee, WALK_LEGAL_PART, visit, context, error);
}

gry_code gry_referee_walk_whole(gry_referee *referee, gry_visit_function *visit, void *context,
                                gry_error *error) {
    return walk(referee, WALK_WHOLE, visit, context, error);
}

static gry_code walk_to_write(void *last_run, gry_visit_function *visit, void *context,
                              gry_error *error) {
    return replay_walk(last_run, WALK_TO_WRITE, visit, context, error);
}

gry_code gry_referee_write_pgn(gry_referee *referee, gry_notation notation,
                               gry_write_function *write, void *context, gry_error *error) {
    return gry_referee_write(referee, GRY_FORMAT_PGN, notation, write, context, error);
}

gry_code gry_referee_write(gry_referee *referee, gry_format format, gry_notation notation,
                           gry_write_function *write, void *context, gry_error *error) {
    const record_format *writer = record_format_of(format);
    if (writer == NULL || writer->write == NULL ||
        (format != GRY_FORMAT_PGN && writer == record_format_of(GRY_FORMAT_PGN))) {
        return error_set(error, GRY_BAD_ARGUMENT, "games are not written in that format");
    }
    if (referee == NULL || !referee->has_judged || referee->verdict.game == NULL || write == NULL) {
        return error_set(error, GRY_BAD_ARGUMENT,
                         "there is no game with a start to write, or no function");
    }
    const gry_verdict *verdict = &referee->verdict;
    if (verdict->link != NULL && format == GRY_FORMAT_PGN) {
        writer = record_format_of(GRY_FORMAT_BPGN);
    }
    if ((verdict->link != NULL) != (writer->read_board_start != NULL)) {
        return error_set(error, GRY_BAD_ARGUMENT, "%s",
                         verdict->link != NULL ? "the game has two boards, which only BPGN holds"
                                               : "BPGN holds two boards, and the game has one");
    }
    record_contents contents = {
        .result = verdict->declared != GRY_ONGOING ? verdict->declared : verdict->outcome.result,
        .link = verdict->link,
        .walk = walk_to_write,
        .source = referee->best};
    contents.termination =
        contents.result == verdict->outcome.result ? verdict->outcome.termination : NULL;
    const gry_code code = gry_referee_tags(referee, &contents.tags, &contents.tag_count, error);
    if (code != GRY_OK) {
        return code;
    }
    contents.start = replay_prepare_to_write(referee->best);
    return writer->write(&contents, notation, write, context, error);
}

gry_code gry_referee_tags(gry_referee *referee, const gry_tag **tags, size_t *count,
                          gry_error *error) {
    if (referee == NULL || tags == NULL || count == NULL) {
        return error_set(error, GRY_BAD_ARGUMENT, "a referee and a place for the tags are needed");
    }
    const parsed_game *game = &referee->game;
    *count = 0;
    if (referee->tags == NULL) {
        arena *memory = &referee->tag_memory;
        gry_tag *copies = arena_alloc(memory, game->tag_count + 1, sizeof *copies);
        for (size_t i = 0; copies != NULL && i < game->tag_count; i++) {
            copies[i] = (gry_tag){game->format->unescape(memory, game->tags[i].name),
                                  game->format->unescape(memory, game->tags[i].value)};
            copies = copies[i].name == NULL || copies[i].value == NULL ? NULL : copies;
        }
        referee->tags = copies;
    }
    *tags = referee->tags;
    if (*tags == NULL) {
        return error_no_memory(error);
    }
    *count = game->tag_count;
    return GRY_OK;
}
