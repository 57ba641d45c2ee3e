yesterself_tests(
  input
  SOURCES bindings_test.cpp player_input_test.cpp
  USES input)
