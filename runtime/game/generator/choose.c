#include "game/generator/choose.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

const move_request every_move = EVERY_MOVE;

extern const engine portable_engine_1, portable_engine_2, portable_engine_4;
extern const engine portable_engine_hex_2, portable_engine_hex_4;

#ifdef GRYPHON_HAVE_WIDE_ISA
extern const engine wide_engine_1, wide_engine_2, wide_engine_4;
extern const engine wide_engine_hex_2, wide_engine_hex_4;

/* Every processor with AVX2 and BMI2 has LZCNT, which not every compiler can ask about. */
static bool may_use_wide_isa(void) {
    const char *portable = platform_variable("GRYPHON_PORTABLE");
    return !(portable && strcmp(portable, "1") == 0) && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
}
#endif

const engine *engine_for(const topology *shape) {
    const int32_t kind = shape->words / 2 + (shape->hexagonal ? 2 : 0);
#ifdef GRYPHON_HAVE_WIDE_ISA
    static const engine *const wide[] = {&wide_engine_1, &wide_engine_2, &wide_engine_4,
                                         &wide_engine_hex_2, &wide_engine_hex_4};
    if (may_use_wide_isa()) {
        return wide[kind];
    }
#endif
    static const engine *const portable[] = {&portable_engine_1, &portable_engine_2,
                                             &portable_engine_4, &portable_engine_hex_2,
                                             &portable_engine_hex_4};
    return portable[kind];
}
