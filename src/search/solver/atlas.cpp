#include "search/solver/atlas.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "sim/obstacles.hpp"
#include "sim/step.hpp"
#include "sim/tuning.hpp"
#include "timeline/tape.hpp"

namespace yesterself::solving {
namespace {

constexpr int kLongestFlight = 250;

Blueprint fixedPartsOf(const Level& level) {
  Blueprint bare{.map = level.map(), .rules = level.rules()};
  for (int y = 0; y < bare.map.height(); ++y) {
    for (int x = 0; x < bare.map.width(); ++x) {
      if ((level.cell(x, y) & kCrackedCell) != 0) {
        bare.map.set({x, y}, Terrain::empty);
      }
    }
  }
  for (const ThingId id : level.ids()) {
    if ((level.markOf(id) & (kBlockCell | kTroddenCell)) != 0) {
      bare.things.push_back(level.thing(id));
    }
  }
  return bare;
}

Flight flightOf(Leg::Kind kind, int way, int tiles, int delay = 0) {
  return {kind, static_cast<std::int8_t>(way), static_cast<std::int8_t>(tiles),
          static_cast<std::int8_t>(delay)};
}

std::vector<Flight> flightsOffALaunch() {
  constexpr int kFarthest = 7;
  std::vector<Flight> flights;
  for (const int delay : {0, 12, 24, 36}) {
    for (int tiles = -kFarthest; tiles <= kFarthest; ++tiles) {
      flights.push_back(flightOf(Leg::Kind::soar, 0, tiles, delay));
    }
  }
  return flights;
}

void addFlightsOffAnEdge(std::vector<Flight>& flights, int way) {
  for (const int tiles : {1, 0, -1, 2, 3, 4, 6}) {
    flights.push_back(flightOf(Leg::Kind::fall, way, tiles * way));
  }
  for (const int tiles : {3, 4, 5, 6, 8}) {
    flights.push_back(flightOf(Leg::Kind::leap, way, tiles * way));
  }
  flights.push_back(flightOf(Leg::Kind::leap, way, 8 * way, 3));
  flights.push_back(flightOf(Leg::Kind::leap, way, 0));  // Around an overhang.
}

/// Notes the tiles that a flying body meets, each once.
class Wake {
 public:
  explicit Wake(const Atlas& atlas) : atlas_(atlas) {}

  void follow(const Body& body, Subpixels yBefore, int ticks) {
    const Box box = boxOf(body);
    const TileSpan columns = columnsOf(box);
    const int middle = tileIndex(body.feet.x);
    const int floorRow = tileIndex(body.feet.y);
    if (body.feet.y > yBefore && yBefore <= tileEdge(floorRow)) {
      for (const int column : {middle, columns.first + columns.last - middle}) {
        note({column, floorRow - 1}, true, ticks);
      }
    }
    for (int row = rowsOf(box).first; row <= rowsOf(box).last; ++row) {
      note({columns.first, row}, false, ticks);
      note({columns.last, row}, false, ticks);
    }
  }

  std::vector<Flight::Waypoint> waypoints;

 private:
  void note(Tile tile, bool landing, int ticks) {
    const TileId id = atlas_.idOf(tile);
    const auto same = [&](Flight::Waypoint met) {
      return met.tile == id && met.landing == landing;
    };
    if (tile.y >= 0 && std::ranges::none_of(waypoints, same)) {
      waypoints.push_back({id, landing, static_cast<std::uint8_t>(ticks)});
    }
  }

