yesterself_library(
  cli
  SOURCES
    check_command.cpp
    check_report.cpp
    command_line.cpp
    drive_command.cpp
    junit.cpp
    new_command.cpp
    pack_command.cpp
    replay_command.cpp
    reporting.cpp
    schema_command.cpp
    share_command.cpp
    solve_command.cpp
    terminal_${YESTERSELF_SYSTEM}.cpp
    test_command.cpp
    thread_crew.cpp
    text_command.cpp
    tidy_command.cpp
    timekeeper.cpp
  USES verdict
  PRIVATE_USES CLI11::CLI11 fmt::fmt)
target_compile_definitions(cli PRIVATE YESTERSELF_VERSION="${PROJECT_VERSION}"
                                       YESTERSELF_HEADLESS=$<BOOL:${YESTERSELF_HEADLESS}>)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(cli PRIVATE Threads::Threads)
endif()
if(NOT MSVC)
  # CLI11 takes half a minute to optimise, and parses a command line in no time either way.
  set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

# Each assets/KIND.schema.json is what `schema KIND` prints. That of levels is made by the program.
file(GLOB schemas CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.schema.json)
list(FILTER schemas EXCLUDE REGEX "/level.schema.json$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schemas})
set(stored "")
foreach(schema IN LISTS schemas)
  get_filename_component(kind ${schema} NAME_WE)
  file(READ ${schema} text)
  string(APPEND stored "StoredSchema{\"${kind}\", R\"json(${text})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT cli/stored_schemas.inc CONTENT "@stored@" @ONLY)
target_include_directories(cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
