/* What follows from a variant's rules taken together. game/rulebook/ derives it at load. */
#ifndef GRYPHON_RULESET_TRAITS_H
#define GRYPHON_RULESET_TRAITS_H

#include "ruleset/footprint.h"

/* A download is better small, so WebAssembly does without the fast paths that take most code. */
#ifdef __wasm__
enum { FAVOURS_SPEED = false };
#else
enum { FAVOURS_SPEED = true };
#endif

/* A bit for each rule in force. */
typedef uint64_t rule_set;

/* Which moves the generator must make in order to know that they are safe. */
typedef enum caution { TRY_NO_MOVE, TRY_CAPTURES, TRY_EVERY_MOVE } caution;

/* What a type can do towards a mate, as proved from the tables. */
typedef enum force { FORCE_MATING, FORCE_ROYAL, FORCE_COLOUR_SWITCHING, FORCE_COLOURBOUND } force;

/* How little material is proved to be dead. */
typedef enum dead_material { DEAD_NEVER, DEAD_LONE_ROYALS, DEAD_BY_FORCES } dead_material;

/* Holds while from `least` to `most` of the piece stand on these squares. */
typedef struct count_bound {
    square_set where;
    gry_piece piece;
    int32_t least, most;
} count_bound;

enum { MAX_BOUNDS = 24 };

typedef struct game_traits {
    bool makes_simply;    /* a quiet move changes two squares and nothing else */
    bool captures_simply; /* and so does a capture */
    bool shifts_simply; /* any plain move does, until the rules that come after it have their say */
    bool filtered;      /* moves that are safe may yet be forbidden, or multiplied */
    bool has_irregulars;   /* some piece does more than leap and slide onto any enemy */
    bool checks_simply;    /* one royal type, which only the next move of a piece can threaten */
    bool supposes;         /* and the board alone shows whether a plain move is safe */
    bool tables_suffice;   /* one royal type, and the tables show every threat to it */
    bool masks_suffice;    /* one royal type, whose safety check and pin masks settle */
    bool has_plain_pieces; /* none is irregular, and the one royal type never promotes */
    bool is_regular;       /* that and masks_suffice hold, and no rule has to be asked */
    bool finds_quickly;    /* masks suffice, and nothing filters moves or ends a game early */
    bool finds_by_tables;  /* tables hold all board moves, and only rules that say so touch those */
    bool only_converts; /* the one effect is a `convert` of more than the mover, with no choice */
    bool generator_chooses; /* it gives the outcomes of an effect that leaves a choice */
    bool has_marks;         /* some piece is marked as promoted or unmoved */
    bool has_rare_moves; /* drops, or castlings to further files: one test spares the rest both */
    bool has_royals, may_lose_royal;
    gry_type sole_royal; /* the only type that is ever royal, if it always is */
    caution caution;
    int32_t idle_plies, idle_repetitions; /* the least that a rule against idling looks at */
    uint32_t state_size;                  /* of the plugins together */
    rule_set disarming;                   /* the tables may show a threat that these take away */
    rule_set changing;                    /* these may change squares after a move */
    rule_set folded;                      /* the tables leave out the moves that these forbid */
    rule_set generator_vetoes; /* those, and the others that the generator applies by itself */
    rule_set board_vetoes;     /* those of them that keep to the board */
    rule_set captor_vetoes;    /* those of them that forbid all of a piece's captures, or none */
    bool disarms_checks;       /* some of those that are `disarming` may take away a check */
    rule_set granting;         /* these give pieces their moves */
    type_set granted;          /* the types whose moves a rule gives */
    bool grants_by_tables; /* each of them is a clause that lends only where its condition holds */
    bool counts_on_pieces;
    rule_set unthreatening; /* the rules whose effects play no part in a threat */
    footprint all;          /* of every rule together */
    type_set always_royal, ever_royal;
    type_set marked_promoted; /* the types that remember that they came by promotion */
    type_set first_movers;    /* those whose own moves, or a plugin, ask if they have moved */
    type_set tracks_moved;    /* those, and any that a mechanism marks */
    type_set unlimited_drops;
    const char *royal_loss; /* the termination when a side's last royal goes */

    /* Learnt from the start position. */
    int32_t start_count[PIECE_LIMIT]; /* on the board and in hand */
    bool needs_royal[2];
    uint32_t extinctions_of[2]; /* a bit for each extinction rule that applies to the side */
    dead_material dead;
    uint8_t forces[GRY_MAX_TYPES + 1];
    uint8_t mating_types[GRY_MAX_TYPES + 1]; /* those of FORCE_MATING, ending with GRY_NO_TYPE */
    rule_set end_by_pass;                    /* these end a game only just after a pass */
    rule_set bounded; /* while all the bounds hold, none of these has ended the game */
    int32_t bound_count;
    count_bound bounds[MAX_BOUNDS];
} game_traits;

#endif
