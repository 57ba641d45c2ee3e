yesterself_tests(
  sim
  SOURCES movement_test.cpp property_test.cpp reach_table_test.cpp solid_loads_test.cpp things_test.cpp
  USES sim)
