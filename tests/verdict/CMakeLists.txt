yesterself_tests(verdict SOURCES test_faults_test.cpp USES verdict)
