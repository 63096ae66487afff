/* The generator, as the rest of the game layer calls it. generator/engine.c is compiled once for
 * each width of bitboard and kind of processor, and the rules hold the one that suits them.
 *
 * It gives the moves that are safe for the royals, and legal/ applies the other rules to those.
 * Failures are recorded in the position. */
#ifndef GRYPHON_GAME_STATE_ENGINE_H
#define GRYPHON_GAME_STATE_ENGINE_H

#include "game/state/invariants.h"

/* Among the kinds of a request: moves that leave a royal attacked are wanted too. */
enum { MOVES_UNSAFE = MOVES_ALL + 1 };

/* Board moves are limited by both sets, and drops by `to`. Only every_move asks for passes. */
typedef struct move_request {
    square_set from, to;
    uint32_t kinds;
    /* For speed: moves with another move_extra, and drops of another type, need not be listed. */
    gry_move extra;   /* or 0 */
    gry_type dropped; /* or GRY_NO_TYPE */
} move_request;

#define EVERY_SQUARE                                                                               \
    {                                                                                              \
        { UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX }                                         \
    }
#define EVERY_MOVE                                                                                 \
    { EVERY_SQUARE, EVERY_SQUARE, .kinds = MOVES_ALL }
extern const move_request every_move;

/* Gives the square of one piece of `by` that attacks the piece on `target`, or GRY_NO_SQUARE. */
typedef gry_square (*attack_finder)(gry_position *position, gry_square target, gry_side by);

struct rule_context;
struct written_move;
struct term;

typedef struct engine {
    uint64_t (*count)(gry_position *position, const move_request *request);
    /* Appends to the list. */
    void (*list)(gry_position *position, const move_request *request, gry_move_list *list);
    /* For a variant that `finds_by_tables`, where no rule applies: fills the workspace's `found`
     * with the moves of `piece` from `among` to `to`, if they are plain moves and it has room; else
     * false.
     */
    bool (*find)(gry_position *position, gry_piece piece, gry_square to, const square_set *among);
    /* For a variant that `finds_quickly`: true if a look at the leaps shows a legal move. */
    bool (*has_easy_move)(const gry_position *position);
    /* And whether the side to move may castle so. */
    bool (*may_castle)(gry_position *position, int32_t wing);
    void (*make)(gry_position *position, gry_move move, undo_record *record);
    void (*unmake)(gry_position *position, const undo_record *record);
    /* Makes a legal move, and notes whether it gives check where that takes little. */
    void (*play)(gry_position *position, gry_move move, undo_record *record);
    /* For a variant that `finds_quickly`, `captures_simply` and is not adjudicated:
     * written_moves_play, for as long as the tables are enough. */
    size_t (*play_san_moves)(gry_game *game, const struct written_move *written, size_t count,
                             gry_move *moves);
    /* The same for one that `finds_by_tables` and `checks_simply`. */
    size_t (*play_tabled_moves)(gry_game *game, const struct written_move *written, size_t count,
                                gry_move *moves);
    /* Takes out those of the moves from `first` on that tables show to give check. True if that
     * settles every one of them. */
    bool (*strike_checks)(const gry_position *position, gry_move_list *list, size_t first);
    /* Moves to the front those that tables show to give none, and returns where the rest begin. */
    size_t (*sort_checks_last)(const gry_position *position, gry_move_list *list, size_t first);
    /* Whether each of the traits' bounds holds. */
    bool (*bounds_hold)(const gry_position *position);
    attack_finder attacker;
    /* royals_threatened and royals_survive with that, for a variant that has royals. */
    bool (*in_check)(gry_position *position, gry_side side);
    bool (*is_safe)(gry_position *position, gry_move move);
    /* Whether those moves of the piece on `from` that are not collected take on `target`. */
    bool (*table_attacks)(const gry_position *position, gry_square from, gry_square target);
    /* Where a piece that only leaps and slides could land from a square, if that were empty and if
     * it held prey. */
    void (*landings)(const gry_position *position, const mover *piece, gry_square from,
                     square_set *moves, square_set *takes);
    /* Where the piece on `from` could move without capturing, safe or not. */
    square_set (*quiet_targets)(gry_position *position, gry_square from);
    /* For a compiled clause: those of `among` that a pick holds, and whether a test does. */
    void (*select)(struct rule_context *at, const struct term *pick, const square_set *among,
                   square_set *found);
    bool (*holds)(struct rule_context *at, const struct term *test);
} engine;

static inline void position_make(gry_position *position, gry_move move, undo_record *record) {
    position->rules->engine->make(position, move, record);
    ASSERT_SOUND(position);
}

static inline void position_unmake(gry_position *position, const undo_record *record) {
    position->rules->engine->unmake(position, record);
    ASSERT_SOUND(position);
}

#endif
