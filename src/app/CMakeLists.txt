if(YESTERSELF_HEADLESS)
  add_executable(yesterself headless_main.cpp)
  target_link_libraries(yesterself PRIVATE cli)
else()
  yesterself_library(
    app
    SOURCES app.cpp shot.cpp transition.cpp window_commands.cpp
    USES cli editor game
    PRIVATE_USES fmt::fmt)
  add_executable(yesterself main.cpp)
  target_link_libraries(yesterself PRIVATE app $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
endif()
yesterself_target_defaults(yesterself)
set_target_properties(yesterself PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
