#include "records/pgn/pgn.h"

#include "game/validity/reachable.h"
#include "game/validity/setup.h"
#include "notation/fen/fen.h"
#include "records/diagram.h"

/* Only `\"` and `\\` are escapes, so that a path from Windows keeps its backslashes. */
const char *pgn_unescape(arena *memory, slice text) {
    char *out = arena_text(memory, text.text, text.length);
    size_t length = out != NULL ? strcspn(out, "\\\r\n") : 0;
    for (size_t i = length; out != NULL && i < text.length; i++) {
        const char *at = text.text + i;
        i += at[0] == '\\' && i + 1 < text.length && (at[1] == '"' || at[1] == '\\');
        i += at[0] == '\r' && at[1] == '\n';
        out[length++] = is_line_end(*at) || *at == '\0' ? ' ' : text.text[i];
    }
    if (out != NULL) {
        out[length] = '\0';
    }
    return out;
}

static record_span place_in_fen(slice fen, const gry_error *error) {
    const size_t column = error->column > 0 && error->column <= fen.length ? error->column : 1;
    return span_at(fen.text + column - 1);
}

/* A game may start from any position that can be played. One that stands alone is the thing to be
 * judged, so it must also be one that play could come to. */
gry_code pgn_read_fen(const parsed_game *game, slice fen, gry_position *position,
                      diagnostics *found, gry_error *error) {
    gry_code code = fen_read(position, fen.text, fen.length, error);
    /* Board editors leave KQkq standing when a rook is taken off, and the game is played anyway. A
     * fault with no column is of another kind: the pieces are there, as in a shuffled start. */
    if (code == GRY_BAD_POSITION && game->item_count > 0 && error->column > 0 &&
        fen_read_without_stale_rights(position, fen.text, fen.length)) {
        diagnostics_warn(found, code, place_in_fen(fen, error), "%s, and is ignored",
                         error->message);
        code = GRY_OK;
    }
    const bool alone = game->format_id == GRY_FORMAT_FEN && game->item_count == 0;
    if (code == GRY_OK) {
        code = alone ? position_check_placement(position, error)
                     : start_check_placement(position, fen.text, found, error);
    }
    code = code == GRY_OK && alone ? position_check_reachable(position, error) : code;
    if (code != GRY_OK) {
        diagnostics_fail(found, GRY_BAD_POSITION, place_in_fen(fen, error), "%s", error->message);
    }
    return code;
}

static gry_code read_start(const parsed_game *game, gry_position *position, diagnostics *found,
                           gry_error *error) {
    return pgn_read_fen(game, game->known[TAG_START], position, found, error);
}

gry_code pgn_read_move(gry_game *line, slice text, size_t dialect, move_reading *reading,
                       gry_error *error) {
    return move_read(gry_game_position(line), text.text, text.length, dialect, reading, error);
}

const record_format pgn_format = {.ids = 1U << GRY_FORMAT_PGN | 1U << GRY_FORMAT_MOVES |
                                         1U << GRY_FORMAT_FEN,
                                  .split = pgn_split,
                                  .split_rest = pgn_split_rest,
                                  .parse = pgn_parse,
                                  .unescape = pgn_unescape,
                                  .read_start = read_start,
                                  .read_move = pgn_read_move,
                                  .has_san = true,
                                  .write = pgn_write};
