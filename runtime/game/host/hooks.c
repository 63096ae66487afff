/* Makes a game_rule of each use of a plugin. A plugin's fault is recorded in the position, and its
 * answer is then the one that asks for nothing. */
#include "base/names.h"
#include "game/conditions/install.h"
#include "game/conditions/read.h"
#include "game/conditions/verbs.h"
#include "game/host/call.h"
#include "game/host/state.h"
#include "game/mechanisms/mechanism.h"
#include "game/threats/definition.h"

/* A piece whose plugin is already being asked has no moves and attacks nothing, so that pieces
 * which imitate one another come to an end. */
static void run_as_piece(plugin_call *call, gry_square from, square_set *read) {
    workspace *work = &call->position->work;
    const rule_set bit = call->rule->bit;
    if (!(work->moving & bit)) {
        call->from = from;
        call->read = read;
        work->moving |= bit;
        plugin_call_run(call);
        work->moving &= ~bit;
    }
}

/* A type's plugins follow one another among the rules, and the first that moves it asks them all.
 */
static void piece_moves(const game_rule *self, collection *found) {
    const gry_type type = ((const plugin_use *)self->config)->type;
    for (; self->piece_moves == piece_moves && ((const plugin_use *)self->config)->type == type;
         self++) {
        if (((const plugin_use *)self->config)->plugin.moves) {
            plugin_call call;
            plugin_call_prepare(&call, found->position, self, ASK_MOVES, found->side);
            call.moves = found;
            run_as_piece(&call, found->from, &found->read);
        }
    }
}

static uint32_t lend(const game_rule *self, collection *found) {
    _Static_assert((int)GRY_REPLACES_MOVES == (int)MOVES_QUIET &&
                       (int)GRY_REPLACES_CAPTURES == (int)MOVES_CAPTURES,
                   "the same bits");
    plugin_call call;
    plugin_call_prepare(&call, found->position, self, ASK_GRANT, found->side);
    call.moves = found;
    call.from = found->from;
    call.read = &found->read;
    call.replaced = 0;
    plugin_call_run(&call);
    return call.replaced & MOVES_ON_BOARD;
}

static void piece_attacks(const game_rule *self, gry_position *position, gry_square from,
                          gry_square target, attack_answer *answer) {
    plugin_call call;
    plugin_call_prepare(&call, position, self, ASK_ATTACKS,
                        gry_piece_side(position->board.at[from]));
    call.target = target;
    call.lasting = true;
    answer->read = (square_set){{0}};
    run_as_piece(&call, from, &answer->read);
    answer->attacks = call.answer;
    answer->lasting = call.lasting;
}

static void add_moves(const game_rule *self, collection *found) {
    plugin_call call;
    plugin_call_prepare(&call, found->position, self, ASK_ADD_MOVES, found->side);
    call.moves = found;
    plugin_call_run(&call);
}

static bool applies(const game_rule *self, gry_position *position) {
    plugin_call call;
    plugin_call_prepare(&call, position, self, ASK_WATCHES, turn_of(position));
    plugin_call_run(&call);
    return call.answer;
}

static const char *ask_veto(const game_rule *self, gry_position *position, question asked,
                            gry_side side, const gry_move_parts *move) {
    plugin_call call;
    plugin_call_prepare(&call, position, self, asked, side);
    call.move = move;
    plugin_call_run(&call);
    return call.reason;
}

static const char *veto(const game_rule *self, gry_position *position, gry_side side,
                        const gry_move_parts *move) {
    return ask_veto(self, position, ASK_VETO, side, move);
}

static const char *veto_after(const game_rule *self, gry_position *position, gry_side side,
                              const gry_move_parts *move) {
    return ask_veto(self, position, ASK_VETO_AFTER, side, move);
}

static const char *why_not(const game_rule *self, gry_position *position,
                           const gry_move_parts *move) {
    return ask_veto(self, position, ASK_WHY_NOT, turn_of(position), move);
}

