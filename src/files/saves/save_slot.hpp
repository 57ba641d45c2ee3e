#pragma once

#include <filesystem>
#include <string>

#include "files/disk/disk.hpp"
#include "files/problem.hpp"

// A save that cannot be read, being damaged or newer, is never touched. The game goes on in the
// next slot beside it: `progress.json`, then `progress-2.json`, and so on.

namespace yesterself {

template <class Value>
struct SaveSlot {
  std::filesystem::path path;
  /// No value if the slot is empty. The problems are those of the slots passed over.
  Loaded<Value> contents;
};

/// The first slot that is empty or can be read.
template <class Value>
SaveSlot<Value> findSaveSlot(const std::filesystem::path& first,
                             Loaded<Value> (*read)(const std::filesystem::path&)) {
  SaveSlot<Value> slot{first};
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(slot.path, ignored); ++number) {
    Loaded<Value> loaded = read(slot.path);
    if (loaded.value) {
      slot.contents.value = std::move(loaded.value);
      break;
    }
    const std::string next = pathText(first.stem()) + '-' + std::to_string(number) + ".json";
    slot.contents.problems.emplace_back(loaded.problems.front()).message +=
        " (the file is kept as it is, and " + next + " is used instead)";
    slot.path.replace_filename(pathFromText(next));
  }
  return slot;
}

}  // namespace yesterself
