find_package(doctest REQUIRED)

# Tests spend their time in the library, and compile several times faster unoptimised.
add_compile_options(-O0)

add_library(test_support STATIC)
mapgen_add_folders(test_support support)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC doctest::doctest mapgen_internal)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           MAPGEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           MAPGEN_BUILD_DIR="${PROJECT_BINARY_DIR}")

# Each folder with *_test.cpp files is one program and one CTest test.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE suites)
list(REMOVE_DUPLICATES suites)
foreach(suite IN LISTS suites)
  add_executable(${suite}_tests)
  mapgen_add_folders(${suite}_tests ${suite})
  target_link_libraries(${suite}_tests PRIVATE test_support)
  add_test(NAME ${suite} COMMAND ${suite}_tests)
endforeach()

target_link_libraries(api_tests PRIVATE mapgen::mapgen)
add_executable(api_from_c api/from_c.c)
set_target_properties(api_from_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(api_from_c PRIVATE mapgen::mapgen)
add_test(NAME api_from_c COMMAND api_from_c)

add_executable(old_program release/old_program.c)
add_executable(old_program_1_1 release/1.1/old_program.c)
foreach(program old_program old_program_1_1)
  set_target_properties(${program} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_link_libraries(${program} PRIVATE mapgen::mapgen)
  add_dependencies(release_tests ${program})
endforeach()

# The ports' scripts link this one. Here it is only kept in step.
add_library(print_maps OBJECT ports/print_maps.c)
target_link_libraries(print_maps PRIVATE mapgen::core)

add_test(NAME scripts COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/setup_test.sh)

add_subdirectory(fuzz)
