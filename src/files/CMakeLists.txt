yesterself_library(
  files
  SOURCES
    disk.cpp
    field_faults.cpp
    field_reading.cpp
    field_text.cpp
    field_writing.cpp
    file_names.cpp
    json_node.cpp
    json_outline.cpp
    json_record.cpp
    json_syntax.cpp
    json_text.cpp
    level_problems.cpp
    level_reading.cpp
    level_writing.cpp
    pack.cpp
    problem.cpp
    progress.cpp
    save_slot.cpp
    settings.cpp
    starter_level.cpp
    text_table.cpp
    wording.cpp
  USES search
  PRIVATE_USES fmt::fmt nlohmann_json::nlohmann_json)
