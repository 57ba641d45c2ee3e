# What an install holds, and the package that is made of it. The tree can be moved: the program
# finds share/yesterself beside itself or one folder up.

install(DIRECTORY assets levels DESTINATION share/yesterself PATTERN glossaries EXCLUDE)
if(NOT YESTERSELF_HEADLESS)
  install(FILES ${YESTERSELF_FONT_FILES} DESTINATION share/yesterself)
endif()

set(CPACK_PACKAGE_NAME yesterself)
set(CPACK_STRIP_FILES ON)
if(WIN32)
  include(cmake/windows/Install.cmake)
else()
  include(cmake/linux/Install.cmake)
endif()

install(FILES README.md DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents} PATTERN *.sh EXCLUDE)
include(cmake/Licences.cmake)
include(CPack)
