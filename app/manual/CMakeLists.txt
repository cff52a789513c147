add_executable(mapgen_manual)
mapgen_add_folders(mapgen_manual .)
mapgen_optimise_lightly(mapgen_manual)
target_compile_definitions(mapgen_manual PRIVATE MAPGEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(mapgen_manual PRIVATE mapgen_app)

add_custom_command(OUTPUT mapgen.1 mapgen.bash _mapgen COMMAND mapgen_manual DEPENDS mapgen_manual)
add_custom_target(manual ALL DEPENDS mapgen.1 mapgen.bash _mapgen)

set(made ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${made}/mapgen.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/mapgen.bash RENAME mapgen
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${made}/_mapgen DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
