/* Declares endings drawn that the host cannot prove dead from the tables.
 *
 *   endgames     armies by their letters, as "KvK KRvK KNNvK"; either side may have either army
 *   harmless     types that can never win. It is a draw when the board holds no others
 *   colourbound  types that keep to one colour. It is a draw when each side has only these, all on
 *                a colour that the other side's never reach
 *   besides      types that `colourbound` overlooks, such as the king. Default none
 *
 * Rulings: the rule waits while either hand holds a piece. A letter of several characters is
 * written in parentheses, as in FEN. */
#include <gryphon/plugin.h>

#include <string.h>

enum { MAX_ENDGAMES = 32, MAX_ARMY = 8, ALL_COLOURS = 7 };

typedef struct army {
    int32_t size;
    uint8_t counts[GRY_MAX_TYPES + 1];
} army;

typedef struct config {
    army endgames[MAX_ENDGAMES][2];
    int32_t endgame_count, type_count, largest_army;
    bool has_harmless, has_colourbound;
    bool harmless[GRY_MAX_TYPES + 1];
    bool colourbound[GRY_MAX_TYPES + 1], besides[GRY_MAX_TYPES + 1];
    int16_t colour_of[GRY_MAX_SQUARES];
} config;

/* Reads one piece's letter and moves past it. GRY_NO_TYPE if there is none. */
static gry_type read_letter(gry_setup *setup, const char **text) {
    const bool bracketed = **text == '(';
    const char *letter = *text + bracketed;
    for (gry_type type = 1; type <= setup->type_count; type++) {
        const char *candidate = setup->type_letter(setup, type);
        const size_t length = strlen(candidate);
        if (strncmp(letter, candidate, length) == 0 &&
            (bracketed ? letter[length] == ')' : length == 1 + (size_t)(*letter == '+'))) {
            *text = letter + length + bracketed;
            return type;
        }
    }
    return GRY_NO_TYPE;
}

static bool read_army(gry_setup *setup, const char **text, army *side) {
    for (gry_type type = read_letter(setup, text); type != GRY_NO_TYPE && side->size <= MAX_ARMY;
         type = read_letter(setup, text)) {
        side->counts[type]++;
        side->size++;
    }
    return side->size > 0 && side->size <= MAX_ARMY;
}

static bool read_endgames(gry_setup *setup, const char *text, config *rule) {
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        if (rule->endgame_count == MAX_ENDGAMES) {
            return false;
        }
        army *armies = rule->endgames[rule->endgame_count++];
        if (!read_army(setup, &text, &armies[0]) || *text != 'v') {
            return false;
        }
        text++;
        if (!read_army(setup, &text, &armies[1])) {
            return false;
        }
        const int32_t larger = armies[armies[1].size > armies[0].size].size;
        rule->largest_army = larger > rule->largest_army ? larger : rule->largest_army;
    }
    return true;
}

static void configure(gry_setup *setup, void *memory) {
    config *rule = memory;
    rule->type_count = setup->type_count;
    for (gry_square square = 0; square < setup->files * setup->ranks; square++) {
        rule->colour_of[square] = (int16_t)setup->colour(setup, square);
    }
    if (!read_endgames(setup, setup->text(setup, "endgames", ""), rule)) {
        setup->fail(
            setup, "endgames",
            "expected up to 32 endgames such as KRvK, in the variant's letters, with 1 to 8 "
            "pieces a side");
    }
    rule->has_harmless = setup->types(setup, "harmless", rule->harmless);
    rule->has_colourbound = setup->types(setup, "colourbound", rule->colourbound);
    setup->types(setup, "besides", rule->besides);
}

static bool has_army(gry_view *view, const int32_t *sizes, gry_side side, const army *wanted) {
    const config *rule = view->config;
    bool same = sizes[side] == wanted->size;
    for (gry_type type = 1; same && type <= rule->type_count; type++) {
        same = view->host->find(view, gry_piece_make(type, side), NULL, 0) == wanted->counts[type];
    }
    return same;
}

