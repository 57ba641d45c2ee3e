yesterself_library(
  cli
  SOURCES
    check_command.cpp
    check_report.cpp
    command_line.cpp
    junit.cpp
    new_command.cpp
    pack_command.cpp
    replay_command.cpp
    reporting.cpp
    share_command.cpp
    solve_command.cpp
    terminal_${YESTERSELF_SYSTEM}.cpp
    test_command.cpp
    tidy_command.cpp
    timekeeper.cpp
  USES verdict
  PRIVATE_USES CLI11::CLI11 fmt::fmt)
target_compile_definitions(cli PRIVATE YESTERSELF_VERSION="${PROJECT_VERSION}"
                                       YESTERSELF_HEADLESS=$<BOOL:${YESTERSELF_HEADLESS}>)
if(NOT MSVC)
  # CLI11 takes half a minute to optimise, and parses a command line in no time either way.
  set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
