# The libraries as the system has them, each at the oldest version that will do.

# Takes any later version too, which find_package's own check refuses across a major version.
macro(yesterself_require package least)
  find_package(${package} REQUIRED)
  if(${package}_VERSION VERSION_LESS ${least})
    message(FATAL_ERROR "${package} ${least} or later is needed, and this is ${${package}_VERSION}")
  endif()
endmacro()

yesterself_require(fmt 8.1)
yesterself_require(nlohmann_json 3.10.5)
yesterself_require(CLI11 2.1.2)
find_package(ZLIB 1.2.11 REQUIRED)

# For those with no CMake files. The flags that pkg-config gives are left out: they are mostly those
# of the libraries that each uses itself.
find_package(PkgConfig REQUIRED)
function(yesterself_require_module name least headers)
  pkg_check_modules(${name} REQUIRED ${name}>=${least})
  add_library(${name}::${name} INTERFACE IMPORTED)
  cmake_path(SET folder NORMALIZE ${${name}_INCLUDEDIR}/${headers})
  target_include_directories(${name}::${name} INTERFACE ${folder})
  target_link_libraries(${name}::${name} INTERFACE ${${name}_LINK_LIBRARIES})
endfunction()

yesterself_require_module(minizip 1.1 ..)

# By a header that came in version 3, since each version names its CMake target differently.
find_path(YESTERSELF_UTFCPP_3 utf8/cpp11.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(utf8cpp INTERFACE IMPORTED)
target_include_directories(utf8cpp INTERFACE ${YESTERSELF_UTFCPP_3})

if(YESTERSELF_HEADLESS)
  return()
endif()

yesterself_require(SDL2 2.0.20)

yesterself_require_module(SDL2_image 2.0.5 SDL2)
yesterself_require_module(SDL2_ttf 2.0.18 SDL2)
yesterself_require_module(vorbisfile 1.3.6 .)
find_package(GIF 5.1 REQUIRED)
