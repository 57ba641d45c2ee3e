add_executable(print_hashes print_hashes.cpp)
yesterself_target_defaults(print_hashes)
target_link_libraries(print_hashes PRIVATE test_support)
add_test(NAME Determinism.TheGoldenHashesHold
         COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:print_hashes> -P
                 ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