static bool is_listed(gry_view *view) {
    const config *rule = view->config;
    const int32_t sizes[] = {view->host->count_side(view, GRY_WHITE),
                             view->host->count_side(view, GRY_BLACK)};
    const bool few =
        sizes[GRY_WHITE] <= rule->largest_army && sizes[GRY_BLACK] <= rule->largest_army;
    for (int32_t index = 0; few && index < rule->endgame_count; index++) {
        const army *armies = rule->endgames[index];
        if ((has_army(view, sizes, GRY_WHITE, &armies[0]) &&
             has_army(view, sizes, GRY_BLACK, &armies[1])) ||
            (has_army(view, sizes, GRY_WHITE, &armies[1]) &&
             has_army(view, sizes, GRY_BLACK, &armies[0]))) {
            return true;
        }
    }
    return false;
}

static bool all_are_harmless(gry_view *view) {
    const config *rule = view->config;
    bool harmless = rule->has_harmless;
    for (gry_type type = 1; harmless && type <= rule->type_count; type++) {
        harmless = rule->harmless[type] ||
                   (view->host->find(view, gry_piece_make(type, GRY_WHITE), NULL, 0) == 0 &&
                    view->host->find(view, gry_piece_make(type, GRY_BLACK), NULL, 0) == 0);
    }
    return harmless;
}

/* A bit for each colour of square that the side's pieces can ever stand on. */
static uint32_t colours_reached(gry_view *view, gry_side side) {
    const config *rule = view->config;
    uint32_t colours = 0;
    for (gry_type type = 1; type <= rule->type_count && colours != ALL_COLOURS; type++) {
        gry_square squares[GRY_MAX_SQUARES];
        const int32_t count =
            view->host->find(view, gry_piece_make(type, side), squares, GRY_MAX_SQUARES);
        for (int32_t index = 0; index < count && !rule->besides[type]; index++) {
            const int32_t colour = rule->colour_of[squares[index]];
            colours |= rule->colourbound[type] ? 1U << colour : ALL_COLOURS;
        }
    }
    return colours;
}

static bool never_meet(gry_view *view) {
    const config *rule = view->config;
    const uint32_t white = rule->has_colourbound ? colours_reached(view, GRY_WHITE) : 0;
    const uint32_t black =
        white != 0 && white != ALL_COLOURS ? colours_reached(view, GRY_BLACK) : 0;
    return black != 0 && (white & black) == 0;
}

static bool hands_are_empty(gry_view *view) {
    const config *rule = view->config;
    for (gry_type type = 1; type <= rule->type_count; type++) {
        if (view->host->in_hand(view, gry_piece_make(type, GRY_WHITE)) > 0 ||
            view->host->in_hand(view, gry_piece_make(type, GRY_BLACK)) > 0) {
            return false;
        }
    }
    return true;
}

static void judge(gry_view *view, gry_outcome *outcome) {
    const config *rule = view->config;
    const bool open = outcome->result == GRY_ONGOING || outcome->finality == GRY_CLAIMABLE;
    if (open &&
        ((rule->endgame_count > 0 && is_listed(view)) || all_are_harmless(view) ||
         never_meet(view)) &&
        hands_are_empty(view)) {
        *outcome = (gry_outcome){GRY_DRAWN, GRY_AUTOMATIC, "insufficient-material"};
    }
}

static const char *const phrases[] = {
    "endgames: By their letters they are {}", "harmless: These can never win: {}",
    "colourbound: It is a draw when only these are left, and on colours where they never meet: {}",
    "besides: These may be left as well: {}", NULL};

GRY_PLUGIN(.name = "dead-material",
           .description = "Certain endgames are drawn for want of material.",
           .traits = GRY_TRAIT_ANY_BOARD | GRY_TRAIT_JUDGES_MATERIAL, .config_size = sizeof(config),
           .configure = configure, .phrases = phrases, .judge = judge);
