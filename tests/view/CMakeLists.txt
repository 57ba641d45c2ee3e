yesterself_tests(
  view
  SOURCES camera_test.cpp
          colour_test.cpp
          effects_test.cpp
          reference_test.cpp
          scenery_test.cpp
          stage_test.cpp
          studio.cpp
          things_test.cpp
          wires_test.cpp
  USES view)
