if(YESTERSELF_HEADLESS)
  add_executable(yesterself headless_main.cpp)
  target_link_libraries(yesterself PRIVATE cli)
else()
  yesterself_library(
    app
    SOURCES app.cpp transition.cpp
    USES editor game
    PRIVATE_USES fmt::fmt)
  if(EMSCRIPTEN)
    return() # A page has no command line: src/web starts the game.
  endif()
  target_sources(app PRIVATE shot.cpp survey.cpp window_commands.cpp)
  target_link_libraries(app PUBLIC cli)
  if(WIN32)
    include(${PROJECT_SOURCE_DIR}/cmake/windows/Programs.cmake)
  else()
    add_executable(yesterself main.cpp)
    target_link_libraries(yesterself PRIVATE app)
  endif()
endif()
yesterself_target_defaults(yesterself)
set_target_properties(yesterself PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
