yesterself_tests(formats SOURCES frozen_test.cpp USES cli)