  const Atlas& atlas_;
};

}  // namespace

Leg Flight::from(Tile start) const {
  return {.kind = kind,
          .way = way,
          .time = Ticks{delay},
          .from = start,
          .aim = tileMiddle(start.x + tiles)};
}

Atlas::Atlas(const Level& level)
    : bare_(fixedPartsOf(level)),
      start_(firstLoop(bare_, 0)),
      width_(level.map().width()),
      flights_(static_cast<std::size_t>(width_) * level.map().height()) {}

Atlas::~Atlas() {
  for (const auto& flights : flights_) {
    delete flights.load();
  }
}

std::span<const Flight> Atlas::flightsFrom(TileId id) const {
  const std::vector<Flight>* known = flights_[id].load(std::memory_order_acquire);
  if (known == nullptr) {
    // Two threads that survey one tile find the same, so either's will do.
    auto found = std::make_unique<const std::vector<Flight>>(survey(tileOf(id)));
    if (flights_[id].compare_exchange_strong(known, found.get())) {
      known = found.release();
    }
  }
  return *known;
}

bool Atlas::hasFloor(Tile tile) const {
  return (bare_.cell(tile.x, tile.y + 1) & (kWallCell | kBlockCell | kLedgeCell)) != 0;
}

bool Atlas::launches(Tile tile) const {
  if ((bare_.cell(tile.x, tile.y) & kTroddenCell) == 0) {
    return false;
  }
  World world = standingIn(tile);
  step(bare_, world, {});
  return world.live().body.velocity.y < 0_sub;
}

World Atlas::standingIn(Tile tile) const {
  World world = start_;
  Self& self = world.selves.back();
  self.body.feet = floorOf(tile);
  self.body.velocity = {};
  self.body.footing = {};
  self.coyote = kTuning.coyoteTime;
  return world;
}

std::vector<Flight> Atlas::survey(Tile tile) const {
  constexpr int kAroundALip = 9;
  const auto walled = [&](int x, int y) {
    return (bare_.cell(x, y) & (kWallCell | kBlockCell)) != 0;
  };
  if (walled(tile.x, tile.y)) {
    return {};
  }
  std::vector<Flight> tried;
  if (launches(tile)) {
    tried = flightsOffALaunch();
  } else {
    for (const int tiles : {0, -1, 1, -2, 2, -3, 3}) {
      tried.push_back(flightOf(Leg::Kind::jump, 0, tiles));
    }
    for (const int way : {-1, 1}) {
      if (walled(tile.x + way, tile.y - 2) || walled(tile.x + way, tile.y - 3)) {
        tried.push_back(flightOf(Leg::Kind::jump, 0, way, kAroundALip));
      }
      if (!walled(tile.x + way, tile.y) && !hasFloor({tile.x + way, tile.y})) {
        addFlightsOffAnEdge(tried, way);
      }
    }
    for (int tiles = -1; tiles <= 1 && !walled(tile.x, tile.y + 1); ++tiles) {
      tried.push_back(flightOf(Leg::Kind::dropThrough, 0, tiles));
    }
  }
  std::vector<Flight> flights;
  for (Flight& flight : tried) {
    flight.waypoints = fly(tile, flight);
    const auto same = [&](const Flight& other) { return other.waypoints == flight.waypoints; };
    if (std::ranges::none_of(flights, same)) {
      flights.push_back(std::move(flight));
    }
  }
  return flights;
}

std::vector<Flight::Waypoint> Atlas::fly(Tile start, const Flight& flight) const {
  World world = standingIn(start);
  Self& self = world.selves.back();
  if (flight.kind == Leg::Kind::soar) {
    step(bare_, world, {});
  } else if (flight.kind == Leg::Kind::dropThrough) {
    self.body.feet.y += 1_sub;
    self.coyote = 0_ticks;
  } else if (flight.way != 0) {
    self.body.feet.x += (kTile / 2 + kTuning.selfHalfWidth) * flight.way;
    self.body.velocity.x = kTuning.runSpeed * flight.way;
  }
  Errand errand{{flight.from(start)}, 0};
  Wake wake{*this};
  KeySet held;
  for (int ticks = 1; ticks < kLongestFlight; ++ticks) {
    const Input input = inputAfter(held, errand.next(world, self, held).held);
    if (errand.done()) {
      break;
    }
    const Subpixels yBefore = self.body.feet.y;
    held = input.held;
    step(bare_, world, {&input, 1});
    if (world.failure) {
      break;
    }
    wake.follow(self.body, yBefore, ticks);
  }
  return std::move(wake.waypoints);
}

}  // namespace yesterself::solving
