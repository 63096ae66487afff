#include "topology/layout.h"

#include "base/names.h"

#include <math.h>
#include <stdio.h>

static const double TURN = 6.283185307179586;
enum { HEXAGON_CORNERS = 6, ARC_POINTS = GRY_MAX_CORNERS / 2 };
/* Layers stand side by side in rows of about this width, with room between them for labels. */
enum { ROW_WIDTH = 22, LAYER_GAP = 2 };

/* One layer's picture, and how the layers are set out. */
typedef struct sheet {
    const board_description *board;
    gry_side viewer;
    gry_point corner, size; /* of the box round a layer, before it is moved to its place */
    gry_point stride;
    int32_t columns;
} sheet;

/* The innermost cells are as wide as they are deep. */
static double ring_radius(const board_description *board, double row) {
    return fmax(board->files / TURN, 1) + (board->ranks - 1 - row);
}

/* The point at a place in storage, which may be off the board or between cells. */
static gry_point point_at(const board_description *board, double file, double row) {
    if (board->ring) {
        const double angle = TURN * (file + 0.5) / board->files;
        return (gry_point){-cos(angle) * ring_radius(board, row),
                           sin(angle) * ring_radius(board, row)};
    }
    const step across = {1, 0, 0};
    const step along = {0, 1, 0};
    return (gry_point){
        file * step_right(board->grid, across) + row * step_right(board->grid, along),
        -file * step_forward(board->grid, across) - row * step_forward(board->grid, along)};
}

/* Writes the corners as files and rows from the centre, and returns how many there are. */
static int32_t corner_offsets(const board_description *board, gry_point offsets[GRY_MAX_CORNERS]) {
    static const gry_point THIRDS[HEXAGON_CORNERS] = {{1, 2},   {2, 1},   {1, -1},
                                                      {-1, -2}, {-2, -1}, {-1, 1}};
    if (board->grid.cells != TILING_SQUARES) {
        for (int32_t i = 0; i < HEXAGON_CORNERS; i++) {
            offsets[i] = (gry_point){THIRDS[i].x / 3, THIRDS[i].y / 3};
        }
        return HEXAGON_CORNERS;
    }
    const int32_t per_side = board->ring ? ARC_POINTS : 2;
    for (int32_t i = 0; i < per_side; i++) {
        const double across = (double)i / (per_side - 1) - 0.5;
        offsets[i] = (gry_point){across, 0.5};
        offsets[per_side + i] = (gry_point){-across, -0.5};
    }
    return 2 * per_side;
}

static void measure_layer(sheet *page) {
    const board_description *board = page->board;
    if (board->grid.cells == TILING_SQUARES) {
        const double radius = ring_radius(board, -0.5);
        page->size = board->ring ? (gry_point){2 * radius, 2 * radius}
                                 : (gry_point){board->files, board->ranks};
        page->corner =
            board->ring ? (gry_point){-radius, -radius} : (gry_point){-0.5, 0.5 - board->ranks};
        return;
    }
    gry_point offsets[GRY_MAX_CORNERS];
    const int32_t corners = corner_offsets(board, offsets);
    gry_point least = {HUGE_VAL, HUGE_VAL};
    gry_point most = {-HUGE_VAL, -HUGE_VAL};
    FOR_EACH_SQUARE (square, &board->cells) {
        const int32_t row = square / board->files % board->ranks;
        for (int32_t i = 0; i < corners; i++) {
            const gry_point at =
                point_at(board, square % board->files + offsets[i].x, row + offsets[i].y);
            least = (gry_point){fmin(least.x, at.x), fmin(least.y, at.y)};
            most = (gry_point){fmax(most.x, at.x), fmax(most.y, at.y)};
        }
    }
    page->corner = least;
    page->size = (gry_point){most.x - least.x, most.y - least.y};
}

static sheet sheet_for(const board_description *board, gry_side viewer) {
    sheet page = {.board = board, .viewer = viewer};
    measure_layer(&page);
    /* Whole lines of cells apart, so that a terminal shows every layer alike. */
    const gry_point pitch = {step_right(board->grid, (step){1, 0, 0}),
                             step_forward(board->grid, (step){0, 1, 0})};
    const double gap = LAYER_GAP + board->ring;
    page.stride = (gry_point){ceil((page.size.x + gap) / pitch.x) * pitch.x,
                              ceil((page.size.y + gap + 1) / pitch.y) * pitch.y};
    page.columns = (int32_t)fmin(board->layers, fmax(2, ROW_WIDTH / page.stride.x));
    return page;
}

/* From a point within a layer's box, as the viewer sees it. */
static gry_point on_layer(const sheet *page, int32_t layer, gry_point within) {
    const int32_t row = layer / page->columns;
    return (gry_point){within.x + page->stride.x * (layer % page->columns),
                       within.y + page->stride.y * row};
}

static gry_point place_of(const sheet *page, double file, double row, int32_t layer) {
    const gry_point at = point_at(page->board, file, row);
    const gry_point within = {at.x - page->corner.x, at.y - page->corner.y};
    return on_layer(page, layer,
                    page->viewer == GRY_WHITE
                        ? within
                        : (gry_point){page->size.x - within.x, page->size.y - within.y});
}

