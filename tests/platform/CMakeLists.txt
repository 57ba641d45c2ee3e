yesterself_tests(
  platform
  SOURCES art_test.cpp frost_test.cpp pace_test.cpp pad_family_test.cpp text_wrap_test.cpp
  USES platform)
