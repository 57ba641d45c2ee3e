#pragma once

#include <filesystem>
#include <optional>

#include "files/disk/file_watch.hpp"
#include "files/problem.hpp"
#include "sim/blueprint.hpp"

namespace yesterself {

/// Reads a level again whenever its file is saved.
class LevelWatch {
 public:
  explicit LevelWatch(std::filesystem::path file);

  /// Looks a few times a second. Returns the level if it has been saved and can be played.
  std::optional<Blueprint> update(float seconds);
  /// Why the file as it is now cannot be played. Empty if it can.
  const Problems& errors() const { return errors_; }

 private:
  std::filesystem::path file_;
  FileWatch watch_;
  Problems errors_;
};

}  // namespace yesterself
