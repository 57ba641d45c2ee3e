# The zip has the programs at its top, where a player looks first.

set(documents .)
install(TARGETS yesterself DESTINATION .)
if(TARGET yesterself-cli)
  install(TARGETS yesterself-cli DESTINATION .)
endif()
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME yesterself-windows)
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
