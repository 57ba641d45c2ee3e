#include "game/play/play_overlays.hpp"

#include <algorithm>
#include <span>

#include "timeline/manners.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself {
namespace {

constexpr Ticks kLongestFlight = 3_seconds;
constexpr Ticks kShortestCountdown = 40_ticks;
constexpr Ticks kFullCountdown = 10_seconds;

DrawnPath pathThrough(SelfId self, DrawnPath::Style style, std::span<const TrailPoint> points) {
  DrawnPath path{self, style};
  for (const TrailPoint& point : points) {
    path.feet.push_back(point.feet);
  }
  return path;
}

void addForecast(Overlays& overlays, const Timeline& timeline, Ticks lookAhead) {
  const Forecast& forecast = timeline.forecast();
  const World& world = timeline.world();
  const auto doom = timeline.paradoxAhead();
  for (std::size_t index = 0; index + 1 < world.selves.size(); ++index) {
    const auto id = static_cast<SelfId>(index);
    const Self& self = world.self(id);
    if (self.presence != Presence::out) {
      continue;
    }
    overlays.trails.push_back(
        pathThrough(id, DrawnPath::Style::forecast, forecast.path(id, lookAhead)));
    if (doom && doom->self == id) {
      overlays.countdowns.push_back({id, doom->tick - world.tick, kFullCountdown, true});
      const auto path = forecast.path(id);
      if (forecast.failure() && forecast.failure()->self == id && !path.empty()) {
        overlays.paradoxAhead = path.back().feet;
      }
    } else if (const auto left = forecast.countdown(id)) {
      // A brief pause between two presses shows no ring.
      const Ticks wait = idleTimeOf(timeline.tapes()[index], self) + *left;
      if (wait >= kShortestCountdown) {
        overlays.countdowns.push_back({id, *left, wait});
      }
    }
  }
}

void addExplanation(Overlays& overlays, const Explanation& why) {
  if (why.diverged) {
    const SelfId self = why.failure.self;
    overlays.trails.push_back(
        pathThrough(self, DrawnPath::Style::expected, why.formerPath.points()));
    overlays.trails.push_back(pathThrough(self, DrawnPath::Style::actual, why.path.points()));
  }
  for (const auto thing :
       {why.failure.thing, why.influence ? why.influence->thing : std::nullopt}) {
    if (thing) {
      overlays.highlighted.push_back(*thing);
    }
  }
}

void addOutlines(Overlays& overlays, Timeline& timeline, float fraction) {
  std::vector<SelfOutline> outlines = timeline.laterSelves();
  for (const auto& outline : {timeline.rehearsal(), timeline.forgottenSelf()}) {
    if (outline) {
      outlines.push_back(*outline);
    }
  }
  for (const SelfOutline& outline : outlines) {
    const Point from = outline.previous.body.feet;
    const Point by = outline.now.body.feet - from;
    const int percent = nearestInt(fraction * 100);
    overlays.outlines.push_back(
        {outline.id, from + Point{scaled(by.x, percent, 100), scaled(by.y, percent, 100)},
         outline.now.facing});
  }
}

}  // namespace

std::optional<Landing> landingOf(const Timeline& timeline, bool thrown) {
  const auto id = timeline.world().live().carrying;
  if (!id || timeline.phase() != LoopPhase::playing) {
    return std::nullopt;
  }
  World world = timeline.world();
  TapeDeck deck(timeline.level(), timeline.tapes());
  deck.advance(world, inputAfter({}, thrown ? KeySet{Key::up, Key::drop} : KeySet{Key::drop}));
  const Load& load = world.load(*id);
  if (load.place != Load::Place::loose) {
    return std::nullopt;
  }
  Landing landing{load.kind};
  for (Ticks flown; flown < kLongestFlight && !load.body.footing && !over(world); ++flown) {
    if (thrown) {
      landing.flight.push_back(centreOf(load.body));
    }
    deck.advance(world, Input{});
  }
  landing.feet = load.body.feet;
  return landing;
}

Overlays overlaysFor(PlaySession& session, const Controls& controls, Ticks lookAhead) {
  Timeline& timeline = session.timeline();
  Overlays overlays;
  overlays.helpingSigns = session.tutor().struggling();
  if (session.encore() || session.unwinding()) {
    return overlays;
  }
  if (timeline.world().failure && timeline.explanation() != nullptr) {
    addExplanation(overlays, *timeline.explanation());
  } else if (lookAhead > 0_ticks && timeline.phase() == LoopPhase::playing &&
             !session.shuttle().rewinding()) {
    addForecast(overlays, timeline, lookAhead);
  }
  if (!session.watching()) {
    addOutlines(overlays, timeline, session.shuttle().fraction());
    overlays.landing = landingOf(timeline, controls.held.has(Action::up));
  }
  if (const auto& advice = session.desk() ? session.desk()->advice() : session.advice()) {
    overlays.highlighted.push_back(advice->plate);
  }
  if (const auto barrier = timeline.rehearsing()) {
    overlays.highlighted.push_back(*barrier);
  }
  return overlays;
}

}  // namespace yesterself
