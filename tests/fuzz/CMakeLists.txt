yesterself_library(fuzz_targets SOURCES targets.cpp USES verdict test_support)

if(YESTERSELF_FUZZ)
  foreach(name Level Replay Plan Save Code Zip Text Bot Bundle)
    string(TOLOWER ${name}_fuzzer fuzzer)
    add_executable(${fuzzer} entry.cpp)
    yesterself_target_defaults(${fuzzer})
    target_compile_definitions(${fuzzer} PRIVATE YESTERSELF_FUZZ_TARGET=fuzz${name})
    target_link_libraries(${fuzzer} PRIVATE fuzz_targets -fsanitize=fuzzer)
  endforeach()
endif()

# Any compiler can run the targets on their seeds, and the linter sees them this way.
if(YESTERSELF_TESTS)
  yesterself_tests(fuzz SOURCES entry.cpp seeds_test.cpp USES fuzz_targets)
  target_compile_definitions(fuzz_tests PRIVATE YESTERSELF_FUZZ_TARGET=fuzzLevel)
endif()
