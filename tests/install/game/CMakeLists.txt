# A game in C that builds mapgen_core in.
cmake_minimum_required(VERSION 3.22)
project(game C CXX)

include(FetchContent)
FetchContent_Declare(mapgen GIT_REPOSITORY ${MAPGEN_URL} GIT_TAG main)
FetchContent_MakeAvailable(mapgen)

add_executable(game game.c)
target_link_libraries(game PRIVATE mapgen_core)

add_executable(print_maps ${mapgen_SOURCE_DIR}/tests/ports/print_maps.c)
target_link_libraries(print_maps PRIVATE mapgen::core)
