yesterself_tests(
  platform
  SOURCES input_devices_test.cpp
  USES platform)
