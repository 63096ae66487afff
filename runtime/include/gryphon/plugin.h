/* The Gryphon plugin ABI, version 1.
 *
 * A plugin is a shared object that exports one descriptor, `gry_plugin_entry`, and links against
 * nothing:  cc -shared -fPIC -I runtime/include NAME.c -o NAME.so
 *
 * Compatibility. Fields are only ever appended to gry_plugin, gry_host, gry_view and gry_setup,
 * and the other structs never change size.
 * Ownership. Every pointer from the host is valid until the call returns. Strings that a plugin
 * returns must be static, or lie in its configuration.
 * Threads. Calls come from many threads at once, so a plugin keeps no writable globals. What it
 * must remember goes in its state, and its answers depend only on what the host shows it.
 * Failure. The host checks all that it is handed. A bad square, a bad piece or an endless list
 * abandons the call without returning to the plugin, so hold no resource across a host call.
 */
#ifndef GRYPHON_PLUGIN_H
#define GRYPHON_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRY_PLUGIN_ABI 1

/* ---- The vocabulary, shared with gryphon.h ---- */

typedef int32_t gry_square; /* rank * files + file, counted from a1 */
typedef int32_t gry_type;   /* a kind of piece: 1 up to the variant's number of types */
typedef int32_t gry_piece;  /* a type with a side, GRY_EMPTY or GRY_WALL */
typedef uint64_t gry_move;  /* an opaque value, meaningful in the position that listed it */

typedef enum gry_side { GRY_WHITE, GRY_BLACK } gry_side;

enum {
    GRY_NO_SQUARE = -1,
    GRY_NO_TYPE = 0,
    GRY_EMPTY = 0,
    GRY_WALL = 1,
    GRY_MAX_FILES = 16,
    GRY_MAX_RANKS = 16,
    GRY_MAX_SQUARES = 256,
    GRY_MAX_TYPES = 127,
    GRY_MAX_EFFECTS = 64, /* of one move, from all plugins together */
    GRY_MAX_STATE = 64,   /* bytes of state that cost least, and all that release 1 allows */
    GRY_STATE_LIMIT = 160 /* bytes of state, for all of a variant's plugins together */
};

static inline gry_side gry_opponent(gry_side side) { return (gry_side)(side ^ 1); }
static inline gry_piece gry_piece_make(gry_type type, gry_side side) {
    return type * 2 + (gry_piece)side;
}
/* GRY_NO_TYPE for an empty square or a wall. */
static inline gry_type gry_piece_type(gry_piece piece) { return piece >> 1; }
static inline gry_side gry_piece_side(gry_piece piece) { return (gry_side)(piece & 1); }
/* False for an empty square or a wall. */
static inline bool gry_piece_is_of(gry_piece piece, gry_side side) {
    return piece > GRY_WALL && gry_piece_side(piece) == side;
}

typedef enum gry_move_kind {
    GRY_MOVE_BOARD,    /* a piece goes from one square to another, or acts where it stands */
    GRY_MOVE_DROP,     /* `piece` is put on `to` */
    GRY_MOVE_CASTLING, /* the king goes from `from` to `to`; its partner stands on `via` */
    GRY_MOVE_PASS      /* no piece moves, though a wall may be placed */
} gry_move_kind;

enum {
    GRY_MOVE_EN_PASSANT = 1,
    GRY_MOVE_RIFLE = 2,        /* captures on `to` and stays on `from` */
    GRY_MOVE_IGNORES_CHECK = 4 /* added by a rule hook, and legal whatever attacks the royals */
};

/* A move taken apart. Squares that do not apply are GRY_NO_SQUARE; start from gry_parts_make. */
typedef struct gry_move_parts {
    gry_move_kind kind;
    uint32_t flags;
    gry_square from, to;
    gry_square via;     /* a middle square that tells this move from others to the same target */
    gry_type promotion; /* what the piece becomes, or GRY_NO_TYPE */
    gry_piece piece;    /* the piece that moves, or the dropped piece as it lands */
    gry_piece captured; /* the piece taken on `to`, else the first taken elsewhere, or GRY_EMPTY */
    gry_square captured_on;
    gry_piece extra_piece; /* a piece gated in, GRY_WALL for a wall placed, or GRY_EMPTY */
    gry_square extra_square;
    int32_t reserved[5];
} gry_move_parts;

