# `cpack` in the build folder makes a tarball, and a .deb where Debian's tools are.
set(CPACK_GENERATOR TGZ)
find_program(MAPGEN_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(MAPGEN_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "^${PROJECT_SOURCE_DIR}/build")
set(CPACK_PACKAGE_VENDOR mapgen)
set(CPACK_PACKAGE_CONTACT mapgen CACHE STRING "The maintainer that packages name")
set(CPACK_PACKAGE_FILE_NAME mapgen-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Makes dungeons, caves, mazes and towns from a definition and a seed, and
checks them over many seeds. Has the program, and a library for C and C++.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(NOT BUILD_SHARED_LIBS)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libpng-dev, libpugixml-dev, libzstd-dev")
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
include(CPack)
