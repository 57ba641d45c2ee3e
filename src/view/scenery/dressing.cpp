#include "view/scenery/dressing.hpp"

#include <algorithm>
#include <utility>

#include "view/camera.hpp"
#include "view/easing.hpp"
#include "view/theme.hpp"
#include "view/townsfolk.hpp"

namespace yesterself {
namespace {

constexpr float kLampReach = 4;
constexpr float kPodReach = 5.5F;
/// A landmark and the townspeople are within this many tiles of the pod, each way.
constexpr Tile kNeighbourhood{30, 16};
constexpr float kPersonalSpace = 7;

/// The share of the tiles that could have one at which a prop is tried.
constexpr float chanceOf(PropPlace place) {
  switch (place) {
    case PropPlace::floor:
      return 0.5F;
    case PropPlace::front:
      return 0.22F;
    case PropPlace::ceiling:
      return 0.42F;
    case PropPlace::wall:
      return 0.07F;
    case PropPlace::indoors:
      return 0.3F;
    case PropPlace::landmark:
      break;
  }
  return 0;
}

/// A prop stands on the floor of its tile, hangs from its top, or is centred on it.
Rect areaOfProp(const ThemeProp& prop, Tile at) {
  const Vec2 size{prop.picture.width, prop.picture.height};
  const Rect centred = rectAround(vec2(at.x, at.y) + Vec2{0.5F, 0.5F}, size.x, size.y);
  if (prop.place == PropPlace::wall || prop.place == PropPlace::indoors) {
    return centred;
  }
  return centred.moved({0, (size.y - 1) / (prop.place == PropPlace::ceiling ? 2.0F : -2.0F)});
}

Rect areaOfPerson(Tile at) { return kTownspersonArea.moved(vec2(at.x, at.y) + Vec2{0.5F, 1}); }

/// How many of the tiles that `area` covers, but for a sliver, pass the test.
template <class Test>
int countTiles(const Rect& area, const Test& test) {
  constexpr float kSliver = 0.26F;
  // Something that is all sliver, as a rug is, still lies in a tile.
  const Rect core = area.inset(std::min(kSliver, area.w / 3), std::min(kSliver, area.h / 3));
  int count = 0;
  for (int y = floorInt(core.y); y < ceilInt(core.bottom()); ++y) {
    for (int x = floorInt(core.x); x < ceilInt(core.right()); ++x) {
      count += test(Tile{x, y}) ? 1 : 0;
    }
  }
  return count;
}

class Dresser {
 public:
  Dresser(const Level& level, const Theme& theme)
      : level_(level),
        map_(level.map()),
        theme_(theme),
        taken_(map_.width(), map_.height()),
        dressing_{Ground(map_), {}, {}} {
    for (const Thing& thing : level.things()) {
      // With the tiles around it, where its sockets and badges go.
      const Rect area = inTiles(boxOf(thing));
      take(area.inset(-0.5F, 0));
      take(area.inset(0, -1));
    }
    take(Rect{-1.5F, -2.5F, 3, 2.5F}.moved(inTiles(floorOf(level.pod()))));
    take(rectAround(inTiles(centreOf(level.core())), 3));
  }

  Dressing finish() && {
    for (const Prop& wish : level_.blueprint().props) {
      grant(wish);
    }
    const Tile pod = level_.pod();
    const auto isLandmark = [](const PlacedProp& one) {
      return one.prop->place == PropPlace::landmark;
    };
    const ThemeProp* landmark = choose(PropPlace::landmark, pod);
    if (landmark != nullptr && std::ranges::none_of(dressing_.props, isLandmark)) {
      grant({landmark->name});
    }
    if (const auto& people = theme_.file->people; dressing_.people.empty() && !people.empty()) {
      grant({people[floorInt(luck(pod, 1) * static_cast<float>(people.size()))]});
    }
    scatterProps();
    lightUp();
    return std::move(dressing_);
  }

 private:
  /// It does not depend on the seed, which a replay may change.
  float luck(Tile tile, int draw) const {
    return scatter(tile.x + 256 * level_.core().x, tile.y + 256 * level_.core().y, draw);
  }
  bool walled(Tile tile) const { return map_.at(tile) == Terrain::wall; }
  bool taken(Tile tile) const { return map_.contains(tile) && taken_.at(tile) == Terrain::wall; }