static inline gry_move_parts gry_parts_make(gry_move_kind kind, gry_square from, gry_square to) {
    const gry_move_parts parts = {kind,          0,         from,          to,
                                  GRY_NO_SQUARE, 0,         GRY_EMPTY,     GRY_EMPTY,
                                  GRY_NO_SQUARE, GRY_EMPTY, GRY_NO_SQUARE, {0}};
    return parts;
}

typedef enum gry_result { GRY_ONGOING, GRY_WHITE_WINS, GRY_BLACK_WINS, GRY_DRAWN } gry_result;

static inline gry_result gry_win_for(gry_side side) {
    return side == GRY_WHITE ? GRY_WHITE_WINS : GRY_BLACK_WINS;
}

/* How firmly an outcome ends the game. */
typedef enum gry_finality {
    GRY_CLAIMABLE, /* a player may claim it, or play on: threefold repetition */
    GRY_AUTOMATIC, /* the rules end the game, though moves remain: a dead position */
    GRY_FINAL      /* no move is legal: mate, a king on the hill */
} gry_finality;

typedef struct gry_outcome {
    gry_result result;
    gry_finality finality;
    const char *termination; /* "checkmate", "repetition", ...; NULL while the game goes on */
} gry_outcome;

/* ---- What a plugin hands back ---- */

typedef enum gry_effect_kind {
    GRY_EFFECT_CAPTURE, /* takes the piece on `square`, into the hand where the variant has it so */
    GRY_EFFECT_PUT,     /* makes `square` hold the piece `value`, GRY_WALL or GRY_EMPTY */
    GRY_EFFECT_TO_HAND, /* adds the piece `value` to its side's hand */
    GRY_EFFECT_FROM_HAND,  /* takes it from there */
    GRY_EFFECT_MARK_MOVED, /* the piece on `square` loses its first-move and castling rights */
    GRY_EFFECT_MOVE_AGAIN, /* the side that moved keeps the turn */
    GRY_EFFECT_SET_CLOCK,  /* sets the halfmove clock to `value` */
    /* The piece on `square` may castle again, if it and its king stand as they did at the start. */
    GRY_EFFECT_GRANT_CASTLING,
    GRY_EFFECT_SWAP /* what stands on `square` changes places with what stands on the square `value`
                     */
} gry_effect_kind;

typedef struct gry_effect {
    gry_effect_kind kind;
    gry_square square;
    int32_t value;
} gry_effect;

/* ---- What the host shows a plugin ---- */

/* A step as `step`, `leap` and `ride` take it. On hexagons and layers its numbers are the host's
 * own, but steps may still be added, negated and multiplied. */
typedef struct gry_offset {
    int32_t files, ranks;
} gry_offset;

enum { GRY_MAX_OFFSETS = 48 };

typedef struct gry_host gry_host;

/* A read-only view of a position. Pass it back to the host; never copy it. */
typedef struct gry_view {
    const gry_host *host;
    const void *config; /* as `configure` left it */
    int32_t files, ranks;
    gry_type type;  /* the type that names this plugin; GRY_NO_TYPE under `rules:` */
    gry_side mover; /* the owner of the piece or move being asked about, else the side to move */
} gry_view;

/* The host notes which squares a piece looks at, and re-examines only the moves that change
 * those. So a piece that reads little is fast: `add`, `leap` and `ride` do their own looking. */
struct gry_host {
    uint32_t size;

    /* The board. `step` gives GRY_NO_SQUARE past an edge, and goes round a cylinder. */
    gry_piece (*at)(gry_view *view, gry_square square);
    gry_square (*step)(gry_view *view, gry_square from, int32_t files, int32_t ranks);
    bool (*is_hole)(gry_view *view, gry_square square); /* a wall that riders may cross */
    bool (*is_royal)(gry_view *view, gry_type type);
    bool (*has_moved)(gry_view *view, gry_square square);     /* needs GRY_TRAIT_TRACKS_MOVED */
    gry_piece (*at_start)(gry_view *view, gry_square square); /* in the variant's `start` */
    /* Writes the squares that hold `piece`, at most `capacity`, and returns how many there are. */
    int32_t (*find)(gry_view *view, gry_piece piece, gry_square *squares, int32_t capacity);
    int32_t (*count_side)(gry_view *view, gry_side side); /* pieces on the board */
    int32_t (*in_hand)(gry_view *view, gry_piece piece);

