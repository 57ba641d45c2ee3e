yesterself_tests(cli SOURCES authoring_test.cpp checking_test.cpp drive_test.cpp pack_command_test.cpp replay_test.cpp share_test.cpp strict_test.cpp thread_crew_test.cpp usage_test.cpp USES cli)
target_compile_definitions(cli_tests PRIVATE YESTERSELF_HEADLESS=$<BOOL:${YESTERSELF_HEADLESS}>)
