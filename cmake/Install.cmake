# A relocatable tree (the program finds ../share/yesterself from wherever it is), and packages of it.

install(TARGETS yesterself DESTINATION bin)
install(DIRECTORY assets levels DESTINATION share/yesterself)
install(FILES LICENSE DESTINATION share/doc/yesterself RENAME copyright)
install(FILES README.md DESTINATION share/doc/yesterself)
install(DIRECTORY docs DESTINATION share/doc/yesterself PATTERN *.sh EXCLUDE)

if(NOT YESTERSELF_HEADLESS)
  install(FILES ${YESTERSELF_DATA_DIR}/font.ttf DESTINATION share/yesterself)
  if(EXISTS ${YESTERSELF_FONT_LICENCE})
    install(FILES ${YESTERSELF_FONT_LICENCE} DESTINATION share/yesterself RENAME font-licence.txt)
  else()
    message(WARNING "An install will lack the font's licence: name it with -DYESTERSELF_FONT_LICENCE=")
  endif()
  install(FILES cmake/yesterself.desktop DESTINATION share/applications)
  install(FILES assets/art/icon.svg DESTINATION share/icons/hicolor/scalable/apps
          RENAME yesterself.svg)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME yesterself)
set(CPACK_PACKAGE_CONTACT "The Yesterself developers")
set(CPACK_PACKAGE_DESCRIPTION
    "A small robot warps back to the start of each level and works beside its past selves.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
