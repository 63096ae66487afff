/* The image of a square is where a relation leads from it. These are the images that no table
 * holds. Squares outside `among` may be left out. */
#ifndef GRYPHON_GAME_CONDITIONS_IMAGES_H
#define GRYPHON_GAME_CONDITIONS_IMAGES_H

#include "game/conditions/picks.h"

/* For a relation that leads to one square at most: that, or GRY_NO_SQUARE. */
gry_square image_square(const rule_context *at, const term *relation, gry_square from);
/* For a relation of lines, colours or cells. */
square_set image_of_squares(const gry_position *position, const term *relation, gry_square from,
                            const square_set *among);
/* What a piece would see from there, or with `quietly` could move to. */
square_set image_of_piece(gry_position *position, gry_piece piece, gry_square from, bool quietly,
                          const square_set *among);

#endif
