yesterself_tests(formats SOURCES frozen_test.cpp golden_test.cpp second_test.cpp USES cli)
