#include "view/wires.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "view/thing_parts.hpp"

namespace yesterself {
namespace {

/// Each signal keeps to its own lane of a tile, so that wires can run side by side.
Vec2 wirePoint(Tile tile, SignalId signal) {
  constexpr std::array kLanes{0.0F, 0.16F, -0.16F, 0.08F, -0.08F};
  const float lane = 0.5F + kLanes[indexOf(signal) % kLanes.size()];
  return vec2(tile.x, tile.y) + Vec2{lane, lane};
}

bool isLit(const Tableau& tableau, SignalId signal) {
  return tableau.world.signals[indexOf(signal)];
}

/// How much each signal's wires stand out, from 0 to 1: when it has just changed, when the live
/// self is near a thing of its, and when one is pointed at.
std::map<SignalId, float> attentionTo(const Tableau& tableau, const WirePlan& plan) {
  constexpr float kNear = 3;
  constexpr float kNoticeSeconds = 1.6F;
  const Overlays& overlays = tableau.scene.overlays;
  const Vec2 self = feetOf(tableau.scene, tableau.world.liveId()) - Vec2{0, 0.5F};
  std::map<SignalId, float> attention;
  for (const Socket& socket : plan.sockets) {
    const bool changed = socket.source && tableau.world.thing(socket.thing).since > 0_ticks;
    const bool chosen = overlays.allWires || overlays.pointedAt == socket.thing ||
                        std::ranges::count(overlays.highlighted, socket.thing) > 0;
    float& most = attention[socket.term.signal.id];
    most = std::max({most, chosen ? 1.0F : 0,
                     easeInOut(kNear - lengthOf(tableau.area(socket.thing).centre() - self)),
                     changed ? easeOut(fadeOver(tableau.since(socket.thing), kNoticeSeconds)) : 0});
  }
  return attention;
}

/// A level or upright piece. In a wall it is a faint line; in the open it shows only on demand.
void drawWirePiece(const Tableau& tableau, SignalId signal, const Rect& piece, bool inWall,
                   float attention) {
  const bool lit = isLit(tableau, signal);
  const float resting = !inWall ? 0 : lit ? 0.55F : 0.3F;
  const Pen pen = tableau.pen.faint(resting + (1 - resting) * attention);
  const bool level = piece.w > piece.h;
  pen.fill(piece.inset(level ? 0 : -0.06F, level ? -0.06F : 0), faded(kInk, inWall ? 0.8F : 0.3F));
  pen.fill(piece.inset(-0.025F), mix(tableau.theme.rock, signalColour(signal), lit ? 0.95F : 0.7F));
}

/// From a socket to the edge of its thing, or to the middle of one that wears its symbol.
void drawStem(const Tableau& tableau, const Socket& socket, float attention) {
  const Rect area = tableau.area(socket.thing);
  const Vec2 from = wirePoint(socket.at, socket.term.signal.id);
  const Vec2 to = !socket.badged ? Vec2{area.centre().x, from.y}
                                 : Vec2{std::clamp(from.x, area.x, area.right()),
                                        std::clamp(from.y, area.y, area.bottom())};
  drawWirePiece(tableau, socket.term.signal.id, rectBetween(from, to), true, attention);
}

void drawRoute(const Tableau& tableau, const WireRoute& route, float attention) {
  const Pen& pen = tableau.pen;
  const SignalId signal = route.term.signal.id;
  const bool lit = isLit(tableau, signal);
  const Rect view = pen.view().inset(-2);
  for (std::size_t index = 1; index < route.tiles.size(); ++index) {
    const Vec2 from = wirePoint(route.tiles[index - 1], signal);
    const Vec2 to = wirePoint(route.tiles[index], signal);
    if (!view.contains(from)) {
      continue;
    }
    // The branch to an inverted term is dashed.
    const float gap = route.term.wanted ? 0 : 0.25F;
    const auto half = [&](Tile tile, Vec2 end) {
      const Vec2 middle = mix(from, to, 0.5F);
      drawWirePiece(tableau, signal, rectBetween(mix(end, middle, gap), mix(middle, end, gap)),
                    tableau.level.map().at(tile) == Terrain::wall, attention);
    };
    half(route.tiles[index - 1], from);
    half(route.tiles[index], to);
    // Sparks run from the source, which is at the route's far end.
    const float run = 4 * cycleOf(tableau.clock * 1.5F + static_cast<float>(index) / 4);
    if (lit && run < 1 && !tableau.scene.options.reducedMotion) {
      pen.disc(mix(to, from, run), 0.06F,
               faded(mix(signalColour(signal), kWhite, 0.5F), attention));
    }
  }
}

}  // namespace

void drawWires(const Tableau& tableau, const WirePlan& plan) {
  std::map<SignalId, float> attention = attentionTo(tableau, plan);
  for (const WireRoute& route : plan.routes) {
    drawRoute(tableau, route, attention[route.term.signal.id]);
  }
  for (const Socket& socket : plan.sockets) {
    drawStem(tableau, socket, attention[socket.term.signal.id]);
  }
}

void drawSockets(const Tableau& tableau, const WirePlan& plan) {
  std::map<Tile, int> sharing;
  for (const Socket& socket : plan.sockets) {
    sharing[socket.at] += socket.badged ? 1 : 0;
  }
  std::map<Tile, int> placed;
  for (const Socket& socket : plan.sockets) {
    if (!socket.badged) {
      continue;
    }
    const SignalId signal = socket.term.signal.id;
    const bool met = socket.source ? tableau.on(socket.thing) : isMet(tableau, socket.term);
    const float across =
        0.3F * static_cast<float>(2 * placed[socket.at]++ + 1 - sharing[socket.at]);
    const Pen pen = tableau.pen.at(vec2(socket.at.x, socket.at.y) + Vec2{0.5F + across, 0.56F});
    if (met) {
      pen.glow({}, 0.75F, faded(signalColour(signal), 0.5F));
    }
    drawTermBadge(pen, socket.term, met);
  }
}

}  // namespace yesterself
