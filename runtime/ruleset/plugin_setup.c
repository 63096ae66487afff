/* The gry_setup through which a plugin reads its parameters. */
#include "base/names.h"
#include "piece/plugin_frame.h"
#include "ruleset/merge.h"
#include "ruleset/plugin_phrases.h"
#include "ruleset/sections.h"

#include <math.h>
#include <string.h>

typedef struct setup_host {
    gry_setup setup; /* first, as the plugin hands its address back */
    reader *in;
    const node *entry;
    plugin_use *use;
    name_list asked;
    size_t mistakes_before;
} setup_host;

static setup_host *host_of(gry_setup *setup) { return (setup_host *)setup; }

/* The parameter, which from now on is a known key. */
static const node *ask(gry_setup *setup, const char *key) {
    setup_host *host = host_of(setup);
    if (!key || strcmp(key, plugin_name_key(host->entry, setup->type)) == 0) {
        return NULL;
    }
    if (names_index(key, name_list_words(&host->asked)) < 0) {
        name_list_add(host->in, &host->asked, reader_format(host->in, "%s", key));
    }
    return node_get(host->entry, key);
}

static bool get_has(gry_setup *setup, const char *key) { return ask(setup, key) != NULL; }

static int32_t get_number(gry_setup *setup, const char *key, int32_t min, int32_t max,
                          int32_t fallback) {
    return reader_number(host_of(setup)->in, ask(setup, key), min, max, fallback);
}

static bool get_flag(gry_setup *setup, const char *key, bool fallback) {
    return reader_flag(host_of(setup)->in, ask(setup, key), fallback);
}

static int32_t get_choice(gry_setup *setup, const char *key, const char *const *choices,
                          int32_t fallback) {
    const node *value = ask(setup, key);
    return choices && *choices ? reader_choice(host_of(setup)->in, value, choices, fallback)
                               : fallback;
}

static const char *get_text(gry_setup *setup, const char *key, const char *fallback) {
    return reader_text(host_of(setup)->in, ask(setup, key), fallback);
}

static bool get_types(gry_setup *setup, const char *key, bool members[GRY_MAX_TYPES + 1]) {
    const node *value = ask(setup, key);
    const type_set types = reader_types(host_of(setup)->in, value, (type_set){0});
    for (gry_type type = 0; value && type <= GRY_MAX_TYPES; type++) {
        members[type] = types_have(&types, type);
    }
    return value != NULL;
}

static bool get_numbers(gry_setup *setup, const char *key, int32_t values[GRY_MAX_TYPES + 1]) {
    reader *in = host_of(setup)->in;
    const node *map = ask(setup, key);
    if (!node_is_map(map)) {
        reader_expected(in, map, "a map from pieces to numbers");
        return false;
    }
    for (size_t i = 0; i < map->count; i++) {
        const gry_type type = reader_key_type(in, &map->items[i]);
        const int32_t number = reader_number(in, &map->items[i], -INT32_MAX + 1, INT32_MAX - 1, 0);
        if (type != GRY_NO_TYPE) {
            values[type] = number;
        }
    }
    return true;
}

static bool get_region(gry_setup *setup, const char *key, gry_side side,
                       bool members[GRY_MAX_SQUARES]) {
    const node *value = ask(setup, key);
    const region squares = reader_region(host_of(setup)->in, value, (region){0});
    for (gry_square square = 0; value && square < GRY_MAX_SQUARES; square++) {
        members[square] = squares_have(&squares.of[side != GRY_WHITE], square);
    }
    return value != NULL;
}

/* Clockwise from forward, with steps between layers last. */
static double clock_place(lattice grid, step one) {
    const double angle = atan2(step_right(grid, one), step_forward(grid, one));
    return angle + 8 * one.z;
}

static bool is_first_of_pair(lattice grid, step one) {
    const double right = step_right(grid, one);
    return one.z != 0 ? one.z > 0 : right > 0 || (right == 0 && step_forward(grid, one) > 0);
}

static int32_t get_offsets(gry_setup *setup, int32_t a, int32_t b,
                           gry_offset offsets[GRY_MAX_OFFSETS]) {
    _Static_assert((int)GRY_MAX_OFFSETS == (int)MAX_ORIENTATIONS, "all of them fit");
    const lattice grid = host_of(setup)->in->spec->board.grid;
    const int32_t longest = lattice_longest(grid);
    if (a < -longest || a > longest || b < -longest || b > longest || (a == 0 && b == 0)) {
        return 0;
    }
    step all[MAX_ORIENTATIONS];
    const int32_t count = step_orientations(grid, (step){(int8_t)a, (int8_t)b, 0}, all);
    for (const step *one = all; one < all + count; one++) {
        int32_t place = 0;
        for (const step *other = all; other < all + count; other++) {
            place += is_first_of_pair(grid, *other) &&
                     clock_place(grid, *other) < clock_place(grid, *one);
        }
        if (is_first_of_pair(grid, *one)) {
            offsets[place] = (gry_offset){one->x, one->y + one->z * RANKS_TO_A_LAYER};
            offsets[place + count / 2] = (gry_offset){-offsets[place].files, -offsets[place].ranks};
        }
    }
    return count;
}

