yesterself_tests(text SOURCES utf8_test.cpp USES text)