static const char *bar_drops(const game_rule *self, gry_position *position, gry_piece piece,
                             square_set *squares) {
    bool barred[GRY_MAX_SQUARES] = {false};
    plugin_call call;
    plugin_call_prepare(&call, position, self, ASK_BAR_DROPS, turn_of(position));
    call.piece = piece;
    call.barred = barred;
    plugin_call_run(&call);
    for (int32_t word = 0; word < shape_of(position)->words; word++) {
        for (uint64_t rest = squares->words[word]; rest; rest &= rest - 1) {
            const int32_t bit = __builtin_ctzll(rest);
            squares->words[word] ^= (uint64_t)barred[word * 64 + bit] << bit;
        }
    }
    return call.reason;
}

static void after_move(const game_rule *self, gry_position *position, undo_record *record,
                       const gry_move_parts *move) {
    plugin_call call;
    plugin_call_prepare(&call, position, self, ASK_AFTER_MOVE, (gry_side)record->state.turn);
    call.move = move;
    call.record = record;
    plugin_call_run(&call);
}

/* Lets one plugin have its say, and keeps the outcome as it was if that makes no sense. */
static void ask_outcome(gry_position *position, const game_rule *self, question asked,
                        gry_game *game, gry_outcome *outcome) {
    gry_outcome said = *outcome;
    plugin_call call;
    plugin_call_prepare(&call, position, self, asked, turn_of(position));
    call.outcome = &said;
    call.game = game;
    plugin_call_run(&call);
    if ((uint32_t)said.result > GRY_DRAWN || (uint32_t)said.finality > GRY_FINAL ||
        (said.result != GRY_ONGOING && !said.termination)) {
        position_fail(position, GRY_BAD_PLUGIN,
                      "the plugin '%s' gave an outcome with no such result, or no termination",
                      call.use->name);
    } else {
        *outcome =
            said.result == GRY_ONGOING ? (gry_outcome){GRY_ONGOING, GRY_CLAIMABLE, NULL} : said;
    }
}

static bool decide(const game_rule *self, gry_position *position, gry_outcome *outcome) {
    gry_outcome said = {GRY_ONGOING, GRY_FINAL, NULL};
    ask_outcome(position, self, ASK_DECIDE, NULL, &said);
    return said.result != GRY_ONGOING && game_ends(outcome, said.result, said.termination);
}

static void judge(const game_rule *self, gry_position *position, gry_game *game,
                  gry_outcome *outcome) {
    ask_outcome(position, self, ASK_JUDGE, game, outcome);
}

static void spell(const game_rule *self, gry_position *position, const gry_move_parts *move,
                  char *text) {
    plugin_call call;
    plugin_call_prepare(&call, position, self, ASK_SPELL, turn_of(position));
    call.move = move;
    call.text_out = memset(text, 0, MOVE_NAME_CAPACITY);
    plugin_call_run(&call);
    text[MOVE_NAME_CAPACITY - 1] = '\0';
    for (const char *next = text; *next; next++) {
        if (!ascii_is_letter(*next) && (next == text || !strchr("0123456789-=@*:/~", *next))) {
            position_fail(position, GRY_BAD_PLUGIN,
                          "the plugin '%s' spelt a move as '%s', which PGN cannot hold",
                          call.use->name, text);
        }
    }
}

static void describe_play(const game_rule *self, words *out) { say_plugin(out, self->config); }

