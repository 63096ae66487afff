/* A variant as its rules file describes it, checked and with every name resolved. The loader
 * fills it from one arena; rules/README.md gives the meaning of each key. Types count from 1. */
#ifndef GRYPHON_RULESET_DESCRIPTION_H
#define GRYPHON_RULESET_DESCRIPTION_H

#include "piece/movement.h"
#include "topology/square_names.h"
#include "topology/topology.h"

enum { MAX_PLUGIN_USES = 32, MAX_ROYAL_GROUPS = 8, MAX_EXTINCTIONS = 16, MAX_GOALS = 4 };
enum { MAX_LETTER = 8, MAX_SAN_LETTERS = 4, MAX_IN_HAND = 255, UNLIMITED = -1 };

/* One use of a plugin: by a piece, or under `rules:`. */
typedef struct plugin_use {
    gry_plugin plugin;      /* a copy, zeroed past the size that the plugin declared */
    const char *name;       /* as the rules file names it */
    const char *path;       /* of its file */
    const char *parameters; /* in words, a line each; "" if there are none */
    source_place place;
    const void *config;
    void *library;        /* closed with the rules */
    gry_type type;        /* GRY_NO_TYPE under `rules:` */
    uint8_t state_offset; /* a multiple of 4; offset + state_size <= GRY_STATE_LIMIT */
    bool skips_decide;
} plugin_use;

/* When a move may promote; any one of those given is enough. */
enum {
    PROMOTE_ARRIVING = 1,  /* it ends in the zone */
    PROMOTE_ENTERING = 2,  /* it ends there, and began outside */
    PROMOTE_STARTING = 4,  /* it begins there */
    PROMOTE_CAPTURING = 8, /* it captures, and begins or ends there */
    PROMOTE_STRANDED = 16  /* it ends where the piece could never move again */
};

typedef struct promotion_rule {
    type_set to[2]; /* by side; empty if the piece does not promote */
    region zone;
    uint8_t when;
    bool optional;
    bool once; /* a piece that came by promotion does not promote so */
} promotion_rule;

enum { MAX_PROMOTIONS = 16 };

typedef struct drop_rule {
    region zone;
    int32_t per_file; /* no drop on a file that holds this many of the piece; or UNLIMITED */
    bool may_mate;
    bool unlimited; /* it is dropped without coming from the hand */
} drop_rule;

/* What becomes of a piece that captures. */
typedef enum captor_fate {
    CAPTOR_MOVES,
    CAPTOR_STAYS,
    CAPTOR_DIES,
    CAPTOR_PETRIFIES,
    CAPTOR_CHANGES_SIDE
} captor_fate;

typedef struct piece_description {
    const char *name;
    const char *description;     /* never NULL */
    char letter[MAX_LETTER + 1]; /* White's spelling, without brackets: "N", "+P", "Ln" */
    /* The letters that SAN reads for it, of which the first is written; "" is a pawn's. */
    char san[MAX_SAN_LETTERS][MAX_LETTER + 1];
    uint8_t san_count;    /* at least 1 */
    const char *glyph[2]; /* by side; NULL where there is none */
    const char *figure;   /* likewise */
    double value;
    gry_type base; /* for a letter such as "+P", the type whose letter is "P"; else GRY_NO_TYPE */
    bool royal;
    bool resets_clock;
    const move_rule *moves;
    size_t move_count;
    const plugin_use *plugin; /* gives further moves; one of the description's, or NULL */
    region confined;          /* it never lands, is dropped or gives check outside */
    type_set prey;            /* the types that it may capture, less the uncapturable ones */
    bool captures_own;        /* royals excepted */
    captor_fate captor;
    promotion_rule *promotions;
    size_t promotion_count;
    promotion_rule promotion; /* their union: optional if all are, and `once` if any is */
    int32_t limit;            /* none promotes to it while its side has this many; or UNLIMITED */
    drop_rule drop;
    region gate; /* where it may enter by gating */
    source_place place;
} piece_description;

/* Pieces that are royal only while their side has few of them. */
typedef struct royal_group {
    type_set types;
    int32_t at_most;
    bool duple; /* with more than that, it is still check when all of them are attacked */
} royal_group;

typedef struct check_rules {
    royal_group groups[MAX_ROYAL_GROUPS];
    size_t group_count;
    bool giving_forbidden;
    bool royal_optional; /* one side may be set up with none, as in a mating problem */
} check_rules;

