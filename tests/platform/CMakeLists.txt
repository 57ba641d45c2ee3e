yesterself_tests(
  platform
  SOURCES frost_test.cpp pad_family_test.cpp text_wrap_test.cpp
  USES platform)
