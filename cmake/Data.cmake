# Lays the game's data out beside the built program as an install does, in share/yesterself.

# Only Debian packages Manrope. The other names are what other systems have.
find_file(
  YESTERSELF_FONT
  NAMES Manrope-Bold.ttf NotoSans-Bold.ttf "Arial Bold.ttf" arialbd.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
        $ENV{HOME}/Library/Fonts /Library/Fonts /System/Library/Fonts/Supplemental
        $ENV{WINDIR}/Fonts
  PATH_SUFFIXES truetype/manrope manrope TTF truetype/noto google-noto noto
  DOC "The TrueType font of the interface"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT YESTERSELF_FONT)
  message(FATAL_ERROR "No font was found. Install Manrope (fonts-manrope) or Noto Sans, "
                      "or name another with -DYESTERSELF_FONT=/path/to/font.ttf")
endif()

set(YESTERSELF_FONT_LICENCE /usr/share/doc/fonts-manrope/copyright
    CACHE FILEPATH "The licence to install with the font")

set(YESTERSELF_DATA_DIR ${PROJECT_BINARY_DIR}/share/yesterself)
file(MAKE_DIRECTORY ${YESTERSELF_DATA_DIR})
configure_file(${YESTERSELF_FONT} ${YESTERSELF_DATA_DIR}/font.ttf COPYONLY)
# A language whose font is not found is not offered. The downloads must have them all.
set(YESTERSELF_FONT_FILES ${YESTERSELF_DATA_DIR}/font.ttf)
function(yesterself_fallback_font script)
  string(TOUPPER YESTERSELF_FONT_${script} variable)
  find_file(
    ${variable} NAMES ${ARGN} PATHS /usr/share/fonts
    PATH_SUFFIXES truetype/droid truetype/motoya-l-maruberi google-droid-sans-fonts droid motoya
    DOC "The TrueType font for ${script} letters" NO_CMAKE_FIND_ROOT_PATH)
  if(${variable})
    set(copy ${YESTERSELF_DATA_DIR}/font-${script}.ttf)
    configure_file(${${variable}} ${copy} COPYONLY)
    set(YESTERSELF_FONT_FILES ${YESTERSELF_FONT_FILES} ${copy} PARENT_SCOPE)
  elseif(YESTERSELF_SOURCES)
    message(FATAL_ERROR "There is no ${ARGV1}; name it with -D${variable}=FILE")
  endif()
endfunction()
yesterself_fallback_font(chinese DroidSansFallbackFull.ttf)
yesterself_fallback_font(japanese MTLmr3m.ttf DroidSansFallbackFull.ttf)

foreach(folder assets levels)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${YESTERSELF_DATA_DIR}/${folder} SYMBOLIC)
endforeach()
