# mapgen_core as one ES module, wasm.js, which exports the C interface. Configure with emcmake.
cmake_minimum_required(VERSION 3.22)
project(mapgen_wasm LANGUAGES C CXX)

add_compile_options(-fwasm-exceptions)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_subdirectory(../../.. mapgen)

# Whatever the header declares is exported, so a new function needs no change here.
set(header ${mapgen_SOURCE_DIR}/lib/include/mapgen/mapgen.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "\nMAPGEN_API [^(]+" functions "${declarations}")
list(TRANSFORM functions REPLACE "^.*[ *](mapgen_[a-z0-9_]+)$" "_\\1")
list(JOIN functions "," functions)

# A program must have a source, and this one's code is all in the library.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(wasm ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(wasm PRIVATE mapgen::core)
target_link_options(wasm PRIVATE
  -fwasm-exceptions --no-entry
  # Above this level the link runs Binaryen, which fails in conda-forge's Emscripten 4.0.9.
  -O1
  # With the WebAssembly inside it and no code for Node, it suits Node and any bundler as it is.
  -sSINGLE_FILE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  # The default stack is too small for a definition that nests deeply.
  -sSTACK_SIZE=4MB -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
  -sEXPORTED_FUNCTIONS=_malloc,_free,${functions}
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,addFunction)