  void take(const Rect& area) {
    countTiles(intersection(area, rectOf({map_.width(), map_.height()})), [&](Tile tile) {
      taken_.set(tile, Terrain::wall);
      return true;
    });
  }

  bool isAll(const Rect& area, Terrain terrain) const {
    return countTiles(area, [&](Tile tile) { return map_.at(tile) != terrain || taken(tile); }) ==
           0;
  }
  /// How many tiles of a row, across `area`, are not wall.
  int gapsIn(const Rect& area, int row) const {
    return countTiles({area.x, static_cast<float>(row), area.w, 1},
                      [&](Tile tile) { return !walled(tile); });
  }

  bool fits(PropPlace place, const Rect& area, Tile at) const {
    if (place == PropPlace::wall) {
      return at.y > 1 && isAll(area.inset(0, -0.5F), Terrain::wall);
    }
    if (place == PropPlace::indoors) {
      return isAll(area, Terrain::empty) && !walled({at.x, at.y + 1}) &&
             countTiles(area, [&](Tile tile) { return !dressing_.ground.indoors(tile); }) == 0;
    }
    if (place == PropPlace::ceiling) {
      // It leaves room for a self below.
      return gapsIn(area, at.y - 1) == 0 && isAll(area, Terrain::empty) &&
             gapsIn(rectAround(area.centre(), 1), ceilInt(area.bottom())) > 0;
    }
    return gapsIn(area, at.y + 1) == 0 && isAll(area, Terrain::empty);
  }

  const ThemeProp* choose(PropPlace place, Tile at) const {
    const ThemeProp* chosen = nullptr;
    int shares = 0;
    for (const ThemeProp& prop : theme_.file->props) {
      if (prop.place == place && prop.often > 0) {
        shares += prop.often;
        chosen = floorInt(luck(at, 100 + shares) * static_cast<float>(shares)) < prop.often
                     ? &prop
                     : chosen;
      }
    }
    return chosen;
  }

  /// The tile near the pod with the highest score, if any is above 0.
  template <class Score>
  std::optional<Tile> bestTile(const Score& score) const {
    const Tile pod = level_.pod();
    std::optional<Tile> best;
    float most = 0;
    for (int y = pod.y - kNeighbourhood.y; y <= pod.y + kNeighbourhood.y; ++y) {
      for (int x = pod.x - kNeighbourhood.x; x <= pod.x + kNeighbourhood.x; ++x) {
        if (const float found = walled({x, y}) ? 0 : score(Tile{x, y}); found > most) {
          most = found;
          best = Tile{x, y};
        }
      }
    }
    return best;
  }

  /// Where most of it shows, on firm ground and clear of the puzzle.
  float viewOfLandmark(const Rect& area, Tile at) const {
    if (!walled({at.x, at.y + 1})) {
      return 0;
    }
    const int hidden = countTiles(area, [&](Tile tile) { return walled(tile); });
    const int crossed =
        countTiles(area, [&](Tile tile) { return taken(tile) || map_.at(tile) != Terrain::empty; });
    const int unfounded = gapsIn(area.inset(0.5F, 0), at.y + 1);
    return 2 * area.w * area.h - static_cast<float>(2 * hidden + crossed) -
           2 * area.h * static_cast<float>(unfounded) + luck(at, 2);
  }

  bool hidesLandmark(const Rect& area) const {
    return std::ranges::any_of(landmarks_, [&](const Rect& view) {
      return !intersection(view.inset(0.3F), area).empty();
    });
  }

  /// Out of doors if it can be, with room around, and away from the others.
  float placeForPerson(Tile at) const {
    const Rect area = areaOfPerson(at);
    if (!fits(PropPlace::floor, area, at)) {
      return 0;
    }
    const bool crowded = std::ranges::any_of(dressing_.people, [&](const PlacedPerson& other) {
      return lengthOf(other.feet - area.at(0.5F, 1)) < kPersonalSpace;
    });
    return 1 + luck(at, 3) + (fits(PropPlace::floor, area.inset(-1, 0), at) ? 1.0F : 0) +
           (crowded || hidesLandmark(area) ? 0 : 2.0F) + (dressing_.ground.indoors(at) ? 0 : 0.5F);
  }

