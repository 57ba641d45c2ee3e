#include "view/wire_routes.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <set>
#include <tuple>

#include "view/things.hpp"

namespace yesterself {
namespace {

constexpr int kWireInWallCost = 2;
constexpr int kWireInAirCost = 22;
constexpr int kWireBendCost = 5;
constexpr int kWireSharedCost = 3;
/// The map's outer columns, and all beyond it, may lie along the window's edge.
constexpr int kWireOnRimCost = 24;
/// Behind a thing or a socket, a wire would seem to be joined to it.
constexpr int kWireBehindCost = 110;
constexpr int kLargestAvoided = 64;  ///< In tiles.
constexpr int kWireUnderTextCost = 60;
/// The level's name and the loop count are written over the row above this one.
constexpr int kFirstWiredRow = 1;
/// Tiles searched for one wire and for a whole level. A wire past either takes the direct way.
constexpr int kWireSearchLimit = 6'000;
constexpr int kWiringSearchLimit = 60'000;

Tile socketTile(const Level& level, ThingId id) {
  const Thing& thing = level.thing(id);
  const Look look = lookOf(thing);
  const Tile at = thing.at;
  const TileSize size = sizeOf(thing.kind);
  const Tile middle{at.x + (size.width.count - 1) / 2, at.y};
  if (look.wearsSymbol) {
    return middle;
  }
  const std::array<Tile, 4> byDirection{{{at.x - 1, at.y},
                                         {at.x + size.width.count, at.y},
                                         {middle.x, at.y - 1},
                                         {middle.x, at.y + size.height.count}}};
  for (const Direction side : look.socketSides) {
    const Tile tile = byDirection[indexOf(side)];
    if (level.map().at(tile) == Terrain::wall && tile.y >= kFirstWiredRow) {
      return tile;
    }
  }
  return byDirection[indexOf(look.socketInAir)];
}

std::vector<Tile> directWire(Tile from, Tile to) {
  std::vector<Tile> tiles{from};
  while (from != to) {
    int& moving = from.x != to.x ? from.x : from.y;
    moving += moving < (from.x != to.x ? to.x : to.y) ? 1 : -1;
    tiles.push_back(from);
  }
  return tiles;
}

class WireRouter {
 public:
  explicit WireRouter(const TileMap& map) : map_(map) {}

  /// The cheapest way from `from` to any tile of `net`, which then includes it.
  std::vector<Tile> join(Tile from, std::set<Tile>& net) {
    std::vector<Tile> tiles = search(from, net).value_or(directWire(from, *net.begin()));
    net.insert(tiles.begin(), tiles.end());
    taken_.insert(tiles.begin(), tiles.end());
    return tiles;
  }
  void avoid(Tile tile) { avoided_.insert(tile); }

 private:
  /// A tile, and whether the wire came into it sideways.
  using Node = std::pair<Tile, bool>;

  bool onRim(Tile tile) const {
    return tile.x <= 0 || tile.x >= map_.width() - 1 || !map_.contains(tile);
  }

  int costOf(Node from, Node to) const {
    return (map_.at(to.first) == Terrain::wall ? kWireInWallCost : kWireInAirCost) +
           (onRim(to.first) ? kWireOnRimCost : 0) + (from.second != to.second ? kWireBendCost : 0) +
           (taken_.contains(to.first) ? kWireSharedCost : 0) +
           (avoided_.contains(to.first) ? kWireBehindCost : 0) +
           (to.first.y < kFirstWiredRow ? kWireUnderTextCost : 0);
  }

  std::optional<std::vector<Tile>> search(Tile from, const std::set<Tile>& net) {
    using Reached = std::tuple<int, Node, Node>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    std::map<Node, Node> cameFrom;
    for (const Node& start : {Node{from, false}, Node{from, true}}) {
      frontier.emplace(0, start, start);
    }
    while (!frontier.empty() && cameFrom.size() < kWireSearchLimit &&
           searched_ < kWiringSearchLimit) {
      const auto [cost, node, previous] = frontier.top();
      frontier.pop();
      if (!cameFrom.emplace(node, previous).second) {
        continue;
      }
      ++searched_;
      if (net.contains(node.first)) {
        std::vector<Tile> tiles{node.first};
        for (Node back = node; back.first != from; back = cameFrom[back]) {
          tiles.push_back(cameFrom[back].first);
        }
        std::ranges::reverse(tiles);
        return tiles;
      }
      for (const Tile way : {Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}}) {
        const Node next{{node.first.x + way.x, node.first.y + way.y}, way.x != 0};
        if (!cameFrom.contains(next)) {
          const bool arrives = net.contains(next.first) && avoided_.contains(next.first);
          frontier.emplace(cost + costOf(node, next) - (arrives ? kWireBehindCost : 0), next, node);
        }
      }
    }
    return std::nullopt;
  }

  const TileMap& map_;
  std::set<Tile> taken_;
  std::set<Tile> avoided_;
  int searched_ = 0;
};

std::vector<Socket> socketsOf(const Level& level) {
  std::vector<Socket> sockets;
  for (std::size_t index = 0; index < level.things().size(); ++index) {
    const auto id = static_cast<ThingId>(index);
    const Kind& kind = level.thing(id).kind;
    const Tile at = socketTile(level, id);
    const bool badged = !lookOf(level.thing(id)).wearsSymbol;
    if (const Signal* signal = signalOf(kind)) {
      sockets.push_back({id, at, {*signal}, true, badged});
    }
    if (const Condition* condition = conditionOf(kind)) {
      for (const Term& term : *condition) {
        sockets.push_back({id, at, term, false, badged});
      }
    }
  }
  return sockets;
}

void avoidFixtures(WireRouter& router, const Level& level) {
  for (const Thing& thing : level.things()) {
    const TileSize size = sizeOf(thing.kind);
    const bool fixture = signalOf(thing.kind) != nullptr || conditionOf(thing.kind) != nullptr ||
                         lookOf(thing).blocksWires;
    if (!fixture || size.width.count * size.height.count > kLargestAvoided) {
      continue;
    }
    for (int y = 0; y < size.height.count; ++y) {
      for (int x = 0; x < size.width.count; ++x) {
        router.avoid({thing.at.x + x, thing.at.y + y});
      }
    }
  }
}

}  // namespace

WirePlan planWires(const Level& level) {
  WirePlan plan{socketsOf(level), {}};
  WireRouter router(level.map());
  avoidFixtures(router, level);
  for (const Socket& socket : plan.sockets) {
    router.avoid(socket.at);
  }
  // Inverted terms come last, so that no other wire depends on one of their dashed branches.
  std::vector<Socket> inOrder = plan.sockets;
  std::ranges::stable_sort(inOrder, {}, [](const Socket& socket) {
    return std::pair{!socket.source, !socket.term.wanted};
  });
  std::map<SignalId, std::set<Tile>> nets;
  for (const Socket& socket : inOrder) {
    std::set<Tile>& net = nets[socket.term.signal.id];
    if (!net.empty()) {
      plan.routes.push_back({socket.term, router.join(socket.at, net)});
    } else if (socket.source) {
      net.insert(socket.at);
    }
  }
  return plan;
}

}  // namespace yesterself