    /* The game. */
    gry_side (*turn)(gry_view *view);
    int32_t (*clock)(gry_view *view); /* the halfmove clock */
    int32_t (*move_number)(gry_view *view);
    int32_t (*passes)(gry_view *view); /* how many of the latest moves were passes */
    bool (*may_castle)(gry_view *view, gry_side side, bool kingside); /* the right, not the move */
    uint64_t (*hash)(gry_view *view);
    const void *(*state)(gry_view *view); /* `state_size` bytes, aligned for 32-bit fields */

    /* Attacks. A piece attacks a square if it could capture an enemy there, pinned or not.
     * `attacks_as` supposes that `piece` stood on `from`, and heeds no veto. Here and in `move_as`,
     * a piece whose plugin is already being asked has no moves. */
    bool (*attacks_as)(gry_view *view, gry_square from, gry_piece piece, gry_square target);
    bool (*attacked)(gry_view *view, gry_square target, gry_side by);
    bool (*in_check)(gry_view *view, gry_side side);
    /* From `moves` or `attacks`: an enemy is there, of a type that this piece may capture. */
    bool (*may_take)(gry_view *view, gry_square square);

    /* Giving moves, from `moves` or `grant`. Each skips a target that is a wall, a friend or
     * otherwise not to be taken. The host adds promotions and sees to the safety of royals. */
    void (*add)(gry_view *view, gry_square to);
    void (*leap)(gry_view *view, int32_t files, int32_t ranks);
    void (*ride)(gry_view *view, int32_t files, int32_t ranks);
    void (*move_as)(gry_view *view, gry_type type); /* the moves that `type` would have here */
    /* From `moves` or `add_moves`: a move with a middle square, a promotion or effects. The host
     * reads kind, flags, from, to, via and promotion, and `piece` for a drop, which takes nothing
     * from the hand unless an effect does. `add_moves` may also give a castling, with no effects:
     * the partner lands beside the king, on the side away from where it stood. The plugin answers
     * for the right, and the host leaves it out unless the way is empty and the king meets no
     * attack. */
    void (*add_move)(gry_view *view, const gry_move_parts *move, const gry_effect *effects,
                     int32_t effect_count);

    /* Changing things, from `after_move`, `begin` and `read_state`. */
    void (*apply)(gry_view *view, gry_effect effect);
    void *(*edit_state)(gry_view *view);
    /* From `after_move`: writes what the move captured, at most `capacity`, and returns how many.
     */
    int32_t (*victims)(gry_view *view, gry_square *squares, gry_piece *pieces, int32_t capacity);

    /* Looking ahead, from rule hooks. `try_move` makes the move that `veto` or `veto_after` would
     * describe so, legal or not; `try_pass` gives the other side the turn; `take_back` undoes the
     * latest of these, and the host undoes any that remain. They nest up to 8 deep. While the host
     * answers `has_move` or `list_moves`, it does not ask this plugin's `veto_after`. */
    void (*try_move)(gry_view *view, const gry_move_parts *move);
    void (*try_pass)(gry_view *view);
    void (*take_back)(gry_view *view);
    bool (*has_move)(gry_view *view);
    /* Writes the legal moves, at most `capacity`, and returns how many there are. */
    int32_t (*list_moves)(gry_view *view, gry_move_parts *moves, int32_t capacity);

    /* Looking back, from `judge`: shows the position before the latest move not yet rewound, and
     * describes that move. False at the start of the game. The host winds forward again. */
    bool (*rewind)(gry_view *view, gry_move_parts *move);

    /* A counter of the piece on `square`, by the number that `configure` was given for it. It is
     * set from `after_move`, where that counts as changing the square, and is cut to its range. */
    int32_t (*counter)(gry_view *view, int32_t which, gry_square square);
    void (*set_counter)(gry_view *view, int32_t which, gry_square square, int32_t value);
};

/* The plugin's parameters in YAML, and the variant around it. A parameter that `configure` never
 * asks for is reported as an unknown key, and a bad value is reported at its line. A getter
 * returns its fallback, false or an empty set when the key is absent or bad. */
