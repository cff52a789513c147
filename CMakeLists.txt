cmake_minimum_required(VERSION 3.22)
project(mapgen VERSION 1.2.0 DESCRIPTION "Grid map generator and auditor" LANGUAGES C CXX)

# A game that builds mapgen in gets mapgen_core alone, which needs no packages.
option(MAPGEN_BUILD_PROGRAM "Build the full library and the mapgen program" ${PROJECT_IS_TOP_LEVEL})
option(MAPGEN_BUILD_TESTS "Build the tests" OFF)
option(MAPGEN_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)
option(MAPGEN_UNITY "Compile each folder as one unit: quicker from cold, slower after an edit" ON)
option(MAPGEN_CORE_THREADS "Let mapgen_core audit on several threads" OFF)
option(MAPGEN_SOFTWARE_POPCOUNT "Never choose popcount or AVX2 instructions at run time" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        $<$<BOOL:${MAPGEN_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(MINGW AND PROJECT_IS_TOP_LEVEL)
  # A folder's unit has too many sections for the older format of objects.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  add_link_options(-static) # or mapgen.exe and the DLL need three of the compiler's DLLs
endif()

# Units start in the order of their targets, so the dearest come first: the program's, here, and
# then those at the top of lib/CMakeLists.txt. No core is left with a long one at the end.
include(lib/cmake/folders.cmake)
if(MAPGEN_BUILD_PROGRAM)
  include(lib/cmake/dependencies.cmake)
  add_subdirectory(app)
endif()
add_subdirectory(lib)
if(MAPGEN_BUILD_PROGRAM AND PROJECT_IS_TOP_LEVEL)
  include(app/packages.cmake)
endif()
if(MAPGEN_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
