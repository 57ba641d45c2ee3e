#include "timeline/lane_log.hpp"

#include <algorithm>

#include "sim/pads.hpp"
#include "timeline/bytes.hpp"

namespace yesterself {
namespace {

/// The body at the bottom of the stack that this one is in.
const Body& baseOfStack(const World& world, const Body& body) {
  const Body* base = &body;
  while (base->footing.on == Footing::On::head || base->footing.on == Footing::On::crate) {
    base = base->footing.on == Footing::On::head ? &world.selves[base->footing.index].body
                                                 : &world.loads[base->footing.index].body;
  }
  return *base;
}

bool isAlike(const PaceSpan& a, const PaceSpan& b) {
  return a.pace == b.pace && a.sustained == b.sustained;
}

bool setsOffSource(EventKind kind) {
  return kind == EventKind::leverFlipped || kind == EventKind::buttonPressed ||
         kind == EventKind::beaconLit;
}

}  // namespace

LaneLog::LaneLog(const World& start) : notes_(start.selves.size()) { noteBodies(start); }

void LaneLog::observe(const Level& level, const World& world, std::span<const Event> events) {
  noteBodies(world);
  notePlates(level, world);
  noteSwitches(level, world, events);
  for (Notes& notes : notes_) {
    std::erase_if(notes.open,
                  [&](std::size_t place) { return notes.signals[place].end != world.tick; });
  }
}

void LaneLog::noteBodies(const World& world) {
  for (std::size_t id = 0; id < notes_.size(); ++id) {
    const Self& self = world.selves[id];
    Notes& notes = notes_[id];
    if (self.presence == Presence::home) {
      notes.home = notes.home.value_or(world.tick - 1_ticks);
      continue;
    }
    notes.plot.add(world.tick, self.body.feet);
    const bool sustained = self.playback.pedal && self.body.pace != Pace::frozen;
    const Pace pace = sustained ? Pace::frozen : self.body.pace;
    if (pace == Pace::normal) {
      continue;
    }
    const PaceSpan gap{world.tick, world.tick, self.clock, pace, sustained};
    if (notes.gaps.empty() || notes.gaps.back().end != world.tick ||
        !isAlike(notes.gaps.back(), gap)) {
      notes.gaps.push_back(gap);
    }
    ++notes.gaps.back().end;
  }
}

void LaneLog::notePlates(const Level& level, const World& world) {
  for (std::size_t id = 0; id < notes_.size(); ++id) {
    const Self& self = world.selves[id];
    if (self.presence != Presence::out || !self.body.footing) {
      continue;
    }
    const Box base = boxOf(baseOfStack(world, self.body));
    forEachPadUnder(level, base, kWeighingCell, [&](ThingId plate) {
      if (world.thing(plate).on && signalOf(level.thing(plate).kind) != nullptr) {
        hold(level, plate, world.tick, notes_[id]);
      }
    });
  }
}

void LaneLog::noteSwitches(const Level& level, const World& world, std::span<const Event> events) {
  for (Notes& notes : notes_) {
    for (const std::size_t place : notes.open) {
      SignalSpan& span = notes.signals[place];
      if (level.formOf(span.source) != Form::pad && world.thing(span.source).on) {
        span.end = world.tick;
      }
    }
  }
  for (const Event& event : events) {
    if (setsOffSource(event.kind) && event.self && event.thing && world.thing(*event.thing).on) {
      hold(level, *event.thing, world.tick, notes_[indexOf(*event.self)]);
    }
  }
}

void LaneLog::hold(const Level& level, ThingId source, Ticks tick, Notes& notes) {
  for (const std::size_t place : notes.open) {
    if (notes.signals[place].source == source) {
      notes.signals[place].end = tick;
      return;
    }
  }
  notes.open.push_back(notes.signals.size());
  notes.signals.push_back({tick - 1_ticks, tick, source, signalOf(level.thing(source).kind)->id});
}

void LaneLog::forgetAfter(Ticks tick) {
  for (Notes& notes : notes_) {
    std::erase_if(notes.signals, [&](const SignalSpan& span) { return span.start >= tick; });
    notes.open.clear();
    for (std::size_t place = 0; place < notes.signals.size(); ++place) {
      if (notes.signals[place].end >= tick) {
        notes.signals[place].end = tick;
        notes.open.push_back(place);
      }
    }
    // A pace is known a tick ahead.
    std::erase_if(notes.gaps, [&](const PaceSpan& gap) { return gap.start > tick; });
    if (!notes.gaps.empty()) {
      notes.gaps.back().end = std::min(notes.gaps.back().end, tick + 1_ticks);
    }
    notes.plot.forgetAfter(tick);
    if (notes.home >= tick) {
      notes.home.reset();
    }
  }
}

LaneLog LaneLog::sequel(const World& world) const {
  LaneLog next{world};
  for (std::size_t id = 0; id < notes_.size(); ++id) {
    next.notes_[id].home = notes_[id].home;
    for (const std::size_t place : notes_[id].open) {
      next.notes_[id].open.push_back(next.notes_[id].signals.size());
      next.notes_[id].signals.push_back(notes_[id].signals[place]);
    }
  }
  return next;
}

void LaneLog::fill(Lane& lane, Ticks from, Ticks to) const {
  const Notes& notes = notes_[indexOf(lane.self)];
  for (SignalSpan span : notes.signals) {
    if (span.end <= from || span.start > to) {
      continue;
    }
    span.start = std::max(span.start, from);
    const auto joined = span.start > from
                            ? lane.signals.end()
                            : std::ranges::find_if(lane.signals, [&](const SignalSpan& earlier) {
                                return earlier.source == span.source && earlier.end == from;
                              });
    if (joined == lane.signals.end()) {
      lane.signals.push_back(span);
    } else {
      joined->end = span.end;
    }
  }
  for (const TrailPoint& point : notes.plot.points()) {
    if (from <= point.tick && point.tick <= to &&
        (lane.plot.empty() || point.tick > lane.plot.back().tick)) {
      lane.plot.push_back(point);
    }
  }
}

void LaneLog::fillGaps(Lane& lane, Ticks from) const {
  for (const PaceSpan& gap : gaps(lane.self)) {
    if (gap.end <= from) {
      continue;
    }
    if (lane.gaps.empty() || lane.gaps.back().end <= gap.start) {
      lane.gaps.push_back(gap);
    } else if (isAlike(lane.gaps.back(), gap)) {
      lane.gaps.back().end = std::max(lane.gaps.back().end, gap.end);
    }
  }
}

std::size_t LaneLog::bytes() const {
  std::size_t total = bytesIn(notes_);
  for (const Notes& notes : notes_) {
    total +=
        bytesIn(notes.signals) + bytesIn(notes.open) + bytesIn(notes.gaps) + notes.plot.bytes();
  }
  return total;
}

}  // namespace yesterself