  void add(const ThemeProp& prop, Tile at, bool mirror) {
    const Rect area = areaOfProp(prop, at);
    dressing_.props.push_back({&prop, area, mirror});
    if (prop.place == PropPlace::landmark) {
      landmarks_.push_back(area);
    } else if (prop.place != PropPlace::front) {
      take(area);
    }
  }

  void grant(const Prop& wish) {
    if (const auto person = std::ranges::find(kTownspeople, wish.name);
        person != kTownspeople.end()) {
      const auto score = [&](Tile tile) { return placeForPerson(tile); };
      if (const auto at = wish.at ? wish.at : bestTile(score)) {
        const bool facesLeft = wish.at ? wish.mirrored : at->x > level_.pod().x;
        dressing_.people.push_back({*person, areaOfPerson(*at).at(0.5F, 1), facesLeft});
        take(areaOfPerson(*at));
      }
    } else if (const ThemeProp* prop = propNamed(theme_, wish.name)) {
      const auto score = [&](Tile tile) {
        const Rect area = areaOfProp(*prop, tile);
        return prop->place == PropPlace::landmark ? viewOfLandmark(area, tile)
               : fits(prop->place, area, tile)    ? 1 + luck(tile, 4)
                                                  : 0;
      };
      if (const auto at = wish.at ? wish.at : bestTile(score)) {
        add(*prop, *at, wish.mirrored);
      }
    }
  }

  /// Two of a kind, or two lamps, are never neighbours.
  bool repeats(const ThemeProp& prop, const Rect& area) const {
    constexpr std::size_t kLatest = 48;
    const auto& props = dressing_.props;
    const auto recent = static_cast<std::ptrdiff_t>(std::min(props.size(), kLatest));
    return std::any_of(props.end() - recent, props.end(), [&](const PlacedProp& other) {
      const bool lamps = prop.light && other.prop->light && prop.place == other.prop->place;
      return (lamps || other.prop == &prop) &&
             lengthOf(other.area.centre() - area.centre()) < (lamps ? 6.0F : 2.5F);
    });
  }

  void tryProp(PropPlace place, Tile at) {
    const int draw = 10 + 2 * static_cast<int>(place);
    const ThemeProp* prop = luck(at, draw) < chanceOf(place) ? choose(place, at) : nullptr;
    if (prop == nullptr) {
      return;
    }
    const Rect area = areaOfProp(*prop, at);
    // The core is the only golden light near it.
    const bool spoilsView =
        (area.h > 1.2F && hidesLandmark(area)) ||
        (prop->light && lengthOf(area.centre() - inTiles(centreOf(level_.core()))) < kLampReach);
    if (!spoilsView && fits(place, area, at) && !repeats(*prop, area)) {
      add(*prop, at, luck(at, draw + 1) < 0.5F);
    }
  }

  void scatterProps() {
    for (int y = 0; y < map_.height(); ++y) {
      for (int x = 0; x < map_.width(); ++x) {
        if (walled({x, y})) {
          tryProp(PropPlace::wall, {x, y});
          continue;
        }
        if (dressing_.ground.indoors({x, y})) {
          tryProp(PropPlace::indoors, {x, y});
        }
        if (walled({x, y + 1})) {
          tryProp(PropPlace::front, {x, y});
          tryProp(PropPlace::floor, {x, y});
        } else if (walled({x, y - 1})) {
          tryProp(PropPlace::ceiling, {x, y});
        }
      }
    }
  }

  void lightUp() {
    dressing_.ground.light(inTiles(centreOf(level_.pod())), kPodReach);
    dressing_.ground.light(inTiles(centreOf(level_.core())), kLampReach);
    for (const PlacedProp& placed : dressing_.props) {
      if (const auto lamp = placed.light()) {
        dressing_.ground.light(*lamp,
                               placed.prop->place == PropPlace::wall ? kLampReach / 2 : kLampReach);
      }
    }
  }

  const Level& level_;
  const TileMap& map_;
  const Theme& theme_;
  TileMap taken_;  ///< Wall wherever nothing more may go.
  std::vector<Rect> landmarks_;
  Dressing dressing_;
};

}  // namespace

std::optional<Vec2> PlacedProp::light() const {
  if (!prop->light) {
    return std::nullopt;
  }
  return Vec2{mirrored ? area.right() - prop->light->x : area.x + prop->light->x,
              area.y + prop->light->y};
}

Dressing dress(const Level& level, const Theme& theme) { return Dresser(level, theme).finish(); }

}  // namespace yesterself
