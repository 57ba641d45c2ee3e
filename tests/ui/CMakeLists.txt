yesterself_tests(ui SOURCES widgets_test.cpp USES ui)