gry_point layout_extent(const board_description *board) {
    const sheet page = sheet_for(board, GRY_WHITE);
    return (gry_point){on_layer(&page, page.columns - 1, page.size).x,
                       on_layer(&page, board->layers - 1, page.size).y};
}

void layout_centres(const board_description *board, gry_side viewer,
                    gry_point centres[GRY_MAX_SQUARES]) {
    const sheet page = sheet_for(board, viewer);
    FOR_EACH_SQUARE (square, &board->cells) {
        const coordinates place = board_coordinates(board, square);
        centres[square] =
            place_of(&page, place.file, square / board->files % board->ranks, place.layer);
    }
}

gry_cell layout_cell(const board_description *board, gry_square square, gry_side viewer) {
    const sheet page = sheet_for(board, viewer);
    const coordinates place = board_coordinates(board, square);
    const int32_t row = square / board->files % board->ranks;
    const int32_t colour = board_colour(board, square);
    gry_cell cell = {.centre = place_of(&page, place.file, row, place.layer),
                     .shade = board->grid.cells == TILING_SQUARES ? 2 * colour : colour};
    cell.corner_count = corner_offsets(board, cell.corners);
    for (gry_point *corner = cell.corners; corner < cell.corners + cell.corner_count; corner++) {
        *corner = place_of(&page, place.file + corner->x, row + corner->y, place.layer);
    }
    return cell;
}

typedef struct labeller {
    sheet page;
    const square_names *names;
    bool numbered; /* some cells are, so that their files and ranks are not used */
    gry_label *labels;
    size_t count, capacity;
} labeller;

static void add_label(labeller *out, gry_point place, const char *text) {
    if (*text && out->count++ < out->capacity) {
        gry_label *label = &out->labels[out->count - 1];
        label->place = place;
        (void)snprintf(label->text, sizeof label->text, "%s", text);
    }
}

/* Squares are labelled on the viewer's near and left sides, and other shapes always on White's. */
static bool labels_far_sides(const labeller *out) {
    const board_description *board = out->page.board;
    return out->page.viewer == GRY_BLACK && board->grid.cells == TILING_SQUARES && !board->ring;
}

static void label_file(labeller *out, int32_t file, int32_t layer) {
    const board_description *board = out->page.board;
    int32_t row = labels_far_sides(out) ? board->ranks : -1;
    while (board->grid.cells != TILING_SQUARES &&
           !board_has(board, (layer * board->ranks + row + 1) * board->files + file)) {
        if (++row == board->ranks - 1) {
            return;
        }
    }
    const char letter[] = {out->names->lines.files[file], '\0'};
    add_label(out, place_of(&out->page, file, row, layer), out->numbered ? "" : letter);
}

/* A rank that has no name, or whose cells are numbered, goes by its nearest cell that has one. */
static void label_rank(labeller *out, int32_t rank, int32_t layer) {
    const board_description *board = out->page.board;
    gry_square cells[GRY_MAX_FILES];
    const int32_t count = board_row(board, layer * board->ranks + rank, cells);
    char text[SQUARE_NAME_SIZE] = "";
    const bool has_name = !out->numbered && out->names->lines.ranks[rank] != UNNAMED_RANK;
    for (int32_t i = 0; i < count && !*text; i++) {
        const gry_square cell = cells[labels_far_sides(out) ? count - 1 - i : i];
        const char *name = square_name(out->names, cell);
        if (has_name) {
            (void)snprintf(text, sizeof text, "%d", rank_number(out->names, rank));
        } else if (squares_have(&out->names->own_names, cell) && *name != '_') {
            (void)snprintf(text, sizeof text, "%s", name);
        }
    }
    double file = board->ring ? -0.5 : labels_far_sides(out) ? board->files : -1;
    int32_t row = rank;
    if (count > 0 && board->grid.cells != TILING_SQUARES) {
        file = cells[0] % board->files - 1;
        row = cells[0] / board->files % board->ranks;
    }
    add_label(out, place_of(&out->page, file, row, layer), text);
}

size_t layout_labels(const square_names *names, gry_side viewer, gry_label *labels,
                     size_t capacity) {
    const board_description *board = names->board;
    labeller out = {sheet_for(board, viewer), names, false, labels, 0, capacity};
    FOR_EACH_SQUARE (square, &names->own_names) {
        out.numbered |= ascii_is_digit(*square_name(names, square));
    }
    for (int32_t layer = 0; layer < board->layers; layer++) {
        for (int32_t file = 0; file < board->files; file++) {
            label_file(&out, file, layer);
        }
        for (int32_t rank = 0; rank < board->ranks; rank++) {
            label_rank(&out, rank, layer);
        }
        const char letter[] = {names->lines.layers[layer], '\0'};
        const gry_point above = {out.page.size.x / 2, board->ring ? -1.5 : -0.5};
        add_label(&out, on_layer(&out.page, layer, above), board->layers > 1 ? letter : "");
    }
    return out.count;
}
