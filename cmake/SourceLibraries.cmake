# For the browser and the downloads: the targets that find_package would give, compiled from
# Debian's source packages. YESTERSELF_SOURCES is the folder that fetch_sources.sh prints.
enable_language(C)

# The host's header-only libraries, without the rest of its /usr/include.
set(host_headers ${PROJECT_BINARY_DIR}/host-include)
file(MAKE_DIRECTORY ${host_headers})
function(yesterself_host_headers target folder)
  file(CREATE_LINK /usr/include/${folder} ${host_headers}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${host_headers})
endfunction()
yesterself_host_headers(nlohmann_json::nlohmann_json nlohmann)
yesterself_host_headers(CLI11::CLI11 CLI)
yesterself_host_headers(fmt::fmt fmt)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
yesterself_host_headers(utf8cpp utf8cpp)
target_include_directories(utf8cpp INTERFACE ${host_headers}/utf8cpp)

# The library NAME, also known as NAME::NAME. HEADERS and the patterns in FILES are relative to the
# source PACKAGE.
function(yesterself_source_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PACKAGE;HEADERS" "FILES;DEFINES")
  set(root ${YESTERSELF_SOURCES}/${arg_PACKAGE})
  list(TRANSFORM arg_FILES PREPEND ${root}/)
  file(GLOB files ${arg_FILES})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
  add_library(${name}::${name} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${root}/${arg_HEADERS})
  target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
  target_compile_options(${name} PRIVATE -w)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

yesterself_source_library(
  ZLIB PACKAGE zlib HEADERS .
  FILES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
yesterself_source_library(
  minizip PACKAGE zlib HEADERS contrib
  FILES contrib/minizip/ioapi.c contrib/minizip/unzip.c contrib/minizip/zip.c
  DEFINES IOAPI_NO_64 NOCRYPT NOUNCRYPT)
target_link_libraries(minizip PUBLIC ZLIB)

if(YESTERSELF_HEADLESS)
  return()
endif()

if(EMSCRIPTEN OR WIN32)
  include(cmake/SourceSdl.cmake)
else()
  include(cmake/linux/Sdl.cmake)
endif()

yesterself_source_library(
  SDL2_image PACKAGE libsdl2-image HEADERS . FILES IMG.c IMG_[a-z]*.c DEFINES LOAD_SVG USE_STBIMAGE)
# FreeType with only what a TrueType font and light hinting need.
file(CONFIGURE OUTPUT freetype/modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
file(CONFIGURE OUTPUT freetype/options.h CONTENT [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_USE_ZLIB
]])
yesterself_source_library(
  freetype PACKAGE freetype HEADERS include
  FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c
        src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c
        src/autofit/autofit.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c
        src/truetype/truetype.c
  DEFINES FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<modules.h> FT_CONFIG_OPTIONS_H=<options.h>)
target_include_directories(freetype PRIVATE ${PROJECT_BINARY_DIR}/freetype)
yesterself_source_library(SDL2_ttf PACKAGE libsdl2-ttf HEADERS . FILES SDL_ttf.c)
target_link_libraries(SDL2_ttf PRIVATE freetype)

yesterself_source_library(
  GIF PACKAGE giflib HEADERS . FILES egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)

foreach(library SDL2_image SDL2_ttf)
  target_link_libraries(${library} PUBLIC SDL2::SDL2)
endforeach()

# Ogg Vorbis, without the encoder.
file(CONFIGURE OUTPUT ogg/ogg/config_types.h CONTENT [[
#pragma once
#include <stdint.h>
typedef int16_t ogg_int16_t;
typedef uint16_t ogg_uint16_t;
typedef int32_t ogg_int32_t;
typedef uint32_t ogg_uint32_t;
typedef int64_t ogg_int64_t;
typedef uint64_t ogg_uint64_t;
]])
yesterself_source_library(ogg PACKAGE libogg HEADERS include FILES src/*.c)
target_include_directories(ogg SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/ogg)
set(vorbis_files bitrate block codebook envelope floor0 floor1 info lookup lpc lsp mapping0 mdct psy
                 registry res0 sharedbook smallft synthesis vorbisfile window)
list(TRANSFORM vorbis_files REPLACE .+ lib/\\0.c)
yesterself_source_library(
  vorbisfile PACKAGE libvorbis HEADERS include FILES ${vorbis_files}
  DEFINES $<$<NOT:$<BOOL:${WIN32}>>:HAVE_ALLOCA_H>)
target_link_libraries(vorbisfile PUBLIC ogg)
