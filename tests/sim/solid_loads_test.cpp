#include "sim/loads.hpp"
#include "sim/obstacles.hpp"
#include "sim/trial.hpp"

namespace yesterself {
namespace {

/// A small level in which every other thing is a load, and loads start on whatever moves.
Blueprint crowdedLevel(Dice& dice) {
  Blueprint level = randomLevel(dice, {.width = 16, .height = 12, .things = 20, .deadly = false});
  const auto addLoad = [&](Tile tile) {
    const auto buries = [&](const Thing& thing) {
      return infoOf(thing.kind).form == Form::block && overlap(boxOf(thing), boxOf(tile));
    };
    if (level.map.at(tile) != Terrain::wall && level.map.at(tile) != Terrain::cracked &&
        std::ranges::none_of(level.things, buries)) {
      level.things.push_back({dice.oneIn(5) ? Kind{Bomb{dice.oneIn(2) ? 2_seconds : 60_seconds}}
                                            : Kind{Crate{dice.oneIn(2)}},
                              tile});
    }
  };
  for (const Thing& thing : std::vector{level.things}) {
    const Form form = infoOf(thing.kind).form;
    const bool stirs = form == Form::platform || form == Form::block || form == Form::pad;
    for (int height = stirs ? dice.between(0, 3) : 0; height > 0; --height) {
      addLoad({thing.at.x + dice.between(0, 1), thing.at.y - height});
    }
  }
  const Tile pod = level.map.find(Terrain::pod).value();
  for (int count = 0; count < 4; ++count) {
    addLoad({pod.x + dice.between(-2, 2), pod.y - dice.between(0, 1)});
  }
  return level;
}

/// Plays three loops of each level, and shows `check` each tick. Each loop follows on from
/// wherever the last one stopped, some with a keepsake.
void playCrowdedLevels(auto check) {
  constexpr Ticks kLength = 5_seconds;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Dice dice{seed};
    const Level level{crowdedLevel(dice)};
    World world = firstLoop(level, 0);
    std::vector<std::vector<Input>> keys;
    for (int loop = 0; loop < 3; ++loop, world = nextLoop(level, world)) {
      keys.push_back(randomInputs(dice, level.blueprint(), kLength));
      while (world.tick < kLength && !world.failure) {
        std::vector<Input> inputs(keys.size());
        for (std::size_t self = 0; self < keys.size(); ++self) {
          inputs[self] = keys[self][world.selves[self].clock.count];
        }
        ASSERT_TRUE(check(level, world, inputs))
            << "seed " << seed << ", loop " << loop << ", tick " << world.tick.count;
        step(level, world, inputs);
      }
      if (!world.loads.empty() && dice.oneIn(2)) {
        world.selves.back().took = Keepsake{world.loads.front().kind, world.loads.front().thing};
      }
    }
  }
}

bool loadsAreApart(const World& world) {
  std::vector<Box> boxes;
  for (const Load& load : world.loads) {
    if (load.place != Load::Place::loose) {
      continue;
    }
    const Box box = boxOf(load.body);
    if (std::ranges::any_of(boxes, [&](const Box& other) { return overlap(box, other); })) {
      return false;
    }
    boxes.push_back(box);
  }
  return true;
}

TEST(SolidLoads, AreNeverInsideEachOther) {
  playCrowdedLevels(
      [](const Level&, const World& world, const auto&) { return loadsAreApart(world); });
}

TEST(SolidLoads, NoBodyIsEverInsideAWall) {
  playCrowdedLevels([](const Level& level, const World& world, const auto&) {
    // A door may shut on a body, so only what is always solid counts.
    const auto buried = [&](const Body& body) {
      return Obstacles{level, world, {}, boxOf(body)}.block(boxOf(body));
    };
    return std::ranges::none_of(world.selves, buried, &Self::body) &&
           std::ranges::none_of(world.loads, [&](const Load& load) {
             return load.place == Load::Place::loose && buried(load.body);
           });
  });
}

TEST(SolidLoads, GiveTheSameWorldAsleepOrAwake) {
  int sleepers = 0;
  playCrowdedLevels([&](const Level& level, World dozing, const std::vector<Input>& inputs) {
    sleepers += static_cast<int>(std::ranges::count(dozing.loads, true, &Load::asleep));
    World awake = dozing;
    wakeLoads(awake);
    for (World* world : {&dozing, &awake}) {
      step(level, *world, inputs);
      wakeLoads(*world);
    }
    return awake == dozing;
  });
  EXPECT_GT(sleepers, 10'000);
}

TEST(SolidLoads, ATimelessCrateLeftInBlastedWallStartsBesideIt) {
  Trial trial{sketch({"C####", "P.%%#", "#####"}, {{Crate{true}, {1, 1}}})};
  trial.world.loads[0].lastRest = floorOf({3, 1});
  EXPECT_EQ(tileOf(nextLoop(trial.level, trial.world).loads[0].body), (Tile{1, 1}));
}

TEST(SolidLoads, OneLeftAtAFullPodGoesBesideIt) {
  Trial trial{sketch({"#####", ".P..C"}, {{Crate{}, {1, 1}}, {Crate{}, {2, 1}}})};
  trial.hold({Key::right}, 7_ticks);
  trial.wait(5_ticks);
  trial.tap({Key::use});
  trial.tap({Key::warp});
  EXPECT_EQ(tileOf(trial.world.loads[0].body), (Tile{1, 1}));
  EXPECT_EQ(tileOf(trial.world.loads[1].body), (Tile{2, 1}));
  EXPECT_TRUE(allHome(trial.world));
}

TEST(SolidLoads, WithNoRoomStayInTheHands) {
  Trial trial{sketch({"#####", "P...C"}, {{Bomb{}, {0, 1}}, {Crate{}, {1, 1}}, {Crate{}, {2, 1}}})};
  trial.put(0, floorOf({1, 1}) - Point{9_px, 0_sub});
  trial.wait(1_ticks);
  trial.tap({Key::use});
  trial.put(0, floorOf({1, 1}));
  trial.wait(1_ticks);
  trial.tap({Key::drop});
  trial.tap({Key::up, Key::drop});
  EXPECT_EQ(trial.world.live().carrying, LoadId{0});
  EXPECT_EQ(trial.count(EventKind::missed), 2);
}

TEST(SolidLoads, AStackBouncesOffASpringTogether) {
  Trial trial{sketch({"....", "....", "....", "....", "....", "....", "P..C"},
                     {{Spring{Tiles{3}}, {2, 6}}, {Crate{}, {2, 6}}, {Crate{}, {2, 5}}})};
  trial.wait(18_ticks);
  EXPECT_EQ(tileOf(trial.world.loads[0].body), (Tile{2, 3}));
  EXPECT_EQ(boxOf(trial.world.loads[0].body).top, trial.world.loads[1].body.feet.y);
}

}  // namespace

}  // namespace yesterself
