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

# Habits of g++ that cost a seed time:
# - It stops inlining once that has grown a unit by two fifths, which a whole folder reaches long
#   before its hot loops are served. That costs a fifth more instructions.
# - It guesses that code behind many tests seldom runs, and compiles it for size.
# - It packs points and boxes into vectors. Only the sources that are named gain by such packing.
# - It clears a small struct with a string instruction, which is slow to start.
function(mapgen_tune_for_gcc target)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  target_compile_options(${target} PRIVATE --param=inline-unit-growth=200
                         --param=hot-bb-frequency-fraction=1000000 -fno-tree-slp-vectorize)
  set_source_files_properties(${ARGN} PROPERTIES
                              COMPILE_OPTIONS $<$<CONFIG:Release>:-ftree-slp-vectorize>)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE
                           -mmemset-strategy=unrolled_loop:256:noalign,libcall:-1:noalign)
  endif()
endfunction()

# For code that runs once for a command, not once for a seed, and compiles much sooner this way.
# Sanitized is the build type that .ci/run gives its own flags.
function(mapgen_optimise_lightly target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitized>:-O0>)
  endif()
endfunction()
