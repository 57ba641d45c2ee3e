#include "search/errand.hpp"

#include <algorithm>
#include <utility>

#include "sim/reach.hpp"

namespace yesterself {
namespace {

constexpr int kRiseTicks = 18;
constexpr int kLandingTicks = 50;

Input tapOf(KeySet keys) { return inputAfter({}, keys); }

/// A tap, and time for what it set moving to land.
Route tapAndWatch(KeySet keys) {
  Route deed(kLandingTicks);
  deed.front() = tapOf(keys);
  return deed;
}

/// A jump with `use` at its top.
Route reachUp() {
  Route deed = hop();
  deed.push_back(tapOf({Key::use}));
  deed.resize(std::size_t{2} * kRiseTicks);
  return deed;
}

class ErrandList {
 public:
  ErrandList(const Level& level, const Spots& spots, const World& world)
      : level_(level), spots_(spots), world_(world), me_(world.liveId()) {}

  std::vector<Errand> take() { return std::move(errands_); }

  void add(Goal goal, Route deed = {}) { errands_.push_back({std::move(goal), std::move(deed)}); }

  void visit(const std::vector<Tile>& tiles) {
    for (const Tile tile : tiles) {
      add(goalAt(tile));
    }
  }

  void workSwitches() {
    const Level& level = level_;
    for (const ThingId id : level.switches()) {
      add({[&level, id, me = me_](const World& world) {
            return switchInReach(level, world, me) == id;
          }},
          {tapOf({Key::use}), {}});
      add({[middle = centreOf(level.area(id))](const World& world) {
            const Point offset = centreOf(world.live().body) - middle;
            return abs(offset.x) < kTuning.reachSideways && offset.y > kTile * 3 / 2 &&
                   offset.y < kTile * 7 / 2;
          }},
          reachUp());
    }
    for (const ThingId id : level.all<Beacon>()) {
      add({[&level, id, me = me_](const World& world) { return seesBeacon(level, world, me, id); }},
          {{.click = clickOn(level, id)}, {}});
    }
  }

  void boardPlatforms() {
    for (std::size_t slot = 0; slot < world_.platforms.size(); ++slot) {
      const ThingId thing = world_.platforms[slot].thing;
      if (level_.is<Lift>(thing) || level_.is<Scale>(thing)) {
        const Footing platform{Footing::On::platform, static_cast<std::uint16_t>(slot)};
        add({[platform](const World& world) { return world.live().body.footing == platform; }});
      }
    }
  }

  void pickUpLoads() {
    for (std::size_t index = 0; index < world_.loads.size(); ++index) {
      add({[&level = level_, id = static_cast<LoadId>(index), me = me_](const World& world) {
            return loadInReach(level, world, me) == id && !switchInReach(level, world, me);
          }},
          {tapOf({Key::use}), {}});
    }
  }

  void putDownLoad() {
    for (const auto* tiles : {&spots_.plates, &spots_.steps, &spots_.targets}) {
      for (const Tile tile : *tiles) {
        dropAt(tile);
      }
    }
    for (const Platform& platform : world_.platforms) {
      if (level_.is<Lift>(platform.thing) || level_.is<Scale>(platform.thing)) {
        dropAt(tileAt(platform.corner + Point{kTile / 2, -kTile / 2}));
      }
    }
    for (const Post& post : spots_.throws) {
      Route deed = tapAndWatch({Key::up, Key::drop});
      deed.insert(deed.begin(),
                  {tapOf({post.facing == Facing::left ? Key::left : Key::right}), {}});
      add(goalAt(post.tile), std::move(deed));
    }
  }

 private:
  void dropAt(Tile tile) {
    add({[&level = level_, tile, me = me_](const World& world) {
          const Tile own = tileOf(world.live().body);
          return std::abs(own.x - tile.x) <= 1 && own.y <= tile.y && own.y >= tile.y - 1 &&
                 world.live().carrying &&
                 tileIndex(dropSpot(level, world, me).value_or(Point{-kTile}).x) == tile.x;
        }},
        tapAndWatch({Key::drop}));
  }

  const Level& level_;
  const Spots& spots_;
  const World& world_;
  SelfId me_;
  std::vector<Errand> errands_;
};

}  // namespace

Route hop() {
  Route deed(kRiseTicks, Input{.held = {Key::jump}});
  deed.front() = tapOf({Key::jump});
  return deed;
}

std::vector<Errand> errandsFor(const Level& level, const Spots& spots, const World& world,
                               bool last) {
  ErrandList list{level, spots, world};
  if (last && !world.coreHolder) {
    list.add(goalWithCore(level));
  }
  list.add(goalInPod(level));
  list.visit(spots.plates);
  if (!last) {
    list.visit(spots.steps);
  }
  if (world.selves.size() > 1) {
    list.visit(spots.doorsteps);
  }
  for (std::size_t elder = 0; elder + 1 < world.selves.size(); ++elder) {
    list.add(goalOnSelf(static_cast<SelfId>(elder)));
  }
  list.workSwitches();
  list.boardPlatforms();
  if (world.live().carrying) {
    list.putDownLoad();
  } else {
    list.pickUpLoads();
  }
  return list.take();
}

}  // namespace yesterself
