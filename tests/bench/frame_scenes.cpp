#include "frame_scenes.hpp"

#include <filesystem>
#include <vector>

#include "support/scenes.hpp"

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
  constexpr Ticks kEachWay = 14_seconds;
  Dice dice(1);
  Blueprint hall = randomLevel(dice, {.width = 96, .height = 24, .things = 120, .deadly = false});
  hall.map.set(*hall.map.find(Terrain::pod), Terrain::empty);
  hall.map.set(*hall.map.find(Terrain::core), Terrain::empty);
  for (int x = 0; x < hall.map.width(); ++x) {
    for (int y = 20; y < 24; ++y) {
      hall.map.set({x, y}, y == 20 || y == 23 ? Terrain::wall : Terrain::empty);
    }
  }
  hall.map.set({0, 22}, Terrain::pod);
  hall.map.set({90, 1}, Terrain::core);
  std::erase_if(hall.things, [](const Thing& thing) { return thing.at.y > 16; });
  std::vector<Tape> tapes;
  for (const Ticks start : {0_ticks, 20_ticks, 40_ticks, 60_ticks}) {
    tapes.emplace_back(std::vector<Press>{{Key::right, start, kEachWay},
                                          {Key::left, start + kEachWay, kEachWay + 1_seconds},
                                          {Key::warp, start + kEachWay * 2 + 2_seconds}});
  }
  hall.maxLoops = static_cast<int>(tapes.size());
  return {hall, tapes};
}

}  // namespace yesterself
