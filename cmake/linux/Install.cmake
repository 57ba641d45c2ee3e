# The usual Unix tree, packed as the tarball if the libraries are linked in, or else as a .deb.

set(YESTERSELF_HOMEPAGE "" CACHE STRING "The project's address, for software centres")
set(documents share/doc/yesterself)
set(generated ${PROJECT_BINARY_DIR}/linux)
string(TIMESTAMP day %Y-%m-%d UTC)
string(TIMESTAMP moment "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(CPACK_PACKAGE_CONTACT "The Yesterself developers <yesterself@example.invalid>"
    CACHE STRING "The maintainer that the .deb names")

# Fills in NAME.in and installs it as NAME.gz, packed as Debian's policy asks.
function(yesterself_install_gzipped name destination)
  configure_file(cmake/linux/${name}.in ${generated}/${name} @ONLY)
  execute_process(COMMAND gzip -9nf ${generated}/${name} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${generated}/${name}.gz DESTINATION ${destination})
endfunction()

install(TARGETS yesterself DESTINATION bin)
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
yesterself_install_gzipped(yesterself.6 share/man/man6)

if(NOT YESTERSELF_HEADLESS)
  install(FILES cmake/linux/yesterself.desktop DESTINATION share/applications)
  install(FILES assets/art/icon.svg DESTINATION share/icons/hicolor/scalable/apps
          RENAME yesterself.svg)
  if(YESTERSELF_HOMEPAGE)
    string(REPLACE "&" "&amp;" homepage "<url type=\"homepage\">${YESTERSELF_HOMEPAGE}</url>")
  endif()
  configure_file(cmake/linux/metainfo.xml.in ${generated}/org.yesterself.Yesterself.metainfo.xml)
  install(FILES ${generated}/org.yesterself.Yesterself.metainfo.xml DESTINATION share/metainfo)
endif()

if(YESTERSELF_SOURCES)
  file(CREATE_LINK bin/yesterself ${generated}/yesterself SYMBOLIC)
  install(FILES ${generated}/yesterself DESTINATION .)
  # The compiler writes its own folder into the program, as a place to look for libraries.
  install(CODE [[file(RPATH_REMOVE FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/yesterself")]])
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME yesterself-linux)
  return()
endif()

yesterself_install_gzipped(changelog ${documents})
install(FILES cmake/linux/lintian-overrides DESTINATION share/lintian/overrides RENAME yesterself)
set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_HOMEPAGE ${YESTERSELF_HOMEPAGE})
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "time-loop puzzle platformer")
set(CPACK_PACKAGE_DESCRIPTION
    "A small robot warps back to the start of each level and works beside its past
selves, who press exactly the keys that it pressed. The game has a campaign,
a level editor, and commands that test and solve levels with no window.")
