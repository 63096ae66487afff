/* Effects that leave the player a choice. Each outcome is a move of its own, which carries a square
 * and the piece that comes or goes there as its extra. */
#ifndef GRYPHON_GAME_CONDITIONS_CHOICES_H
#define GRYPHON_GAME_CONDITIONS_CHOICES_H

#include "game/moves/explanation.h"
#include "game/state/rule.h"

enum { MAX_CHOICES = 2048 };

typedef struct choice {
    uint8_t square, piece;
} choice;

typedef struct choice_list {
    const undo_record *record; /* of the move whose outcomes these are */
    bool optional;
    int32_t count;
    choice items[MAX_CHOICES];
} choice_list;

/* For an effect: the outcome that the move names, or the only one. False if there is none, or if
 * the outcomes are only being listed. */
bool choose(gry_position *position, const choice_list *open, choice *chosen);

/* Makes the move, to see what its effect leaves open. */
void choices_list(gry_position *position, gry_move move, choice_list *found);

/* Appends the move's outcomes, safe or not: the move itself if it leaves no choice. */
void choices_add(gry_position *position, gry_move_list *list, gry_move move);

/* Hooks of the game_rule. */
bool choices_extend(gry_position *position, gry_move wanted, gry_move_list *list, size_t first);

gry_code choices_explain(explanation *ex);

#endif
