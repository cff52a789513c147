include(cmake/bundle.cmake)
mapgen_bundle_definitions(${PROJECT_SOURCE_DIR}/definitions ${CMAKE_CURRENT_BINARY_DIR}/bundled.inc)

# mapgen_add_objects(NAME FOLDER...): each source is compiled once, into objects that the libraries
# below share.
function(mapgen_add_objects name)
  add_library(${name} OBJECT)
  list(TRANSFORM ARGN PREPEND src/ OUTPUT_VARIABLE folders)
  mapgen_add_folders(${name} ${folders})
  target_include_directories(${name} PRIVATE src include ${CMAKE_CURRENT_BINARY_DIR})
  # A static library that is built to be installed may end up in a shared one, such as a plugin.
  if(BUILD_SHARED_LIBS OR (PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL "Release"))
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON
                          CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endif()
endfunction()

# A library for users: static or shared by BUILD_SHARED_LIBS, and with the public headers alone.
function(mapgen_add_library name public_name)
  add_library(${name} ${ARGN})
  add_library(mapgen::${public_name} ALIAS ${name})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_compile_features(${name} INTERFACE cxx_std_17) # for mapgen.hpp
  set_target_properties(${name} PROPERTIES EXPORT_NAME ${public_name} VERSION ${PROJECT_VERSION}
                                           SOVERSION ${PROJECT_VERSION_MAJOR})
  if(NOT BUILD_SHARED_LIBS)
    target_link_libraries(${name} INTERFACE "$<$<LINK_LANGUAGE:C>:${cxx_runtime}>")
  elseif(CMAKE_SYSTEM_NAME MATCHES "Linux|BSD")
    target_link_options(${name} PRIVATE
                        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map)
  endif()
endfunction()

# What a program in C must link besides a static library.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "c\\+\\+|^m$")
list(REMOVE_DUPLICATES cxx_runtime)

# Writing and auditing need no package, but for these two sources. The core has a build of them that
# does without, and the full library another.
set(mapgen_sources_apart ${CMAKE_CURRENT_SOURCE_DIR}/src/formats/write/pictures/png_file.cpp
                         ${CMAKE_CURRENT_SOURCE_DIR}/src/audit/sweep.cpp)

if(MAPGEN_BUILD_PROGRAM)
  mapgen_add_objects(mapgen_tools formats/read formats/read/text formats/read/grids formats/read/json
                     formats/read/layered formats/read/tiled formats/read/ldtk)
  target_sources(mapgen_tools PRIVATE ${mapgen_sources_apart})
  target_link_libraries(mapgen_tools PRIVATE nlohmann_json::nlohmann_json ${tool_libraries})
  target_compile_definitions(mapgen_tools PRIVATE ${mapgen_absences})
  mapgen_add_objects(mapgen_light_tools formats/art/tiled audit/read)
  target_link_libraries(mapgen_light_tools PRIVATE nlohmann_json::nlohmann_json)
  mapgen_optimise_lightly(mapgen_light_tools)
endif()

mapgen_add_objects(mapgen_light
                   language/syntax language/check language/check/graph language/check/patterns language/check/relations
                   analysis formats/write/tiled formats/write/scene formats/art/starter
                   audit audit/compare audit/explain audit/report audit/search)
mapgen_optimise_lightly(mapgen_light)
mapgen_add_objects(mapgen_output formats/write formats/write/pictures formats/art)
mapgen_add_objects(mapgen_engine
                   base grid map drawing walk walk/side quest quest/side measures
                   layouts layouts/graph layouts/jigsaw layouts/maze layouts/pacman layouts/wfc
                   language
                   generate generate/actions generate/cells generate/graph generate/placing
                   generate/rewriting generate/routing generate/routing/search generate/scaffolding)
mapgen_tune_for_gcc(mapgen_engine src/layouts/rogue36.cpp src/layouts/wfc/wfc_wave.cpp)
target_compile_definitions(mapgen_engine PRIVATE
                           $<$<BOOL:${MAPGEN_SOFTWARE_POPCOUNT}>:MAPGEN_SOFTWARE_POPCOUNT>)

mapgen_add_objects(mapgen_without_packages)
target_sources(mapgen_without_packages PRIVATE ${mapgen_sources_apart})
target_compile_definitions(mapgen_without_packages PRIVATE MAPGEN_NO_PNG
                           $<$<NOT:$<BOOL:${MAPGEN_CORE_THREADS}>>:MAPGEN_NO_THREADS>)

mapgen_add_objects(mapgen_api api)
target_compile_definitions(mapgen_api PRIVATE MAPGEN_VERSION="${PROJECT_VERSION}"
                           $<$<BOOL:${BUILD_SHARED_LIBS}>:MAPGEN_EXPORTS>)

set(engine_objects $<TARGET_OBJECTS:mapgen_engine> $<TARGET_OBJECTS:mapgen_light>
                   $<TARGET_OBJECTS:mapgen_output>)
set(core_objects ${engine_objects} $<TARGET_OBJECTS:mapgen_api>)
mapgen_add_library(mapgen_core core ${core_objects} $<TARGET_OBJECTS:mapgen_without_packages>)
if(MAPGEN_CORE_THREADS)
  find_package(Threads REQUIRED)
  target_link_libraries(mapgen_core PRIVATE Threads::Threads)
endif()

if(MAPGEN_GODOT_HEADERS)
  add_subdirectory(bindings/godot)
endif()

if(NOT MAPGEN_BUILD_PROGRAM)
  return()
endif()

mapgen_add_library(mapgen_full mapgen ${core_objects} $<TARGET_OBJECTS:mapgen_tools>)
target_link_libraries(mapgen_full PRIVATE ${tool_libraries})
set_target_properties(mapgen_full PROPERTIES OUTPUT_NAME mapgen)

# For the program and the tests, which use the headers under src.
add_library(mapgen_internal STATIC ${engine_objects} $<TARGET_OBJECTS:mapgen_tools>
            $<TARGET_OBJECTS:mapgen_light_tools>)
target_include_directories(mapgen_internal PUBLIC src)
target_link_libraries(mapgen_internal PUBLIC nlohmann_json::nlohmann_json ${tool_libraries})

include(cmake/install.cmake)
