#include "search/move_choice.hpp"

#include <algorithm>

#include "search/goal.hpp"
#include "search/situation.hpp"
#include "sim/obstacles.hpp"

namespace yesterself {
namespace {

constexpr int kFarthestJump = 5;
constexpr int kFarthestSteer = 7;
/// Rising this long first gets a self around the lip of an overhang.
constexpr Ticks kLateSteer{9};

class Lookout {
 public:
  Lookout(const Level& level, const World& world, std::span<const ThingId> avoiding)
      : level_(level),
        world_(world),
        walls_{level, world, world.liveId()},
        avoiding_(avoiding),
        here_(tileOf(world.live().body)) {}

  /// Whether jumping `tiles` sideways could do what walking cannot.
  bool jumpMayHelp(int tiles) const {
    const int column = here_.x + tiles;
    const int way = tiles < 0 ? -1 : 1;
    if (somethingMovableNear(column, tiles == 0 ? kTile : kTile * 2) || coreAbove(column)) {
      return true;
    }
    for (int up = 1; up <= 3; ++up) {
      if (standable(column, here_.y - up) && (std::abs(tiles) <= 2 || !plainFloor(here_.x + way))) {
        return true;
      }
    }
    // Otherwise it only leaves from the very edge, for somewhere to land.
    return std::abs(tiles) >= 2 && !plainFloor(here_.x + way) && !walls_.at(column, here_.y - 1);
  }

 private:
  bool floorUnder(int column, int row) const {
    return walls_.at(column, row + 1) || (level_.cell(column, row + 1) & kLedgeCell) != 0;
  }
  bool standable(int column, int row) const {
    return !walls_.at(column, row) &&
           (floorUnder(column, row) || (level_.cell(column, row) & kLadderCell) != 0);
  }
  bool plainFloor(int column) const {
    constexpr Cell kWorthAJump = kSpikesCell | kTroddenCell | kZoneCell | kWeighingCell;
    const auto avoided = [&](ThingId thing) {
      return overlap(spaceToAvoid(level_, world_, thing), boxOf(Tile{column, here_.y}));
    };
    return !walls_.at(column, here_.y) && floorUnder(column, here_.y) &&
           (level_.cell(column, here_.y) & kWorthAJump) == 0 &&
           (level_.cell(column, here_.y + 1) & kBlockCell) == 0 &&
           std::ranges::none_of(avoiding_, avoided);
  }
  bool coreAbove(int column) const {
    const int up = here_.y - level_.core().y;
    return !world_.coreHolder && std::abs(level_.core().x - column) <= 1 && up >= 1 && up <= 4;
  }
  bool somethingMovableNear(int column, Subpixels margin) const {
    bool found = false;
    const Subpixels y = world_.live().body.feet.y;
    forEachMovable(level_, world_, [&](Point at, Subpixels halfWidth) {
      found = found || (abs(at.x - tileMiddle(column)) < margin / 2 + halfWidth &&
                        at.y >= y - kTile * 3 && at.y <= y + kTile * 4);
    });
    return found;
  }

  const Level& level_;
  const World& world_;
  Obstacles walls_;
  std::span<const ThingId> avoiding_;
  Tile here_;
};

void addAirMoves(std::vector<Move>& moves, const Self& self) {
  const bool launched = self.body.velocity.y < 0_sub;
  for (int tiles = -kFarthestSteer; tiles <= kFarthestSteer; ++tiles) {
    if (launched || std::abs(tiles) <= 2 || tiles * sign(self.body.velocity.x) > 0) {
      moves.push_back({Move::Kind::steer, tiles});
    }
    if (tiles != 0 && std::abs(tiles) <= 2) {
      moves.push_back({Move::Kind::steer, tiles, kLateSteer * (launched ? 2 : 1)});
    }
  }
  if (self.coyote > 0_ticks && self.body.velocity.x != 0_sub) {
    moves.push_back({Move::Kind::jump, sign(self.body.velocity.x) * kFarthestJump});
  }
}

}  // namespace

std::vector<Move> movesFrom(const Level& level, const Stance& stance,
                            std::span<const ThingId> avoiding) {
  const Self& self = stance.world.live();
  std::vector<Move> moves;
  if (!isSupported(self)) {
    addAirMoves(moves, self);
    return moves;
  }
  const int running = sign(self.body.velocity.x);
  moves.push_back({running == 0 ? Move::Kind::wait : Move::Kind::stop});
  const Tile here = tileOf(self.body);
  for (const int way : {-1, 1}) {
    if (way != -running) {
      moves.push_back({Move::Kind::stride, way});
    }
    if ((level.cell(here.x, here.y + (way > 0 ? 1 : 0)) & kLadderCell) != 0) {
      moves.push_back({Move::Kind::climb, way});
    }
  }
  const bool onWall = (level.cell(here.x, here.y + 1) & kWallCell) != 0 &&
                      self.body.footing.on == Footing::On::tile;
  if (running == 0 && self.body.footing && !onWall) {
    moves.push_back({Move::Kind::dropThrough});
  }
  const Lookout lookout{level, stance.world, avoiding};
  for (int tiles = -kFarthestJump; tiles <= kFarthestJump; ++tiles) {
    // Short jumps are made from a stand, and long ones at a run unless there is no run-up.
    const bool suitsPace = running == 0 || tiles * running >= 2;
    if (suitsPace && lookout.jumpMayHelp(tiles)) {
      moves.push_back({Move::Kind::jump, tiles});
      if (std::abs(tiles) == 1) {
        moves.push_back({Move::Kind::jump, tiles, kLateSteer});
      }
    }
  }
  return moves;
}

Ticks reluctanceFor(const Move& move, const Self& self) {
  switch (move.kind) {
    case Move::Kind::jump:
      // One made after the edge has no margin for error.
      return isSupported(self) ? 20_ticks : 120_ticks;
    case Move::Kind::stop:
      return 3_ticks;
    default:
      return move.delay > 0_ticks ? 2_ticks : 0_ticks;
  }
}

}  // namespace yesterself
