# The library as WebAssembly, under emscripten. build_wasm in setup.sh configures such a build.

# Boards of up to 64 squares are the most played, and their generator is the smallest.
target_compile_options(gryphon_engine1 PRIVATE $<$<CONFIG:Release>:-O2>)

# What runs only as a variant loads is built as small as can be, as are the rarest generators.
file(GLOB_RECURSE run_once CONFIGURE_DEPENDS "${GRYPHON_RUNTIME}/catalog/*.c"
     "${GRYPHON_RUNTIME}/import/*.c" "${GRYPHON_RUNTIME}/ruleset/*.c")
set_source_files_properties(${run_once} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Oz>)
foreach(kind 4 hex_2 hex_4)
  target_compile_options(gryphon_engine${kind} PRIVATE $<$<CONFIG:Release>:-Oz>)
endforeach()

# gryphon_add_wasm(NAME SOURCES file... EXPORTS function...)
#
# Builds wasm/NAME.wasm from the sources and the library, with the shipped rules and plugins, and
# wasm/NAME.mjs, whose default export loads it. The sources may use the library's inner headers.
# malloc and free are always exported. Files can be put in its memory with the module's FS.
function(gryphon_add_wasm name)
  cmake_parse_arguments(PARSE_ARGV 1 wasm "" "" "SOURCES;EXPORTS")
  set(target ${name}_wasm)
  add_executable(${target} ${wasm_SOURCES} $<TARGET_OBJECTS:gryphon_built_in>)
  target_link_libraries(${target} PRIVATE gryphon_internal)
  list(APPEND wasm_EXPORTS malloc free)
  list(TRANSFORM wasm_EXPORTS PREPEND _)
  list(JOIN wasm_EXPORTS "," exports)
  set(script "${GRYPHON_RUNTIME}/platform/wasm_iconv.js")
  # Node is given the bytes as `wasmBinary`, as this emscripten's own way there fails in a module.
  target_link_options(${target} PRIVATE --no-entry -sEXPORTED_FUNCTIONS=${exports}
                      -sEXPORTED_RUNTIME_METHODS=FS,addFunction,removeFunction -sALLOW_TABLE_GROWTH
                      -sMODULARIZE -sEXPORT_ES6
                      -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
                      -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sTOTAL_STACK=4MB
                      "SHELL:--js-library \"${script}\"")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs LINK_DEPENDS "${script}"
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/wasm")
endfunction()

# Each folder that makes a module has a wasm.cmake.
file(GLOB modules CONFIGURE_DEPENDS "${GRYPHON_RUNTIME}/bindings/*/wasm.cmake"
     "${GRYPHON_RUNTIME}/web/wasm.cmake")
foreach(module IN LISTS modules)
  include("${module}")
endforeach()
