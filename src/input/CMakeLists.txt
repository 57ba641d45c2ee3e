yesterself_library(
  input
  SOURCES binding.cpp bindings.cpp player_input.cpp prompts.cpp touch_controls.cpp
  USES platform)
