# Uses the installed package: all of it from C++, or its core from a project that knows only C.
cmake_minimum_required(VERSION 3.22)
project(user ${LANGUAGE})

if(LANGUAGE STREQUAL "CXX")
  find_package(mapgen 1.0 REQUIRED)
  add_executable(user tool.cpp)
  set_target_properties(user PROPERTIES CXX_STANDARD 11) # the target raises it
  target_link_libraries(user PRIVATE mapgen::mapgen)
else()
  find_package(mapgen 1.0 REQUIRED COMPONENTS core)
  add_executable(user ../game/game.c)
  target_link_libraries(user PRIVATE mapgen::core)
endif()
