#include "game/play/level_watch.hpp"

#include <system_error>
#include <utility>

#include "files/level_file.hpp"

namespace yesterself {
namespace {

constexpr float kSecondsBetweenLooks = 0.1F;

}  // namespace

LevelWatch::LevelWatch(std::filesystem::path file, Blueprint level)
    : file_(std::move(file)), level_(std::move(level)) {}

std::optional<Blueprint> LevelWatch::update(float seconds) {
  sinceLook_ += seconds;
  if (sinceLook_ < kSecondsBetweenLooks) {
    return std::nullopt;
  }
  sinceLook_ = 0;
  std::error_code ignored;
  const Stamp stamp{std::filesystem::last_write_time(file_, ignored),
                    std::filesystem::file_size(file_, ignored)};
  // A file is read only when it looks the same twice running, and so is not half saved.
  if (std::exchange(seen_, stamp) != stamp || std::exchange(loaded_, stamp) == stamp) {
    return std::nullopt;
  }

  Loaded<LevelFile> loaded = loadLevel(file_);
  errors_.clear();
  if (!loaded.value) {
    errors_ = std::move(loaded.problems);
    std::erase_if(errors_, [](const Problem& found) { return found.severity != Severity::error; });
    return std::nullopt;
  }
  if (loaded.value->blueprint == level_) {
    return std::nullopt;
  }
  level_ = std::move(loaded.value->blueprint);
  return level_;
}

}  // namespace yesterself