/* The most that a plugin with these hooks could do, less what its traits promise. */
static footprint footprint_of(const gry_plugin *plugin) {
    const uint32_t traits = plugin->traits;
    footprint touches = {.adds = plugin->add_moves ? MOVES_ALL : 0,
                         .follows = plugin->after_move ? MOVES_ALL : 0,
                         .first_moves =
                             traits & GRY_TRAIT_TRACKS_MOVED ? types_all() : (type_set){{0}}};
    if (plugin->after_move && !(traits & GRY_TRAIT_CHANGES_NO_SQUARE)) {
        touches.changes = traits & GRY_TRAIT_CHANGES_ON_CAPTURE ? MOVES_CAPTURES : MOVES_ALL;
    }
    const bool acts = touches.adds || touches.changes;
    if ((acts || plugin->moves || plugin->grant) && !(traits & GRY_TRAIT_ADDS_NO_PIECE)) {
        touches.does |= ADDS_PIECES | PLACES_PIECES;
        touches.does |= touches.adds || (touches.changes & MOVES_QUIET) ? CREATES_PIECES : 0;
    }
    if (acts && !(traits & GRY_TRAIT_SPARES_ROYALS)) {
        touches.does |= ADDS_ROYALS | TAKES_ROYALS | (touches.adds ? IGNORES_CHECK : 0U);
    }
    if (acts && (traits & GRY_TRAIT_GIVES_CHECK)) {
        touches.does |= THREATENS;
        touches.changes = MOVES_ALL;
    }
    touches.does |= plugin->veto || plugin->veto_after ? FORBIDS_MOVES : 0;
    touches.does |= plugin->veto && (traits & GRY_TRAIT_VETO_DISARMS) ? DISARMS : 0;
    touches.does |= plugin->decide ? WINS_GAMES : 0;
    if (plugin->judge && !(traits & GRY_TRAIT_JUDGE_ENDS_NO_GAME)) {
        touches.does |= traits & GRY_TRAIT_JUDGES_MATERIAL ? ADJUDICATES_MATERIAL : ADJUDICATES;
    }
    return touches;
}

/* Only then does its `attacks` tell all that the piece's plugins could take. */
static bool moves_alone(const description *spec, const plugin_use *use) {
    bool alone = true;
    for (const plugin_use *other = spec->plugins; other < spec->plugins + spec->plugin_count;
         other++) {
        alone &= other == use || other->type != use->type || !other->plugin.moves;
    }
    return alone;
}

static void install_use(gry_rules *rules, const plugin_use *use) {
    const gry_plugin *plugin = &use->plugin;
    const footprint touches = footprint_of(plugin);
    const bool is_mover = use->type && rules->spec.pieces[use->type].plugin == use;
    game_rule *rule = rules_add(
        rules,
        (game_rule){"rules",
                    use->name,
                    use->place,
                    touches,
                    use,
                    .set_up = plugin_set_up,
                    .piece_moves = piece_moves,
                    .piece_attacks =
                        plugin->attacks && moves_alone(&rules->spec, use) ? piece_attacks : NULL,
                    .add_moves = plugin->add_moves ? add_moves : NULL,
                    .applies = plugin->watches ? applies : NULL,
                    .veto = plugin->veto ? veto : NULL,
                    .veto_after = plugin->veto_after ? veto_after : NULL,
                    .bar_drops = plugin->bar_drops ? bar_drops : NULL,
                    .threatens = touches.does & THREATENS ? threatens_by_definition : NULL,
                    .why_not = plugin->why_not ? why_not : NULL,
                    .after_move = plugin->after_move ? after_move : NULL,
                    .decide = plugin->decide && !use->skips_decide ? decide : NULL,
                    .judge = plugin->judge ? judge : NULL,
                    .spell = plugin->spell ? spell : NULL,
                    .describe_play = is_mover ? NULL : describe_play});
    if (is_mover) {
        rules->plugin_of[use->type] = rule;
    }
    if (plugin->grant) {
        const type_set all = types_all();
        rule->lend = lend;
        make_granting_to(rules, rule, &all);
    }
    if (plugin->state_size > 0) {
        rules->traits.state_size = use->state_offset + plugin->state_size;
    }
}

/* Plugins and clauses come into force in the order in which `rules` lists them. */
static void install(gry_rules *rules) {
    for (size_t i = 0; i < rules->spec.plugin_count; i++) {
        install_clauses(rules, i);
        install_use(rules, &rules->spec.plugins[i]);
    }
    install_clauses(rules, rules->spec.plugin_count);
    install_memory(rules);
}

const mechanism rules_mechanism = {WORDS("rules", "counters"), NULL, true, read_rules, install};
