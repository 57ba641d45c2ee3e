yesterself_tests(
  timeline
  SOURCES explanation_test.cpp
          inner_clock_test.cpp
          outlook_test.cpp
          recorder_test.cpp
          rules_of_time_test.cpp
          run_test.cpp
          sliced_test.cpp
          stories.cpp
          tape_test.cpp
          time_travel_test.cpp
          timeline_test.cpp
  USES timeline files)
