#include "timeline/stories.hpp"

#include <utility>

#include "sim/reach.hpp"

namespace yesterself {

Blueprint hall(std::vector<Thing> things) {
  things.insert(things.begin(), {Lever{{"a"}}, kHallPod});
  return sketch({"........................................",  //
                 "........................................",  //
                 "........................................",  //
                 "........................................",  //
                 "........................................",  //
                 "...............P...........C............",  //
                 "########################################",  //
                 "########################################"},
                std::move(things));
}

Blueprint plateAndDoor() {
  return sketch({"........#.....",  //
                 "........#.....",  //
                 "..............",  //
                 "P............C"},
                {{Plate{{"a"}}, {0, 3}}, {Door{when("a")}, {8, 2}}});
}

Tape fetchTape() {
  return Tape{{press(Key::right, 0, 200), press(Key::left, 220, 200), press(Key::warp, 440)}};
}

Press press(Key key, int start, int duration) { return {key, Ticks{start}, Ticks{duration}}; }

Tape warpAt(int tick) { return Tape{{press(Key::warp, tick)}}; }

Timeline timelineOf(Blueprint blueprint, std::vector<Tape> tapes) {
  const Seed seed = blueprint.seed;
  return {std::make_shared<const Level>(std::move(blueprint)), seed, std::move(tapes)};
}

void hold(Timeline& timeline, KeySet keys, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    timeline.play(inputAfter(tick == 0 ? KeySet{} : keys, keys));
  }
}

void warpAndResume(Timeline& timeline) {
  hold(timeline, {Key::warp}, 1);
  timeline.resume();
  timeline.finishWork();
}

Blueprint randomLevelUnder(Dice& dice, int turn) {
  Blueprint level = randomLevel(dice, {.deadly = turn % 2 == 0});
  const Tile pod = level.map.find(Terrain::pod).value();
  const TileSize half{Tiles{level.map.width() / 2}, Tiles{level.map.height()}};
  const std::array rules{Thing{Slate{}, pod}, Thing{Hourglass{.on = true}, {0, 0}},
                         Thing{Metronome{8_seconds}, pod}, Thing{Pedal{}, {pod.x + 1, pod.y}},
                         Thing{Lamp{half}, {pod.x + 1, 0}}};
  level.keepsakes = false;
  std::erase_if(level.things, [](const Thing& thing) { return infoOf(thing.kind).single; });
  level.things.push_back(rules[turn % rules.size()]);
  return level;
}

Tape randomErrand(Dice& dice, const Level& level, std::vector<Tape> earlier, World start) {
  Tape& tape = earlier.emplace_back();
  tape.append(0_ticks, randomInputs(dice, level.blueprint(), 8_seconds));
  TapeDeck deck{level, earlier};
  Ticks lastInPod;
  while (!over(start) && start.tick < 8_seconds) {
    if (inPod(level, start, start.liveId()) && readsKeyboard(start, start.live())) {
      lastInPod = start.live().clock;
    }
    deck.advance(start);
  }
  tape.cut(lastInPod);
  tape.append(lastInPod, inputAfter({}, {Key::warp}));
  return tape;
}

std::vector<Tape> randomErrands(Dice& dice, const Level& level, int count) {
  std::vector<Tape> tapes;
  while (std::ssize(tapes) < count) {
    const auto start = loopAfter(level, level.blueprint().seed, tapes);
    if (!start) {
      break;
    }
    tapes.push_back(randomErrand(dice, level, tapes, *start));
  }
  return tapes;
}

}  // namespace yesterself
