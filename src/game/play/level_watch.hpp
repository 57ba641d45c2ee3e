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
  explicit LevelWatch(std::filesystem::path file);

  /// Looks a few times a second. Returns the level if it has been saved and can be played.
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

  Stamp look() const;

  std::filesystem::path file_;
  Stamp seen_;
  Stamp loaded_;
  float sinceLook_ = 0;
  Problems errors_;
};

}  // namespace yesterself