typedef struct gry_setup gry_setup;
struct gry_setup {
    uint32_t size;
    int32_t files, ranks;
    int32_t type_count;
    gry_type type; /* as in gry_view */
    bool (*has)(gry_setup *setup, const char *key);
    int32_t (*number)(gry_setup *setup, const char *key, int32_t min, int32_t max,
                      int32_t fallback);
    bool (*flag)(gry_setup *setup, const char *key, bool fallback);
    /* The index of the value in `choices`, which ends with NULL. */
    int32_t (*choice)(gry_setup *setup, const char *key, const char *const *choices,
                      int32_t fallback);
    const char *(*text)(gry_setup *setup, const char *key, const char *fallback);
    /* One piece name, a list of them, or `all`; sets members[type]. False if absent. */
    bool (*types)(gry_setup *setup, const char *key, bool members[GRY_MAX_TYPES + 1]);
    /* A map from piece names to whole numbers; sets values[type] for those named. */
    bool (*numbers)(gry_setup *setup, const char *key, int32_t values[GRY_MAX_TYPES + 1]);
    bool (*region)(gry_setup *setup, const char *key, gry_side side, bool members[GRY_MAX_SQUARES]);
    gry_type (*find_type)(gry_setup *setup, const char *name); /* GRY_NO_TYPE if there is none */
    const char *(*type_name)(gry_setup *setup, gry_type type);
    const char *(*type_letter)(gry_setup *setup, gry_type type);
    const char *(*type_plugin)(gry_setup *setup, gry_type type); /* its name, or "" for none */
    /* Refuses to load, at the line of `key`, or of the plugin's name if that is NULL or absent. */
    void (*fail)(gry_setup *setup, const char *key, const char *message);

    /* For GRY_TRAIT_ANY_BOARD. `offsets` writes the steps of a rules file's `step: [a, b]` on this
     * board, and returns how many there are. The second half are the opposites of the first, and on
     * one layer they go clockwise from straight ahead. */
    int32_t (*offsets)(gry_setup *setup, int32_t a, int32_t b, gry_offset steps[GRY_MAX_OFFSETS]);
    /* From 0 to `colours` - 1, as bishops keep to them; -1 for a square that is no cell. */
    int32_t (*colour)(gry_setup *setup, gry_square square);
    int32_t colours;
    bool rectangle; /* a whole rectangle of squares, or a cylinder, on which any plugin loads */

    /* Gives every piece a counter from 0 to `most`, which goes with it and is kept in FEN under a
     * name of small letters; or finds the one that has that name. Returns its number. A piece has
     * four bits for all its counters. */
    int32_t (*piece_counter)(gry_setup *setup, const char *name, int32_t most);

    /* For speed: says that with these parameters `decide` ends no game, so it is not asked. */
    void (*skip_decide)(gry_setup *setup);
};

/* ---- The descriptor ---- */

enum {
    /* A capture that `veto` refuses is no threat either, so it gives no check. */
    GRY_TRAIT_VETO_DISARMS = 1,
    /* Promises that spare the host from trying every move: `after_move` changes squares only
     * after a capture, or never. */
    GRY_TRAIT_CHANGES_ON_CAPTURE = 2,
    GRY_TRAIT_CHANGES_NO_SQUARE = 4,
    /* The host tracks which pieces have moved, of every type. */
    GRY_TRAIT_TRACKS_MOVED = 8,
    /* The state's text goes in FEN's en passant field (SFEN's third), not in a field of its own. */
    GRY_TRAIT_STATE_IN_PASSANT_FIELD = 16,
    /* The state is left out of the hash, so positions repeat whatever it holds. */
    GRY_TRAIT_STATE_NOT_HASHED = 32,
    /* `add_moves` and `after_move` never add, take or replace a royal, nor ignore a check. The host
     * leaves out any move or effect that would. */
    GRY_TRAIT_SPARES_ROYALS = 64,
    /* A promise that no hook puts a piece on the board or in a hand, or changes one's type. */
    GRY_TRAIT_ADDS_NO_PIECE = 128,
    /* A move that would remove a royal by `add_moves` or `after_move` gives check. Without this the
     * royal is taken, and its side loses. Every move is then tried, which is slow. */
    GRY_TRAIT_GIVES_CHECK = 256,
    /* Taking a royal in that way is meant, so `gryphon check` does not report it. */
    GRY_TRAIT_TAKES_ROYALS = 512,
    /* It finds its way only by the steps that `offsets` gives, and does no sums with squares.
     * Without this it is refused on a board that is not a `rectangle`. */
    GRY_TRAIT_ANY_BOARD = 1024,
    /* Promises that spare the referee from asking after every move: `judge` may offer a claim or
     * change a result, but ends no game itself; or it ends one only for the material that is left.
     */
    GRY_TRAIT_JUDGE_ENDS_NO_GAME = 2048,
    GRY_TRAIT_JUDGES_MATERIAL = 4096
};

