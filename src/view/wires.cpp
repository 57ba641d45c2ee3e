#include "view/wires.hpp"

#include <array>
#include <map>

#include "view/fittings.hpp"

namespace yesterself {
namespace {

/// Each signal keeps to its own lane of a tile, so that wires can run side by side.
Vec2 wirePoint(Tile tile, SignalId signal) {
  constexpr std::array kLanes{0.0F, 0.16F, -0.16F, 0.08F, -0.08F};
  const float lane = 0.5F + kLanes[indexOf(signal) % kLanes.size()];
  return vec2(tile.x, tile.y) + Vec2{lane, lane};
}

void drawRoute(const Tableau& tableau, const WireRoute& route) {
  const Pen& pen = tableau.pen;
  const SignalId signal = route.term.signal.id;
  const bool lit = tableau.world.signals[indexOf(signal)];
  const Colour colour = mix(tableau.theme.rock, signalColour(signal), lit ? 0.72F : 0.36F);
  const Rect view = pen.view().inset(-2);
  for (std::size_t index = 1; index < route.tiles.size(); ++index) {
    const Vec2 from = wirePoint(route.tiles[index - 1], signal);
    const Vec2 to = wirePoint(route.tiles[index], signal);
    if (!view.contains(from)) {
      continue;
    }
    const auto half = [&](Tile tile, Vec2 end) {
      const Vec2 middle = mix(from, to, 0.5F);
      if (tableau.level.map().at(tile) != Terrain::wall) {
        pen.dashes(end, middle, 0.045F, 0, 0.17F, faded(signalColour(signal), lit ? 0.6F : 0.28F));
      } else if (route.term.wanted) {
        pen.fill(rectBetween(end, middle).inset(-0.025F), colour);
      } else {
        pen.fill(rectBetween(mix(end, middle, 0.25F), mix(end, middle, 0.75F)).inset(-0.025F),
                 colour);
      }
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
  std::map<Tile, int> sharing;
  for (const Socket& socket : plan.sockets) {
    ++sharing[socket.at];
  }
  std::map<Tile, int> placed;
  for (const Socket& socket : plan.sockets) {
    if (!socket.badged) {
      continue;
    }
    const SignalId signal = socket.term.signal.id;
    const bool met = socket.source ? tableau.on(socket.thing)
                                   : tableau.world.signals[indexOf(signal)] == socket.term.wanted;
    const float across =
        0.25F * static_cast<float>(2 * placed[socket.at]++ + 1 - sharing[socket.at]);
    const Pen pen = tableau.pen.at(vec2(socket.at.x, socket.at.y) + Vec2{0.5F + across, 0.54F});
    if (met) {
      pen.glow({}, 0.75F, faded(signalColour(signal), 0.5F));
    }
    drawTermBadge(pen, socket.term, met ? 1 : 0.8F);
  }
}

}  // namespace yesterself
