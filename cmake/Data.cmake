# Lays the game's data out beside the built program as an install does, in share/yesterself.

find_file(
  YESTERSELF_FONT Manrope-Bold.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
        $ENV{HOME}/Library/Fonts /Library/Fonts $ENV{WINDIR}/Fonts
  PATH_SUFFIXES truetype/manrope manrope TTF
  DOC "The TrueType font of the interface"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT YESTERSELF_FONT)
  message(FATAL_ERROR "The Manrope font was not found. Install it (fonts-manrope), "
                      "or name another with -DYESTERSELF_FONT=/path/to/font.ttf")
endif()

set(YESTERSELF_FONT_LICENCE /usr/share/doc/fonts-manrope/copyright
    CACHE FILEPATH "The licence to install with the font")

set(YESTERSELF_DATA_DIR ${PROJECT_BINARY_DIR}/share/yesterself)
file(MAKE_DIRECTORY ${YESTERSELF_DATA_DIR})
configure_file(${YESTERSELF_FONT} ${YESTERSELF_DATA_DIR}/font.ttf COPYONLY)
foreach(folder assets levels)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${YESTERSELF_DATA_DIR}/${folder} SYMBOLIC)
endforeach()
