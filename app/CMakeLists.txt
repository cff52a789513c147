find_package(CLI11 2.1 REQUIRED)
find_package(spdlog 1.9 REQUIRED)
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)

add_library(mapgen_app STATIC)
mapgen_add_folders(mapgen_app src/commands src/options src/io src/terminal)
mapgen_optimise_lightly(mapgen_app)
target_include_directories(mapgen_app PUBLIC src PRIVATE ${CURSES_INCLUDE_DIRS})
target_compile_definitions(mapgen_app PRIVATE MAPGEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(mapgen_app PUBLIC mapgen_internal PRIVATE CLI11::CLI11 spdlog::spdlog
                                                            ${CURSES_LIBRARIES})

add_executable(mapgen src/main.cpp)
target_link_libraries(mapgen PRIVATE mapgen_app)
set_target_properties(mapgen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
install(TARGETS mapgen)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
install(DIRECTORY editors/vim/ DESTINATION ${CMAKE_INSTALL_DATADIR}/vim/vimfiles)
install(DIRECTORY editors/textmate DESTINATION ${CMAKE_INSTALL_DATADIR}/mapgen)
# The manual is written by a program, which a cross build cannot run.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_subdirectory(manual)
endif()
