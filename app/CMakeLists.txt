if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

add_library(mapgen_app STATIC)
mapgen_add_folders(mapgen_app src/commands src/options src/io src/io/${system} src/lsp src/terminal)
mapgen_optimise_lightly(mapgen_app)
target_include_directories(mapgen_app PUBLIC src)
target_compile_definitions(mapgen_app PRIVATE MAPGEN_VERSION="${PROJECT_VERSION}" ${mapgen_absences})
target_link_libraries(mapgen_app PUBLIC mapgen_internal PRIVATE CLI11::CLI11 spdlog::spdlog)
if(Curses_FOUND)
  target_include_directories(mapgen_app PRIVATE ${CURSES_INCLUDE_DIRS})
  target_link_libraries(mapgen_app PRIVATE ${CURSES_LIBRARIES})
endif()

add_executable(mapgen src/main.cpp)
target_link_libraries(mapgen PRIVATE mapgen_app)
set_target_properties(mapgen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  target_sources(mapgen PRIVATE src/io/windows/mapgen.rc)
endif()

include(GNUInstallDirs)
# app/run builds the program alone, and `cmake --install` builds nothing by itself.
if(PROJECT_IS_TOP_LEVEL)
  install(CODE "if(NOT EXISTS \"$<TARGET_FILE:mapgen_full>\")
    execute_process(COMMAND \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" --config $<CONFIG>
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()")
endif()
install(TARGETS mapgen)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
install(DIRECTORY editors/vim/ DESTINATION ${CMAKE_INSTALL_DATADIR}/vim/vimfiles)
# The VS Code extension without its code, which npm builds. This much highlights, also in other editors.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS editors/vscode/package.json)
file(READ editors/vscode/package.json manifest)
foreach(member main activationEvents "contributes;commands" "contributes;menus" "contributes;configuration")
  string(JSON manifest REMOVE "${manifest}" ${member})
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/textmate/package.json "${manifest}\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/textmate/package.json editors/vscode/mapgen.tmLanguage.json
              editors/vscode/language-configuration.json
        DESTINATION ${CMAKE_INSTALL_DATADIR}/mapgen/textmate)
# The manual is written by a program, which a cross build cannot run.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_subdirectory(manual)
endif()
