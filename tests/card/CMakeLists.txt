# These paint with Mesa's OpenGL, on a display of their own.
if(NOT UNIX OR APPLE)
  return()
endif()

yesterself_tests(
  card
  SOURCES ../app/rig.cpp
          ../view/studio.cpp
          ../window/desktop.cpp
          ../window/process.cpp
          easel.cpp
          same_picture_test.cpp
          window_test.cpp
  USES app)
target_compile_definitions(card_tests PRIVATE YESTERSELF_PROGRAM="$<TARGET_FILE:yesterself>")
add_dependencies(card_tests yesterself)
