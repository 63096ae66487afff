/* Drawing a position as text. Every cell is as wide as the variant's widest piece. */
#include "drawing/text.h"

#include "base/sides.h"
#include "base/utf8.h"

#include <string.h>

typedef struct drawing {
    FILE *out;
    text_style style;
    const gry_position *position;
    const gry_rules *rules;
} drawing;

/* wcwidth would need a UTF-8 locale to be installed, and not merely named. */
static int character_width(uint32_t character) {
    static const struct {
        uint32_t first, last;
        int width;
    } ranges[] = {{0x300, 0x36F, 0},     {0x1100, 0x115F, 2},   {0x200B, 0x200F, 0},
                  {0x20D0, 0x20FF, 0},   {0x2614, 0x2615, 2},   {0x26AA, 0x26AB, 2},
                  {0x2B1B, 0x2B1C, 2},   {0x2E80, 0xA4CF, 2},   {0xAC00, 0xD7A3, 2},
                  {0xF900, 0xFAFF, 2},   {0xFE00, 0xFE0F, 0},   {0xFF01, 0xFF60, 2},
                  {0x1F300, 0x1F64F, 2}, {0x1F680, 0x1F6FF, 2}, {0x1F7E0, 0x1F7EB, 2},
                  {0x1F90C, 0x1F9FF, 2}, {0x1FA70, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges && ranges[i].first <= character; i++) {
        if (character <= ranges[i].last) {
            return ranges[i].width;
        }
    }
    return 1;
}

/* The columns that a glyph takes, or 0 if it is not safe to print. */
static int glyph_width(const char *glyph) {
    int width = 0;
    for (size_t left = strlen(glyph); left > 0;) {
        uint32_t character = 0;
        const size_t size = utf8_decode(glyph, left, &character);
        if (size == 0 || utf8_is_control(character)) {
            return 0;
        }
        width += character_width(character);
        glyph += size;
        left -= size;
    }
    return width;
}

/* Where one glyph serves both sides, Black's has a "v" before it, as shogi diagrams do. */
static canvas_cell picture_of(const drawing *view, gry_piece piece) {
    const gry_type type = gry_piece_type(piece);
    const gry_side side = gry_piece_side(piece);
    const char *glyph = view->style.unicode ? gry_type_glyph(view->rules, type, side) : NULL;
    canvas_cell shown = {.text = "", .width = 0};
    if (glyph && glyph_width(glyph) > 0 && strlen(glyph) + 1 < sizeof shown.text) {
        const char *whites = gry_type_glyph(view->rules, type, GRY_WHITE);
        const bool turned = side == GRY_BLACK && whites && strcmp(whites, glyph) == 0;
        shown.text[0] = 'v';
        memcpy(shown.text + turned, glyph, strlen(glyph) + 1);
        shown.width = glyph_width(shown.text);
        return shown;
    }
    const char *letter = gry_type_letter(view->rules, type);
    shown.width = (int)strnlen(letter, sizeof shown.text - 1);
    memcpy(shown.text, letter, (size_t)shown.width);
    for (char *c = shown.text; side == GRY_BLACK && *c; c++) {
        *c = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    }
    return shown;
}

static canvas_cell picture_on(const drawing *view, gry_square square) {
    const gry_piece piece = gry_position_at(view->position, square);
    if (piece == GRY_WALL) {
        return (canvas_cell){.text = "*", .width = 1};
    }
    return piece == GRY_EMPTY ? (canvas_cell){.text = ".", .width = 1, .colour = "2"}
                              : picture_of(view, piece);
}

static int widest_piece(const drawing *view) {
    int widest = 1;
    const gry_piece last = gry_piece_make(gry_rules_type_count(view->rules), GRY_BLACK);
    for (gry_piece piece = gry_piece_make(1, GRY_WHITE); piece <= last; piece++) {
        const int width = picture_of(view, piece).width;
        widest = width > widest ? width : widest;
    }
    return widest;
}

static void draw_hand(const drawing *view, gry_side side) {
    bool is_empty = true;
    fprintf(view->out, "%s's hand:", side_name(side));
    for (gry_type type = 1; type <= gry_rules_type_count(view->rules); type++) {
        const gry_piece piece = gry_piece_make(type, side);
        const int32_t count = gry_position_in_hand(view->position, piece);
        if (count > 0) {
            fprintf(view->out, " %s", picture_of(view, piece).text);
            is_empty = false;
        }
        if (count > 1) {
            fprintf(view->out, "%s%d", view->style.unicode ? "\u00D7" : "x", count);
        }
    }
    fputs(is_empty ? " empty\n" : "\n", view->out);
}

bool drawing_shows_hands(const gry_position *position) {
    const gry_rules *rules = gry_position_rules(position);
    bool shown = strchr(gry_rules_start(rules), '[') != NULL;
    for (gry_type type = 1; type <= gry_rules_type_count(rules); type++) {
        shown |= gry_position_in_hand(position, gry_piece_make(type, GRY_WHITE)) > 0 ||
                 gry_position_in_hand(position, gry_piece_make(type, GRY_BLACK)) > 0;
    }
    return shown && gry_rules_has_hands(rules);
}

void drawing_write_text(FILE *out, text_style style, const gry_position *position, gry_side from,
                        const gry_square *marks, size_t mark_count) {
    const gry_rules *rules = gry_position_rules(position);
    const drawing view = {.out = out, .style = style, .position = position, .rules = rules};
    canvas board = {.rules = rules, .viewer = from, .cell_width = widest_piece(&view)};
    const int32_t squares = gry_rules_files(rules) * gry_rules_ranks(rules);
    for (gry_square square = 0; square < squares; square++) {
        board.cells[square] = picture_on(&view, square);
    }
    for (size_t i = 0; i < mark_count; i++) {
        if (marks[i] >= 0 && marks[i] < squares) {
            board.cells[marks[i]].marked = true;
            board.cells[marks[i]].colour = "1;31";
        }
    }
    canvas_write(out, style, &board);
    if (drawing_shows_hands(position)) {
        draw_hand(&view, GRY_WHITE);
        draw_hand(&view, GRY_BLACK);
    }
}
