yesterself_tests(
  game
  SOURCES town_test.cpp
          world_map_test.cpp
          desk_test.cpp hint_slots_test.cpp
          languages_test.cpp
          phrasebook_test.cpp
          play_screen_test.cpp
          play_session_test.cpp
          player_folder_test.cpp
          screen_stack_test.cpp
          sitting.cpp
          teaching_test.cpp
  USES game)
