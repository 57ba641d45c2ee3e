yesterself_tests(
  platform
  SOURCES frost_test.cpp input_devices_test.cpp
  USES platform)
