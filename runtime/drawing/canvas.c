#include "drawing/canvas.h"

#include "ruleset/rules.h"
#include "topology/layout.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_ITEMS = GRY_MAX_SQUARES + GRY_MAX_LABELS };

/* A cell or a label, which ends just before the column `end`. */
typedef struct canvas_item {
    long line, end;
    int field; /* the columns that it is set in */
    canvas_cell shown;
} canvas_item;

/* Columns and lines to a cell's width. Each line of hexagons falls on whole ones. */
static gry_point scale_of(const canvas *board) {
    const double pitch = sqrt(3) / 2;
    const int width = board->cell_width + 1;
    switch (gry_rules_shape(board->rules)) {
    case GRY_SHAPE_HEX_UPRIGHT:
        return (gry_point){(width + 2) / pitch, 2};
    case GRY_SHAPE_HEX_SIDEWAYS:
        return (gry_point){2 * width, 1 / pitch};
    case GRY_SHAPE_RING:
        return (gry_point){2 * width, 2};
    default:
        return (gry_point){width, 1};
    }
}

/* A ring is rounded about its middle, so that it stays symmetrical, and the others about a cell. */
static gry_point origin_of(const canvas *board) {
    if (gry_rules_shape(board->rules) == GRY_SHAPE_RING) {
        const gry_point extent = gry_rules_extent(board->rules);
        return (gry_point){extent.x / 2, extent.y / 2};
    }
    gry_cell cell = {0};
    for (gry_square square = 0; !gry_rules_cell(board->rules, square, board->viewer, &cell);) {
        square++;
    }
    return cell.centre;
}

static size_t gather_items(const canvas *board, canvas_item *items) {
    const gry_point scale = scale_of(board);
    const gry_point origin = origin_of(board);
    gry_point places[MOST_ITEMS];
    gry_point centres[GRY_MAX_SQUARES];
    size_t count = 0;
    layout_centres(&board->rules->spec.board, board->viewer, centres);
    FOR_EACH_SQUARE (square, &board->rules->spec.board.cells) {
        places[count] = centres[square];
        items[count++] = (canvas_item){.field = board->cell_width, .shown = board->cells[square]};
    }
    gry_label labels[GRY_MAX_LABELS];
    const size_t label_count =
        gry_rules_labels(board->rules, board->viewer, labels, GRY_MAX_LABELS);
    for (size_t i = 0; i < label_count; i++, count++) {
        canvas_cell shown = {0};
        shown.width = snprintf(shown.text, sizeof shown.text, "%s", labels[i].text);
        places[count] = labels[i].place;
        items[count] = (canvas_item){.field = shown.width, .shown = shown};
    }
    for (size_t i = 0; i < count; i++) {
        items[i].line = lround((places[i].y - origin.y) * scale.y);
        items[i].end = lround((places[i].x - origin.x) * scale.x);
    }
    return count;
}

static int in_reading_order(const void *one, const void *other) {
    const canvas_item *a = one;
    const canvas_item *b = other;
    return (int)(a->line != b->line ? a->line - b->line : a->end - b->end);
}

static void write_spaces(FILE *out, long count) {
    for (; count > 0; count--) {
        fputc(' ', out);
    }
}

/* Writes the gap before an item, with any brackets, and then the item. */
static void write_item(FILE *out, text_style style, const canvas_item *item, long gap,
                       bool after_mark) {
    const canvas_cell *shown = &item->shown;
    if (after_mark && shown->marked && gap <= 1) {
        fputc('|', out);
    } else {
        if (after_mark) {
            fputc(']', out);
        }
        write_spaces(out, gap - after_mark - shown->marked);
        if (shown->marked) {
            fputc('[', out);
        }
    }
    write_spaces(out, item->field - shown->width);
    if (style.colour && shown->colour) {
        fprintf(out, "\033[%sm%s\033[0m", shown->colour, shown->text);
    } else {
        fputs(shown->text, out);
    }
}

void canvas_write(FILE *out, text_style style, const canvas *board) {
    canvas_item items[MOST_ITEMS];
    const size_t count = gather_items(board, items);
    qsort(items, count, sizeof *items, in_reading_order);
    long left = LONG_MAX;
    for (const canvas_item *item = items; item < items + count; item++) {
        const int field = item->field + item->shown.marked;
        const long start = item->end - (field > board->margin ? field : board->margin);
        left = start < left ? start : left;
    }
    for (const canvas_item *item = items; item < items + count; item++) {
        const bool opens = item == items || item[-1].line != item->line;
        write_item(out, style, item, item->end - item->field - (opens ? left : item[-1].end),
                   !opens && item[-1].shown.marked);
        const long next_line = item + 1 < items + count ? item[1].line : item->line + 1;
        for (long line = item->line; line < next_line; line++) {
            fputs(line == item->line && item->shown.marked ? "]\n" : "\n", out);
        }
    }
}
