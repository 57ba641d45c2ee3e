yesterself_tests(search SOURCES plan_test.cpp solver_test.cpp USES verdict)
