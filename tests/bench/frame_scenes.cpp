#include "frame_scenes.hpp"

#include <filesystem>

namespace yesterself {

Attempt busiestSolution() {
  const auto bustle = [](const Attempt& attempt) {
    return 2 * attempt.tapes.size() + attempt.level.things.size();
  };
  Attempt busiest;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(YESTERSELF_SOURCE_DIR "/levels")) {
    if (entry.path().filename().string().ends_with(".solution.json")) {
      const auto solution = loadAttempt(entry.path()).finish().value;
      busiest = solution && bustle(*solution) > bustle(busiest) ? *solution : busiest;
    }
  }
  return busiest;
}

Attempt longHall() {
  return loadAttempt(YESTERSELF_SOURCE_DIR "/tests/bench/hall.replay.json").finish().value.value();
}

}  // namespace yesterself
