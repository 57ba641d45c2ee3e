yesterself_tests(
  audio
  SOURCES listener_test.cpp mixer_test.cpp music_test.cpp ogg_test.cpp real_mix_test.cpp sources_test.cpp
          synth_test.cpp turntable_test.cpp
  USES audio SDL2::SDL2)
