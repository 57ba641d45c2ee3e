# What every target of the project has in common.

set(least_GNU 11)
set(least_Clang 16)
set(least_AppleClang 16)
set(least_MSVC 19.30)
set(least_compiler ${least_${CMAKE_CXX_COMPILER_ID}})
if(least_compiler AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS least_compiler)
  message(FATAL_ERROR "${CMAKE_CXX_COMPILER_ID} ${least_compiler} or later is needed for C++20's "
                      "ranges, and this compiler is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 40 CACHE STRING "Source files to a unity piece")
# A library need not wait for those that it uses, so that no core is idle.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# -O3 compiles more slowly and steps no faster.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# The ending of the files that hold a system's own calls, as in terminal_posix.cpp.
if(WIN32)
  set(YESTERSELF_SYSTEM windows)
else()
  set(YESTERSELF_SYSTEM posix)
endif()
if(YESTERSELF_TESTS OR YESTERSELF_FUZZ)
  # Assertions are on in whatever is built for testing.
  string(REGEX REPLACE "[-/]DNDEBUG" "" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

function(yesterself_target_defaults target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8)
  else()
    target_compile_options(
      ${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wold-style-cast -Wno-missing-field-initializers)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 raises these falsely inside std::string and std::optional.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    # It takes each part of a unity file for a header, and then objects to coroutines' local types.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # clang raises this inside libstdc++ 12's stable_sort.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  if(YESTERSELF_SANITIZE)
    # Only the folders where the tests spend their time are worth optimising.
    set(hot sim timeline search platform audio)
    if(target IN_LIST hot)
      target_compile_options(${target} PRIVATE -O1)
    else()
      target_compile_options(${target} PRIVATE -O0)
    endif()
  endif()
  if(YESTERSELF_STRICT)
    target_compile_options(${target} PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/WX,-Werror>)
  endif()
endfunction()

# One folder of src/ as a library.
function(yesterself_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PRIVATE_USES")
  add_library(${name} STATIC ${arg_SOURCES})
  yesterself_target_defaults(${name})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE_USES})
endfunction()
