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

/// A level or upright piece. In the open it is a thin cable, cased to show against any sky.
void drawWirePiece(const Tableau& tableau, SignalId signal, Vec2 from, Vec2 to, bool inWall) {
  const Rect piece = rectBetween(from, to);
  const bool lit = isLit(tableau, signal);
  const Colour colour = mix(tableau.theme.rock, signalColour(signal), lit ? 0.85F : 0.52F);
  if (!inWall) {
    const bool level = piece.w > piece.h;
    tableau.pen.fill(piece.inset(level ? 0 : -0.05F, level ? -0.05F : 0), faded(kInk, 0.3F));
  }
  tableau.pen.fill(piece.inset(lit && inWall ? -0.035F : -0.025F), colour);
}

/// From a socket to the edge of its thing, or to the middle of one that wears its symbol.
void drawStem(const Tableau& tableau, const Socket& socket) {
  const Rect area = tableau.area(socket.thing);
  const Vec2 from = wirePoint(socket.at, socket.term.signal.id);
  const Vec2 to = !socket.badged ? Vec2{area.centre().x, from.y}
                                 : Vec2{std::clamp(from.x, area.x, area.right()),
                                        std::clamp(from.y, area.y, area.bottom())};
  drawWirePiece(tableau, socket.term.signal.id, from, to, true);
}

void drawRoute(const Tableau& tableau, const WireRoute& route) {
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
      drawWirePiece(tableau, signal, mix(end, middle, gap), mix(middle, end, gap),
                    tableau.level.map().at(tile) == Terrain::wall);
    };
    half(route.tiles[index - 1], from);
    half(route.tiles[index], to);
    // Sparks run from the source, which is at the route's far end.
    const float run = 4 * cycleOf(tableau.clock * 1.5F + static_cast<float>(index) / 4);
    if (lit && run < 1 && !tableau.scene.options.reducedMotion) {
      pen.disc(mix(to, from, run), 0.06F, mix(signalColour(signal), kWhite, 0.5F));
    }
  }
}

}  // namespace

void drawWires(const Tableau& tableau, const WirePlan& plan) {
  for (const WireRoute& route : plan.routes) {
    drawRoute(tableau, route);
  }
  for (const Socket& socket : plan.sockets) {
    drawStem(tableau, socket);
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