/* Where a king may land on one wing. A file may be off a small board. */
typedef struct castling_wing {
    int16_t files[GRY_MAX_FILES]; /* the first is the one that O-O or O-O-O means by itself */
    int32_t count;
} castling_wing;

typedef struct castling_side {
    type_set kings, partners;
    int32_t rank;      /* counted from 0 at the side's own edge */
    int32_t king_file; /* which king, if there are several on the rank; or -1 */
    castling_wing wings[2];
} castling_side;

typedef struct castling_rules {
    bool enabled;
    bool flexible; /* some wing has several files */
    castling_side of[2];
    type_set kings, partners; /* of either side */
    bool shuffled;   /* Chess960: written as the king taking its partner, and by file in FEN */
    bool mirrored;   /* a king on the mirror of its usual file castles in mirror image */
    bool after_drop; /* pieces dropped on the king's file and in the corners gain the right */
} castling_rules;

typedef struct hand_rules {
    bool enabled;       /* FEN shows the hands */
    bool captures;      /* captured pieces go to the captor's hand */
    bool to_partner;    /* or rather to that of the captor's partner, on a linked board */
    bool keep_promoted; /* and are not demoted on the way */
    bool drops;
    bool forced; /* only drops are legal while the hand holds one of `forced_types` */
    type_set forced_types;
    bool may_check;
    bool either_face; /* a piece may be dropped as its "+" type */
    bool gating;      /* a piece in hand may enter where an unmoved back-rank piece stood */
    bool gating_forced;
} hand_rules;

typedef struct capture_rules {
    bool forced;
    bool explode;       /* the captor and the neighbouring pieces go with the victim */
    type_set sheltered; /* survive an explosion next to them */
    type_set immune;    /* survive even their own capture's explosion */
} capture_rules;

typedef enum wall_placing {
    WALLS_NONE,
    WALLS_ANYWHERE,
    WALLS_ARROW,  /* where the piece could move next */
    WALLS_ORIGIN, /* the square that it left */
    WALLS_EDGE    /* on the board's edge, or beside a wall */
} wall_placing;

typedef struct wall_rules {
    wall_placing placing;
    region zone;
    const char *name, *figure; /* NULL unless the file gives them */
    bool single;               /* one wall, which moves: the duck */
    bool instead;              /* a turn is a move or a wall, not both */
} wall_rules;

static inline const char *wall_name(const wall_rules *walls) {
    return walls->name ? walls->name : "wall";
}

/* One move of a turn. */
typedef struct turn_part {
    type_set pieces;
    int32_t range; /* how many squares it may go; or UNLIMITED */
    uint8_t kinds; /* MOVES_QUIET, MOVES_CAPTURES or both */
    bool moves_enemy;
    bool is_limited; /* in any of these ways */
    uint8_t unused;  /* leaves no padding, so that parts compare by their bytes */
} turn_part;

enum { MAX_TURN_PARTS = 8 };

typedef struct turn_rules {
    bool enabled; /* a turn may be other than any one move */
    turn_part parts[2][MAX_TURN_PARTS];
    int32_t part_count[2];
    bool moves_enemy; /* some part does */
    bool safe_at_end; /* royals need be safe only after the last part */
    bool captures_continue;
} turn_rules;

typedef enum passing_rule { PASS_NEVER, PASS_WHEN_STUCK, PASS_ALWAYS } passing_rule;

typedef struct extinction_rule {
    type_set types; /* counted together, on the board and in hand */
    int32_t at_most;
    int32_t opponent_at_least; /* of the same types */
    bool reply;                /* the side reduced gets one move to even the count, which draws */
    gry_fate fate;             /* for the side reduced */
    const char *termination;
} extinction_rule;

typedef struct goal_rule {
    type_set types[2];
    region zone;
    int32_t count;
    bool or_filled; /* one piece is enough when the rest of the zone is occupied */
    bool reply;     /* Black may draw by arriving on the next move */
    bool safe;      /* an attacked piece does not count until it survives a move */
    const char *termination;
} goal_rule;

typedef struct entering_rule {
    bool enabled;
    region zone;
    int32_t pieces, points[2]; /* that a declaration needs */
    int32_t impasse;           /* the points that each side needs for a draw; 0 for never */
    int16_t values[GRY_MAX_TYPES + 1];
} entering_rule;

