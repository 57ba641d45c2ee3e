# One folder of tests/ as a GoogleTest program, NAME_tests. Its cases carry the CTest label NAME.
function(yesterself_tests name)
  if(NOT YESTERSELF_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name}_tests ${arg_SOURCES})
  yesterself_target_defaults(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE ${arg_USES} test_support GTest::gmock_main)
  if(NOT MSVC)
    # Test code takes far longer to optimise than to run.
    target_compile_options(${name}_tests PRIVATE -O0)
  endif()
  gtest_discover_tests(
    ${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

# One file of tests/bench as a Google Benchmark program, NAME_bench.
function(yesterself_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name}_bench ${arg_SOURCES})
  yesterself_target_defaults(${name}_bench)
  target_link_libraries(${name}_bench PRIVATE ${arg_USES} test_support benchmark::benchmark_main)
endfunction()

# Test programs find the game's data as an installed program does, in ../share.
file(CREATE_LINK ${PROJECT_BINARY_DIR}/share ${CMAKE_CURRENT_BINARY_DIR}/share SYMBOLIC)

add_subdirectory(support)

if(YESTERSELF_TESTS)
  find_package(GTest REQUIRED)
  include(GoogleTest)
  foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
  endforeach()
  add_test(NAME Architecture.IncludesPointOneWay
           COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}/src -P
                   ${CMAKE_CURRENT_SOURCE_DIR}/include_directions.cmake)
  add_subdirectory(determinism)
  add_subdirectory(docs)
  add_subdirectory(formats)
  add_subdirectory(gameplay)
  if(NOT YESTERSELF_HEADLESS)
    add_subdirectory(card)
    add_subdirectory(window)
  endif()
endif()

if(YESTERSELF_TESTS OR YESTERSELF_FUZZ)
  add_subdirectory(fuzz)
endif()

if(YESTERSELF_BENCHMARKS)
  find_package(benchmark REQUIRED)
  add_subdirectory(bench)
endif()
