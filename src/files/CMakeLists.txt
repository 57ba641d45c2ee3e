yesterself_library(
  files
  SOURCES
    bot_request.cpp
    disk.cpp
    escaped_bytes.cpp
    event_pattern.cpp
    expectation.cpp
    field_description.cpp
    field_faults.cpp
    field_reading.cpp
    field_text.cpp
    field_writing.cpp
    file_names.cpp
    file_watch.cpp
    json_node.cpp
    json_outline.cpp
    json_record.cpp
    json_syntax.cpp
    json_text.cpp
    json_tree.cpp
    level_problems.cpp
    level_reading.cpp
    level_schema.cpp
    level_writing.cpp
    map_reading.cpp
    pack.cpp
    pack_contents.cpp
    plan_steps.cpp
    po_file.cpp
    problem.cpp
    progress.cpp
    replay_edits.cpp
    replay_file.cpp
    replay_reading.cpp
    replay_writing.cpp
    result_json.cpp
    sentences.cpp
    saves_bundle.cpp
    settings.cpp
    share_code.cpp
    share_packing.cpp
    share_tapes.cpp
    starter_level.cpp
    text_table.cpp
    theme_choice.cpp
    theme_file.cpp
    wording.cpp
    zip.cpp
    zip_folder.cpp
  USES timeline text
  PRIVATE_USES fmt::fmt nlohmann_json::nlohmann_json utf8cpp minizip::minizip ZLIB::ZLIB)

target_sources(files PRIVATE disk_system_${YESTERSELF_SYSTEM}.cpp)
# windows.h's macros must not reach other files.
set_source_files_properties(disk_system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
  target_sources(files PRIVATE disk_queue_browser.cpp)
else()
  find_package(Threads REQUIRED)
  target_sources(files PRIVATE disk_queue_thread.cpp)
  target_link_libraries(files PRIVATE Threads::Threads)
endif()
