# Finds what the full library and the program need. The core needs none of it.
#
# Some packages serve one feature each, and a build can do without them: the one source that calls
# the package is then compiled with MAPGEN_NO_<NAME>, and its feature says what is missing.

set(MAPGEN_HEADERS "" CACHE PATH
    "A folder with CLI/, nlohmann/, spdlog/ and its fmt, to use in place of their packages")
if(MAPGEN_HEADERS)
  foreach(target IN ITEMS CLI11::CLI11 nlohmann_json::nlohmann_json spdlog::spdlog)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${MAPGEN_HEADERS})
  endforeach()
  target_compile_definitions(spdlog::spdlog INTERFACE FMT_HEADER_ONLY)
else()
  find_package(CLI11 2.1 REQUIRED)
  find_package(nlohmann_json 3.10 REQUIRED)
  find_package(spdlog 1.9 REQUIRED)
endif()
find_package(Threads REQUIRED)

# mapgen_find_optional(PACKAGE FEATURE)
# Sets <PACKAGE>_FOUND, or adds to mapgen_absences, the definitions for what is missing.
macro(mapgen_find_optional package feature)
  string(TOUPPER ${package} upper)
  option(MAPGEN_USE_${upper} "Use ${package}, if it is found, for ${feature}" ON)
  if(MAPGEN_USE_${upper})
    find_package(${package} QUIET)
  else()
    set(${package}_FOUND OFF)
  endif()
  if(NOT ${package}_FOUND)
    message(STATUS "Without ${package}, mapgen does without ${feature}")
    list(APPEND mapgen_absences MAPGEN_NO_${upper})
  endif()
endmacro()

# mapgen_link_optional(PACKAGE TARGET PKG-CONFIG-NAME FEATURE)
# The same for a package of the library, which users of the static one must find in their turn.
macro(mapgen_link_optional package target module feature)
  mapgen_find_optional(${package} "${feature}")
  if(${package}_FOUND)
    list(APPEND tool_packages ${package})
    list(APPEND tool_libraries ${target})
    list(APPEND tool_modules ${module})
  endif()
endmacro()

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(mapgen_absences "")
set(tool_packages Threads)
set(tool_libraries Threads::Threads)
set(tool_modules "")
mapgen_link_optional(PNG PNG::PNG libpng "PNG pictures")
mapgen_link_optional(pugixml pugixml::pugixml pugixml "reading Tiled's XML")
mapgen_link_optional(ZLIB ZLIB::ZLIB zlib "Tiled layers that zlib or gzip packed")
mapgen_link_optional(Zstd Zstd::Zstd libzstd "Tiled layers that zstd packed")

# Windows has curses of its own kinds, none of which the screen was written for.
if(WIN32)
  set(MAPGEN_USE_CURSES OFF)
endif()
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
mapgen_find_optional(Curses "play and solve --animate")
