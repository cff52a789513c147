# mapgen_add_folders(TARGET FOLDER...)
# Sources are found by folder, so that a new layout, format or measure is a file and a table row.
# A folder is compiled as one unit, since most of a small file's time goes to the standard headers.
# Names in its files' unnamed namespaces must therefore differ. Files in the list
# mapgen_sources_apart are left out.
function(mapgen_add_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MAPGEN_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(REMOVE_ITEM sources "" ${mapgen_sources_apart})
    string(MAKE_C_IDENTIFIER ${folder} group)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# g++ stops inlining once that has grown a unit by two fifths, which a whole folder reaches long
# before its hot loops are served. That costs a seed a fifth more instructions.
function(mapgen_inline_freely target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE --param=inline-unit-growth=200)
  endif()
endfunction()

# For code that runs once for a command, not once for a seed, and compiles much sooner this way.
# Sanitized is the build type that .ci/run gives its own flags.
function(mapgen_optimise_lightly target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitized>:-O0>)
  endif()
endfunction()