enum { GRY_REPLACES_MOVES = 1, GRY_REPLACES_CAPTURES = 2 };

/* Every function is optional. A piece's plugin may have `moves`, rule hooks or both. */
typedef struct gry_plugin {
    uint32_t abi;  /* GRY_PLUGIN_ABI */
    uint32_t size; /* sizeof(gry_plugin) */
    const char *name;
    const char *description; /* one line, in a player's words */
    uint32_t traits;
    uint32_t config_size; /* zeroed bytes for `configure` to fill, once for each use in a variant */
    uint32_t state_size;  /* bytes that the host zeroes, copies, undoes, hashes and writes to FEN */
    void (*configure)(gry_setup *setup, void *config);

    /* The piece on `from`, which belongs to view->mover, whether or not it is that side's turn. */
    void (*moves)(gry_view *view, gry_square from);
    /* For speed: whether `moves` would capture the enemy on `target`. */
    bool (*attacks)(gry_view *view, gry_square from, gry_square target);

    /* Asked once in a position: false spares its moves from both vetoes. */
    bool (*watches)(gry_view *view);
    /* Why the move is forbidden, in a player's words, or NULL. `veto` sees the position before
     * the move, and `veto_after` the one after it. */
    const char *(*veto)(gry_view *view, const gry_move_parts *move);
    const char *(*veto_after)(gry_view *view, const gry_move_parts *move);
    /* Quicker than a veto of each drop: sets barred[square] where `piece` may not be dropped, and
     * returns why not. */
    const char *(*bar_drops)(gry_view *view, gry_piece piece, bool barred[GRY_MAX_SQUARES]);
    /* Further moves for the side to move, given with `add_move`. */
    void (*add_moves)(gry_view *view);
    /* The move is on the board and the turn has passed: add effects and update the state. */
    void (*after_move)(gry_view *view, const gry_move_parts *move);
    /* Ends the game from the position alone, by setting result and termination. No move is legal
     * afterwards. It is asked before every list of moves, and may not ask for one. */
    void (*decide)(gry_view *view, gry_outcome *outcome);
    /* May change the outcome that the host reached, even GRY_ONGOING. It leaves the moves be. */
    void (*judge)(gry_view *view, gry_outcome *outcome);

    /* Sets the state of a position whose FEN gives none. */
    void (*begin)(gry_view *view);
    /* The state as one word of printable ASCII, empty if it need not be written; hexadecimal where
     * these are absent. `read_state` returns false for text that is not its own. */
    void (*write_state)(gry_view *view, char *text, size_t capacity);
    bool (*read_state)(gry_view *view, const char *text);

    /* Why `add_moves` did not give a move on the board that was asked for, in a player's words; or
     * NULL to leave the usual reason. It changes nothing that is legal, and costs no speed. */
    const char *(*why_not)(gry_view *view, const gry_move_parts *move);

    /* Writes the move's own name, to stand for it in SAN, or leaves `text` empty. Gryphon reads
     * that name as well as the usual ones. It begins with a letter, and has letters, digits and
     * -=@*:/~ */
    void (*spell)(gry_view *view, const gry_move_parts *move, char *text, size_t capacity);
    /* Gives any piece further moves, just as `moves` does, so that they check and promote. Returns
     * which of the piece's own they replace: 0, or GRY_REPLACES_ values. It implies
     * GRY_TRAIT_VETO_DISARMS. */
    uint32_t (*grant)(gry_view *view, gry_square from);

    /* Its parameters in a player's words, for `describe`; the list ends with NULL. Each is
     * "NAME: SENTENCE", with {} for the value, or "NAME=VALUE: SENTENCE" for one value. */
    const char *const *phrases;
} gry_plugin;

#ifdef __cplusplus
#define GRY_PLUGIN_LINKAGE extern "C"
#else
#define GRY_PLUGIN_LINKAGE
#endif

/* Defines the descriptor: GRY_PLUGIN(.name = "rose", .moves = moves); */
#define GRY_PLUGIN(...)                                                                            \
    GRY_PLUGIN_LINKAGE __attribute__((visibility("default")))                                      \
    const gry_plugin gry_plugin_entry = {                                                          \
        .abi = GRY_PLUGIN_ABI, .size = sizeof(gry_plugin), __VA_ARGS__}

#ifdef __cplusplus
}
#endif
#endif
