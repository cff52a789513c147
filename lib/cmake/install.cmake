# Every path that is installed is relative to the file that holds it, so the prefix can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS mapgen_core mapgen_full EXPORT mapgen
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mapgen)
configure_file(cmake/mapgen-config.cmake.in mapgen-config.cmake @ONLY)
write_basic_package_version_file(mapgen-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT mapgen NAMESPACE mapgen:: FILE mapgen-targets.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mapgen-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/mapgen-config-version.cmake cmake/FindZstd.cmake
        DESTINATION ${package_folder})

# With only a static library there, a plain `pkg-config --libs` must name all that it needs.
list(TRANSFORM cxx_runtime PREPEND -l OUTPUT_VARIABLE pc_runtime)
list(JOIN pc_runtime " " pc_runtime)
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(pc_requires "")
set(pc_needs "")
if(NOT BUILD_SHARED_LIBS)
  list(JOIN tool_modules " " pc_requires)
  set(pc_needs "${pc_runtime} -pthread")
endif()
configure_file(cmake/mapgen.pc.in mapgen.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mapgen.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
