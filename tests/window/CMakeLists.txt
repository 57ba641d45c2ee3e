# These start the real program on a display of its own.
if(NOT UNIX OR APPLE)
  return()
endif()

yesterself_tests(
  window
  SOURCES desktop.cpp
          editor_test.cpp
          launch_test.cpp
          play_test.cpp
          process.cpp
  USES editor files platform)
target_compile_definitions(window_tests PRIVATE YESTERSELF_PROGRAM="$<TARGET_FILE:yesterself>"
                                                YESTERSELF_DATA_DIR="${YESTERSELF_DATA_DIR}")
add_dependencies(window_tests yesterself)
