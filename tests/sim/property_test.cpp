#include "sim/loads.hpp"
#include "sim/obstacles.hpp"
#include "sim/random_run.hpp"
#include "sim/trial.hpp"
#include "support/mirror.hpp"

namespace yesterself {
namespace {

constexpr std::uint64_t kSeeds = 120;

std::vector<const Body*> bodiesOf(const World& world) {
  std::vector<const Body*> bodies;
  bodies.reserve(world.selves.size() + world.loads.size() + world.crawlers.size());
  for (const Self& self : world.selves) {
    bodies.push_back(&self.body);
  }
  for (const Load& load : world.loads) {
    bodies.push_back(&load.body);
  }
  for (const CrawlerState& crawler : world.crawlers) {
    bodies.push_back(&crawler.body);
  }
  return bodies;
}

/// Runs each seed, and checks each tick's step from `before` to `after`.
void forEveryRandomTick(auto check) {
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    const RandomRun run{seed};
    for (World world = RandomRun::start(run.level); RandomRun::goesOn(world);) {
      const World before = world;
      Events events;
      step(run.level, world, run.inputs(before), &events);
      ASSERT_TRUE(check(run, before, world, events))
          << "seed " << seed << ", tick " << before.tick.count;
    }
  }
}

TEST(Properties, NothingMovesIntoAWall) {
  forEveryRandomTick([](const RandomRun& run, const World& before, const World& after,
                        const Events&) {
    // Doors are as they were during the step; one that a body was already in does not count.
    World walls = before;
    walls.blasted = after.blasted;
    const std::vector<const Body*> was = bodiesOf(before);
    const std::vector<const Body*> now = bodiesOf(after);
    const std::size_t selves = after.selves.size();
    for (std::size_t index = 0; index < now.size(); ++index) {
      const auto self = index < selves ? std::optional{static_cast<SelfId>(index)} : std::nullopt;
      const bool isLoad = index >= selves && index < selves + after.loads.size();
      if (isLoad && after.loads[index - selves].place != Load::Place::loose) {
        continue;
      }
      const bool released = isLoad && before.loads[index - selves].place != Load::Place::loose;
      if (Obstacles{run.level, walls, self, boxOf(released ? *now[index] : *was[index])}.block(
              boxOf(*now[index]))) {
        return false;
      }
    }
    return true;
  });
}

TEST(Properties, NoLoadAppearsOrVanishesWithoutCause) {
  int pickUps = 0;
  forEveryRandomTick(
      [&](const RandomRun&, const World& before, const World& after, const Events& events) {
        pickUps += static_cast<int>(std::ranges::count(events, EventKind::pickedUp, &Event::kind));
        const auto gone = [](const World& world) {
          return std::ranges::count(world.loads, Load::Place::gone, &Load::place);
        };
        for (std::size_t index = 0; index < after.loads.size(); ++index) {
          const auto carriers = std::ranges::count(
              after.selves, std::optional{static_cast<LoadId>(index)}, &Self::carrying);
          if (carriers != (after.loads[index].place == Load::Place::carried ? 1 : 0)) {
            return false;
          }
        }
        return after.loads.size() == before.loads.size() &&
               gone(after) - gone(before) ==
                   std::ranges::count(events, EventKind::exploded, &Event::kind);
      });
  EXPECT_GT(pickUps, 50);
}

TEST(Properties, ARestoredWorldStepsExactlyAsTheOriginal) {
  forEveryRandomTick(
      [](const RandomRun& run, const World& before, const World& after, const Events&) {
        World restored = before;
        step(run.level, restored, run.inputs(before));
        return restored == after;
      });
}

TEST(Properties, SleepingChangesNothing) {
  forEveryRandomTick([](const RandomRun& run, const World& before, World after, const Events&) {
    World awake = before;
    wakeLoads(awake);
    step(run.level, awake, run.inputs(before));
    wakeLoads(awake);
    wakeLoads(after);
    return awake == after;
  });
}

TEST(Properties, AMirroredLevelGivesTheMirroredResult) {
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    const RandomRun run{seed};
    const Level mirror{mirrored(run.level.blueprint())};
    const Subpixels width = tileEdge(mirror.map().width());
    World image = RandomRun::start(mirror);
    for (World world = RandomRun::start(run.level); RandomRun::goesOn(world);) {
      std::vector<Input> inputs = run.inputs(world);
      step(run.level, world, inputs);
      for (Input& input : inputs) {
        input = mirrored(input, mirror.blueprint());
      }
      step(mirror, image, inputs);
      const bool same =
          std::ranges::equal(bodiesOf(world), bodiesOf(image), [&](const Body* a, const Body* b) {
            return a->feet == Point{width - b->feet.x, b->feet.y};
          });
      ASSERT_TRUE(same && world.signals == image.signals && world.failure == image.failure)
          << "seed " << seed << ", tick " << world.tick.count;
    }
  }
}

TEST(Properties, ANewcomerAmongTilesNeverDisturbsItsElders) {
  for (std::uint64_t seed = 1; seed < kSeeds; seed += 2) {
    RandomRun run{seed};
    Blueprint bare = run.level.blueprint();
    bare.things.clear();
    const Level level{bare};
    World two = worldWith(level, 2);
    for (World three = worldWith(level, 3); RandomRun::goesOn(three);) {
      const std::vector<Input> inputs = run.inputs(three);
      step(level, three, inputs);
      step(level, two, inputs);
      ASSERT_TRUE(std::equal(two.selves.begin(), two.selves.end(), three.selves.begin()))
          << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace yesterself
