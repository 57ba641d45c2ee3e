yesterself_tests(
  app
  SOURCES frame_test.cpp identity_test.cpp journey_test.cpp language_test.cpp
          monkey_test.cpp rig.cpp saves_test.cpp
          pack_music_test.cpp packs_test.cpp sharing_test.cpp shot_test.cpp touch_test.cpp town_test.cpp
          proofreader.cpp text_fit_test.cpp
          waiting_test.cpp
  USES app GIF::GIF)
