# libgryphon. Its sources are compiled once, for the libraries, the command and the tests alike.

include("${CMAKE_CURRENT_LIST_DIR}/libyaml.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")
if(EMSCRIPTEN)
  set(for_other_systems dynamic.c installed.c)
else()
  set(for_other_systems wasm.c wasm_iconv.c)
  find_package(Threads REQUIRED)
  set(GRYPHON_C_LIBRARIES ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS} m)
endif()
set(GRYPHON_SYSTEM_LIBRARIES "${GRYPHON_YAML_LIBRARY}" ${GRYPHON_C_LIBRARIES})
set(GRYPHON_INCLUDES "${GRYPHON_RUNTIME}" "${GRYPHON_RUNTIME}/include")

set(patterns base platform topology ruleset catalog piece board game notation records referee player
    drawing import)
list(TRANSFORM patterns PREPEND "${GRYPHON_RUNTIME}/")
list(TRANSFORM patterns APPEND "/*.c")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
set(engine "${GRYPHON_RUNTIME}/game/generator/engine.c")
list(TRANSFORM for_other_systems PREPEND "${GRYPHON_RUNTIME}/platform/")
list(REMOVE_ITEM sources "${engine}" ${for_other_systems})

gryphon_embed(import_tables "${GRYPHON_RUNTIME}/import" "${GRYPHON_RUNTIME}/import/built_in.ini")
add_library(gryphon_objects OBJECT ${sources} "${GRYPHON_GENERATED}/import_tables.c")
target_include_directories(gryphon_objects PRIVATE ${GRYPHON_INCLUDES}
                           "${GRYPHON_YAML_INCLUDE_DIR}")
set_source_files_properties("${GRYPHON_RUNTIME}/platform/installed.c" PROPERTIES
                            COMPILE_DEFINITIONS "CONFIGURED_PREFIX=\"${CMAKE_INSTALL_PREFIX}\"")
set(GRYPHON_OBJECT_TARGETS gryphon_objects)

# The move generator is written once and compiled for each width of bitboard, shape of cell and
# instruction set.
macro(gryphon_add_engine name)
  add_library(${name} OBJECT "${engine}")
  target_include_directories(${name} PRIVATE ${GRYPHON_INCLUDES})
  # Scalars that are stored as one vector, and then read one by one, stall the processor.
  target_compile_options(${name} PRIVATE -Wno-psabi -fno-tree-slp-vectorize ${ARGN})
  list(APPEND GRYPHON_OBJECT_TARGETS ${name})
endmacro()

foreach(kind 1 2 4 hex_2 hex_4)
  string(REPLACE "hex_" "" words ${kind})
  string(COMPARE NOTEQUAL ${kind} ${words} hexagonal)
  set(board -DBOARD_WORDS=${words} -DBOARD_HEXAGONAL=${hexagonal})
  gryphon_add_engine(gryphon_engine${kind} ${board} -DENGINE_NAME=portable_engine_${kind})
  if(GRYPHON_WIDE_ISA AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$"
     AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    gryphon_add_engine(gryphon_engine${kind}_wide ${board} -DENGINE_NAME=wide_engine_${kind}
                       -DENGINE_WIDE_ISA -mavx2 -mbmi -mbmi2 -mpopcnt -mlzcnt)
    target_compile_definitions(gryphon_objects PRIVATE GRYPHON_HAVE_WIDE_ISA)
  endif()
endforeach()

list(TRANSFORM GRYPHON_OBJECT_TARGETS REPLACE ".+" "$<TARGET_OBJECTS:\\0>"
     OUTPUT_VARIABLE GRYPHON_OBJECTS)

# For the command and the tests: every symbol stays within reach.
add_library(gryphon_internal STATIC EXCLUDE_FROM_ALL ${GRYPHON_OBJECTS})
target_include_directories(gryphon_internal PUBLIC ${GRYPHON_INCLUDES})
target_link_libraries(gryphon_internal PUBLIC ${GRYPHON_SYSTEM_LIBRARIES})

include("${CMAKE_CURRENT_LIST_DIR}/built_in.cmake")
