yesterself_library(
  files
  SOURCES disk/disk.cpp
          disk/file_names.cpp
          disk/file_watch.cpp
          disk/zip.cpp
          disk/zip_folder.cpp
          json/escaped_bytes.cpp
          json/json_node.cpp
          json/json_outline.cpp
          json/json_record.cpp
          json/json_syntax.cpp
          json/json_text.cpp
          json/json_tree.cpp
          language/po_file.cpp
          language/text_table.cpp
          level/field_description.cpp
          level/field_faults.cpp
          level/field_reading.cpp
          level/field_text.cpp
          level/field_writing.cpp
          level/level_problems.cpp
          level/level_reading.cpp
          level/level_schema.cpp
          level/level_writing.cpp
          level/map_reading.cpp
          level/starter_level.cpp
          pack/pack.cpp
          pack/pack_contents.cpp
          pack/theme_choice.cpp
          pack/theme_file.cpp
          problem.cpp
          replay/bot_request.cpp
          replay/event_pattern.cpp
          replay/expectation.cpp
          replay/plan_steps.cpp
          replay/replay_edits.cpp
          replay/replay_file.cpp
          replay/replay_reading.cpp
          replay/replay_writing.cpp
          replay/result_json.cpp
          saves/progress.cpp
          saves/saves_bundle.cpp
          saves/settings.cpp
          sentences.cpp
          share/share_code.cpp
          share/share_packing.cpp
          share/share_tapes.cpp
          wording.cpp
  USES timeline text
  PRIVATE_USES fmt::fmt nlohmann_json::nlohmann_json utf8cpp minizip::minizip ZLIB::ZLIB)

# For the whole folder, since a unity file includes zlib.h only once.
target_compile_definitions(files PRIVATE ZLIB_CONST)

target_sources(files PRIVATE disk/disk_system_${YESTERSELF_SYSTEM}.cpp)
# windows.h's macros must not reach other files.
set_source_files_properties(disk/disk_system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
  target_sources(files PRIVATE disk/disk_queue_browser.cpp)
else()
  find_package(Threads REQUIRED)
  target_sources(files PRIVATE disk/disk_queue_thread.cpp)
  target_link_libraries(files PRIVATE Threads::Threads)
endif()