static int32_t get_colour(gry_setup *setup, gry_square square) {
    const board_description *board = &host_of(setup)->in->spec->board;
    return board_has(board, square) ? board_colour(board, square) : -1;
}

static gry_type find_type(gry_setup *setup, const char *name) {
    return name ? reader_find_type(host_of(setup)->in, name) : GRY_NO_TYPE;
}

static const piece_description *piece_of(gry_setup *setup, gry_type type) {
    const description *spec = host_of(setup)->in->spec;
    return type >= 1 && type <= spec->type_count ? &spec->pieces[type] : NULL;
}

static const char *type_name(gry_setup *setup, gry_type type) {
    return piece_of(setup, type) ? piece_of(setup, type)->name : NULL;
}

static const char *type_letter(gry_setup *setup, gry_type type) {
    return piece_of(setup, type) ? piece_of(setup, type)->letter : NULL;
}

static const char *type_plugin(gry_setup *setup, gry_type type) {
    const piece_description *piece = piece_of(setup, type);
    return piece && piece->plugin ? piece->plugin->name : "";
}

static void fail(gry_setup *setup, const char *key, const char *message) {
    setup_host *host = host_of(setup);
    const node *value = ask(setup, key);
    const node *at =
        value ? value : merge_plugin_name(host->entry, plugin_name_key(host->entry, setup->type));
    /* A refusal after a bad value is most likely about the fallback that stood in for it. */
    if (host->in->mistake_count == host->mistakes_before) {
        reader_report(host->in, at->place, "plugin '%s': %s", host->use->name,
                      message ? message : "it refuses these rules");
        host->mistakes_before = host->in->mistake_count;
    }
}

static int32_t piece_counter(gry_setup *setup, const char *name, int32_t most) {
    setup_host *host = host_of(setup);
    const written_rules *written = &host->in->spec->written;
    for (size_t i = 0; name && i < written->counter_count; i++) {
        const counter_description *known = &written->counters[i];
        if (strcmp(known->name, name) == 0 && known->scope == COUNTER_OF_PIECE &&
            known->most >= most) {
            return (int32_t)i;
        }
    }
    if (!name || most < 1) {
        fail(setup, NULL, "a counter needs a name, and must count to at least 1");
    } else {
        read_add_counter(
            host->in, (counter_description){reader_keep(host->in, name), COUNTER_OF_PIECE, most, 0},
            host->use->place);
    }
    return (int32_t)written->counter_count - 1;
}

static void skip_decide(gry_setup *setup) { host_of(setup)->use->skips_decide = true; }

static void report_unasked(setup_host *host) {
    const node *entry = host->entry;
    for (size_t i = 0; node_is_map(entry) && i < entry->count; i++) {
        const node *parameter = &entry->items[i];
        if (strcmp(parameter->key, plugin_name_key(entry, host->use->type)) != 0 &&
            names_index(parameter->key, name_list_words(&host->asked)) < 0 &&
            node_is_usable(parameter)) {
            reader_unknown(host->in, parameter->key_place,
                           reader_format(host->in, "'%s' parameter", host->use->name),
                           parameter->key, name_list_words(&host->asked));
        }
    }
}

/* False if the plugin had to be abandoned. */
static bool configure(setup_host *host, void *config) {
    plugin_frame frame;
    char fault[FAULT_CAPACITY];
    plugin_frame_enter(&frame);
    if (setjmp(frame.escape) == 0) {
        host->use->plugin.configure(&host->setup, config);
    }
    const bool failed = plugin_take_fault(host->use->name, "configure", fault);
    plugin_frame_leave(&frame);
    if (failed) {
        gry_error error;
        error_set_at(&error, GRY_BAD_PLUGIN, host->use->place, "%s", fault);
        reader_adopt(host->in, &error);
    }
    return !failed;
}

void read_plugin_parameters(reader *in, const node *entry, plugin_use *use) {
    setup_host host = {.setup = {.size = sizeof(gry_setup),
                                 .files = in->spec->board.files,
                                 .ranks = in->spec->board.ranks * in->spec->board.layers,
                                 .type_count = in->spec->type_count,
                                 .type = use->type,
                                 .has = get_has,
                                 .number = get_number,
                                 .flag = get_flag,
                                 .choice = get_choice,
                                 .text = get_text,
                                 .types = get_types,
                                 .numbers = get_numbers,
                                 .region = get_region,
                                 .find_type = find_type,
                                 .type_name = type_name,
                                 .type_letter = type_letter,
                                 .fail = fail,
                                 .piece_counter = piece_counter,
                                 .skip_decide = skip_decide,
                                 .type_plugin = type_plugin,
                                 .offsets = get_offsets,
                                 .colour = get_colour,
                                 .colours = in->spec->board.grid.cells == TILING_SQUARES ? 2 : 3,
                                 .rectangle = board_is_rectangle(&in->spec->board)},
                       .in = in,
                       .entry = entry,
                       .use = use,
                       .mistakes_before = in->mistake_count};
    void *config = reader_alloc(in, use->plugin.config_size + 1, 1);
    const bool answered = !config || !use->plugin.configure || configure(&host, config);
    use->config = config;
    use->parameters =
        node_is_map(entry)
            ? plugin_phrases_keep(in, entry, plugin_name_key(entry, use->type), use->plugin.phrases)
            : "";
    if (answered) {
        report_unasked(&host);
    }
}
