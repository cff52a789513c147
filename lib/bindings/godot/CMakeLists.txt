# The addon's extension, with the core inside it. The script `pack` builds it.
add_library(mapgen_godot MODULE EXCLUDE_FROM_ALL src/art.c src/generating.c src/reading.c src/register.c
            src/variant.c ${core_objects} $<TARGET_OBJECTS:mapgen_without_packages>)
target_include_directories(mapgen_godot PRIVATE ../../include)
target_include_directories(mapgen_godot SYSTEM PRIVATE ${MAPGEN_GODOT_HEADERS})
set_target_properties(mapgen_godot PROPERTIES PREFIX "" C_STANDARD 11 C_VISIBILITY_PRESET hidden
                                              LINKER_LANGUAGE CXX)
# A player's system may have an older C++ library, and the game may hold another mapgen.
if(CMAKE_SYSTEM_NAME MATCHES "Linux|BSD")
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: mapgen_godot_init; local: *; };\n")
  target_link_options(mapgen_godot PRIVATE -static-libstdc++ -static-libgcc LINKER:--no-undefined
                      LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()
target_link_options(mapgen_godot PRIVATE -s)
