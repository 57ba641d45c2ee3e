#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "files/disk.hpp"
#include "files/problem.hpp"

// A save that cannot be read, being damaged or newer, is never touched. The game goes on in the
// next slot beside it: `progress.json`, then `progress-2.json`, and so on.

namespace yesterself {

template <class Value>
using SlotReader = Loaded<Value> (*)(const std::filesystem::path&);

struct SaveSlot {
  std::filesystem::path path;
  Problems passedOver;
};

/// The first slot that is empty, or in which `errorsIn` finds none.
SaveSlot findSaveSlot(const std::filesystem::path& first,
                      const std::function<Problems(const std::filesystem::path&)>& errorsIn);

/// No value if nothing readable was saved.
template <class Value>
Loaded<Value> loadFromSlot(const std::filesystem::path& first, SlotReader<Value> read,
                           std::filesystem::path* slotUsed = nullptr) {
  std::optional<Value> value;
  SaveSlot slot = findSaveSlot(first, [&](const std::filesystem::path& path) {
    Loaded<Value> loaded = read(path);
    value = std::move(loaded.value);
    return value ? Problems{} : loaded.problems;
  });
  if (slotUsed != nullptr) {
    *slotUsed = slot.path;
  }
  return {std::move(value), std::move(slot.passedOver)};
}

template <class Value>
std::optional<Problem> saveToSlot(const std::filesystem::path& first, SlotReader<Value> read,
                                  std::string_view text) {
  std::filesystem::path slot;
  loadFromSlot(first, read, &slot);
  return writeFile(slot, text);
}

}  // namespace yesterself
