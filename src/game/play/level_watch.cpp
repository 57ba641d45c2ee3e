#include "game/play/level_watch.hpp"

#include <system_error>
#include <utility>

#include "files/level_file.hpp"

namespace yesterself {
namespace {

constexpr float kSecondsBetweenLooks = 0.1F;

}  // namespace

LevelWatch::LevelWatch(std::filesystem::path file)
    : file_(std::move(file)), seen_(look()), loaded_(seen_) {}

LevelWatch::Stamp LevelWatch::look() const {
  std::error_code ignored;
  return {std::filesystem::last_write_time(file_, ignored),
          std::filesystem::file_size(file_, ignored)};
}

std::optional<Blueprint> LevelWatch::update(float seconds) {
  sinceLook_ += seconds;
  if (sinceLook_ < kSecondsBetweenLooks) {
    return std::nullopt;
  }
  sinceLook_ = 0;
  const Stamp stamp = look();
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
  return std::move(loaded.value->blueprint);
}

}  // namespace yesterself
