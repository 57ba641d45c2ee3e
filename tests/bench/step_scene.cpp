#include "bench/step_scene.hpp"

#include <utility>

#include "support/scenes.hpp"

namespace yesterself {
namespace {

StepScene withRestlessSelves(Blueprint blueprint, int selves, bool handling) {
  StepScene scene{Level{std::move(blueprint)}};
  scene.start = firstLoop(scene.level, 0);
  while (std::ssize(scene.start.selves) < selves) {
    scene.start = nextLoop(scene.level, scene.start);
  }
  Dice dice{7};
  std::vector<KeySet> held(selves, KeySet{Key::right});
  for (Ticks tick; tick < StepScene::kLength; ++tick) {
    for (KeySet& keys : held) {
      const KeySet before = keys;
      const bool left = before.has(Key::left) != dice.oneIn(90);
      keys = {left ? Key::left : Key::right};
      if (before.has(Key::jump) != dice.oneIn(25)) {
        keys.add(Key::jump);
      }
      if (handling && dice.oneIn(60)) {
        keys.add(dice.oneIn(2) ? Key::use : Key::drop);
      }
      scene.inputs.push_back({keys, keys.without(before)});
    }
  }
  return scene;
}

StepScene aboveOneSelf(std::vector<Thing> things) {
  Blueprint level{.map = {kMaxMapSide, kMaxMapSide}, .things = std::move(things)};
  level.map.set({200, kMaxMapSide - 1}, Terrain::pod);
  return withRestlessSelves(level, 1, false);
}

void fillRow(TileMap& map, Tile from, int length) {
  for (int x = from.x; x < from.x + length; ++x) {
    map.set({x, from.y}, Terrain::wall);
  }
}

}  // namespace

StepScene busyRoom(int crates) {
  Blueprint room{.map = {40, 23, Terrain::wall}};
  for (int y = 1; y < 22; ++y) {
    for (int x = 1; x < 39; ++x) {
      room.map.set({x, y}, Terrain::empty);
    }
  }
  for (int shelf = 0; shelf < 18; ++shelf) {
    fillRow(room.map, {2 + shelf * 11 % 32, 20 - shelf / 2 * 2}, 4);
  }
  room.map.set({20, 21}, Terrain::pod);
  room.map.set({38, 1}, Terrain::core);
  for (int crate = 0; crate < crates; ++crate) {
    room.things.push_back({Crate{}, {3 + crate * 4, 21}});
  }
  return withRestlessSelves(room, 8, false);
}

StepScene largestLevel(int things) {
  constexpr int kFloor = kMaxMapSide - 1;
  Dice dice{11};
  // A fixed stock, so that a new kind neither changes the scene nor ends its loop early.
  Blueprint level = randomLevel(dice, {.width = kMaxMapSide,
                                       .height = kMaxMapSide - 16,
                                       .things = things,
                                       .stock = Stock::firstRelease});
  // The selves get a hall of their own below all that, with crates to handle.
  TileMap map{kMaxMapSide, kMaxMapSide};
  for (int y = 0; y < kMaxMapSide - 10; ++y) {
    for (int x = 0; x < kMaxMapSide; ++x) {
      const Terrain terrain = level.map.at({x, y});
      map.set({x, y}, terrain == Terrain::pod ? Terrain::empty : terrain);
    }
  }
  map.set({128, kFloor}, Terrain::pod);
  level.map = map;
  for (int crate = 1; crate <= 8; ++crate) {
    *(level.things.end() - crate) = {Crate{}, {116 + crate * 3, kFloor}};
  }
  return withRestlessSelves(level, kMaxLoops, true);
}

StepScene towerOnAMover(int crates) {
  std::vector<Thing> things{{Mover{.path = {{12, 254}}}, {8, 254}}};
  for (int crate = 0; crate < crates; ++crate) {
    things.push_back({Crate{}, {8, 253 - crate}});
  }
  return aboveOneSelf(things);
}

StepScene cratesOnBelts(int crates) {
  const Conveyor belt{.width = Tiles{kMaxMapSide}, .speed = kTilePerSecond / 10};
  std::vector<Thing> things{{belt, {0, 4}}, {belt, {0, 8}}};
  for (int crate = 0; crate < crates; ++crate) {
    things.push_back({Crate{}, {crate / 2, 3 + crate % 2 * 4}});
  }
  return aboveOneSelf(things);
}

StepScene slowCannons(int cannons) {
  const Cannon cannon{.velocity = {kTilePerSecond * 2, Speed{}}, .period = 1_seconds / 4};
  std::vector<Thing> things(cannons, {cannon});
  for (int index = 0; index < cannons; ++index) {
    things[index].at = {index % 8 * 25, index / 8};
  }
  return aboveOneSelf(things);
}

}  // namespace yesterself