typedef struct repetition_rule {
    int32_t claim, automatic; /* occurrences; 0 for never */
    gry_fate fate;            /* for the side that made the repeating move */
    bool fate_is_whites;      /* for White, whoever repeated */
    bool perpetual_check_loses;
} repetition_rule;

typedef struct ending_rules {
    gry_fate checkmate, stalemate; /* for the side that cannot move */
    bool stalemate_counts;  /* the stalemate fate goes to the side with fewer pieces; equal draws */
    bool stalemate_quarter; /* the loser by it still scores a quarter of a point */
    repetition_rule repetition;
    int32_t claim_moves, automatic_moves; /* full moves without progress; 0 for never */
    bool insufficient_material;
    int32_t checks; /* giving this many wins; 0 for never */
    extinction_rule extinctions[MAX_EXTINCTIONS];
    size_t extinction_count;
    goal_rule goals[MAX_GOALS];
    size_t goal_count;
    entering_rule entering;
    gry_result draws; /* what a drawn game counts as: GRY_DRAWN, or a win for one side */
} ending_rules;

typedef enum counter_scope { COUNTER_OF_GAME, COUNTER_OF_SIDE, COUNTER_OF_PIECE } counter_scope;

enum { MAX_COUNTERS = 16, PIECE_COUNTER_BITS = 4, LAST_MOVE_BYTES = 5 };

/* A small number that rules written in YAML keep. It starts at 0. */
typedef struct counter_description {
    const char *name;
    counter_scope scope;
    int32_t most;
    /* A piece's is a field of its marks, from this bit. Any other is this byte of the rules' state,
     * with Black's after White's. */
    uint8_t place;
} counter_description;

/* What rules written in YAML add to a description. */
typedef struct written_rules {
    struct clause *clauses; /* game/conditions/syntax.h */
    size_t clause_count;
    counter_description counters[MAX_COUNTERS];
    size_t counter_count;
    uint8_t state_start, state_end; /* their bytes, after the plugins' */
    bool remembers_move;            /* in the last LAST_MOVE_BYTES of those */
    bool revives_castling;          /* a partner that is reborn at home may castle */
    bool grants_swaps;
} written_rules;

typedef struct description {
    const char *name, *summary, *source; /* never NULL */
    const char *const *aliases;          /* ends with NULL */
    const char *const *files;            /* ends with NULL */
    const char *full_name;               /* with the choice of each option */
    const gry_option *options;
    size_t option_count;
    const char *choices_given; /* by the caller, as text */
    const char *text;          /* of the rules, if they came from no file */
    uint64_t own_values;       /* a hash of those files that are not shipped; 0 if all are */
    board_description board;
    /* What squares are called in all that is written out, and in the rules file. They differ only
     * where the first dialect has names of its own. */
    const square_names *names, *region_names;
    type_set transferred; /* they pass to the next layer after each move */
    const char *start;
    source_place start_place;
    piece_description *pieces; /* indexed by type; entry 0 is unused */
    int32_t type_count;
    bool stranding_forbidden; /* no piece may move or be dropped where it could never move again */
    check_rules check;
    castling_rules castling;
    hand_rules hands;
    capture_rules captures;
    wall_rules walls;
    passing_rule passing[2];
    turn_rules turns;
    ending_rules endings;
    plugin_use plugins[MAX_PLUGIN_USES]; /* the pieces' first, then `rules:` in order */
    size_t plugin_count;
    written_rules written;
    const struct notation_description *notation; /* ruleset/notation_description.h */
    const struct shuffle_description *shuffle;   /* likewise; NULL for a fixed start */
} description;

static inline bool castling_is_open_to(const description *spec, gry_side side) {
    const castling_side *own = &spec->castling.of[side];
    return !types_empty(&own->kings) && !types_empty(&own->partners) &&
           own->rank < spec->board.ranks;
}

static inline bool castling_lands_on(const castling_wing *wing, int32_t file) {
    bool lands = false;
    for (int32_t i = 0; i < wing->count; i++) {
        lands |= wing->files[i] == file;
    }
    return lands;
}

/* Whether the piece cannot take every enemy, or can take its own. */
static inline bool piece_is_picky(const description *spec, const piece_description *piece) {
    const type_set all = types_all();
    return piece->captures_own || !types_within(&all, &piece->prey, spec->type_count);
}

#endif
