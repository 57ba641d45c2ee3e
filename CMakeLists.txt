cmake_minimum_required(VERSION 3.22)
project(
  Yesterself
  VERSION 1.1.0
  DESCRIPTION "A time-loop puzzle platformer"
  LANGUAGES CXX)

option(YESTERSELF_HEADLESS "Build only the commands that draw nothing, without SDL" OFF)
option(YESTERSELF_TESTS "Build the tests" OFF)
option(YESTERSELF_BENCHMARKS "Build the benchmarks" OFF)
option(YESTERSELF_FUZZ "Build the fuzzers, and everything under sanitizers; needs clang" OFF)
option(YESTERSELF_SANITIZE "Build everything under AddressSanitizer and UBSan" OFF)
option(YESTERSELF_STRICT "Treat warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder in a few large pieces: a much faster cold build" ON)

include(cmake/Targets.cmake)
if(YESTERSELF_SANITIZE OR YESTERSELF_FUZZ)
  add_compile_options(-g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined
                      -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(YESTERSELF_FUZZ)
  add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

if(YESTERSELF_SOURCES)
  include(cmake/SourceLibraries.cmake)
else()
  include(cmake/SystemLibraries.cmake)
endif()
set(folders text sim timeline search files verdict cli)
if(NOT YESTERSELF_HEADLESS)
  include(cmake/Data.cmake)
  list(APPEND folders platform input view audio ui game editor)
endif()
list(APPEND folders app)

foreach(folder IN LISTS folders)
  add_subdirectory(src/${folder})
endforeach()
if(EMSCRIPTEN)
  add_subdirectory(src/web)
else()
  include(cmake/Install.cmake)
endif()

if(YESTERSELF_TESTS OR YESTERSELF_BENCHMARKS OR YESTERSELF_FUZZ)
  enable_testing()
  add_subdirectory(tests)
elseif(YESTERSELF_SOURCES)
  # A download's tests need print_hashes from the same compiler, and no test framework.
  add_subdirectory(tests/support EXCLUDE_FROM_ALL)
  add_subdirectory(tests/determinism EXCLUDE_FROM_ALL)
  if(EMSCRIPTEN)
    include(tests/web/ForNode.cmake)
  endif()
endif()
