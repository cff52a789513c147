# Run by cpack on the staged files. Debian compresses manual pages, and its zsh looks for a
# package's completions in vendor-completions alone.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
if(EXISTS ${share}/man/man1/mapgen.1) # a cross build may have neither
  execute_process(COMMAND gzip -9 --no-name ${share}/man/man1/mapgen.1 COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
