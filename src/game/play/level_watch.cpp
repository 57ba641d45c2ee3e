#include "game/play/level_watch.hpp"

#include <utility>
#include <vector>

#include "files/level/level_file.hpp"

namespace yesterself {

LevelWatch::LevelWatch(std::filesystem::path file)
    : file_(std::move(file)), watch_(std::vector{file_}) {}

std::optional<Blueprint> LevelWatch::update(float seconds) {
  if (!watch_.update(seconds)) {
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
