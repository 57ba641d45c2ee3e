#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "files/problem.hpp"
#include "sim/blueprint.hpp"

namespace yesterself {

/// Notices when a level's file is saved. It goes by the path, so saving by renaming counts too.
class LevelWatch {
 public:
  /// `level` is what is being played.
  LevelWatch(std::filesystem::path file, Blueprint level);

  /// Looks a few times a second. Returns the level if it has changed and can be played.
  std::optional<Blueprint> update(float seconds);
  /// Why the file as it is now cannot be played. Empty if it can.
  const Problems& errors() const { return errors_; }

 private:
  /// Of a file that is missing, both are their error values.
  struct Stamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    bool operator==(const Stamp&) const = default;
  };

  std::filesystem::path file_;
  Blueprint level_;
  std::optional<Stamp> seen_;
  std::optional<Stamp> loaded_;
  float sinceLook_ = 0;
  Problems errors_;
};

}  // namespace yesterself
