#include "timeline/manners.hpp"

#include <algorithm>
#include <utility>

namespace yesterself {

namespace {

/// When the tape last let go of a key before `place`. It is later than that if one is still down.
Ticks lastReleaseBefore(const Tape& tape, Ticks place) {
  Ticks last;
  for (const Key key : kAllKeys) {
    if (const Press* press = tape.pressBefore(key, place)) {
      last = std::max(last, press->end());
    }
  }
  for (const TimedClick& click : tape.clicks()) {
    last = click.tick < place ? std::max(last, click.tick + 1_ticks) : last;
  }
  return last;
}

Key reverseOf(Key key) {
  constexpr std::array kOpposites{std::pair{Key::left, Key::right}, std::pair{Key::up, Key::down}};
  for (const auto& [one, other] : kOpposites) {
    if (key == one || key == other) {
      return key == one ? other : one;
    }
  }
  return key;
}

Tape reversed(const Tape& tape, Ticks warp) {
  std::vector<Press> presses{{Key::warp, warp}};
  for (const Press& press : tape.presses()) {
    if (const Ticks end = std::min(press.end(), warp); press.start < end) {
      presses.push_back({reverseOf(press.key), warp - end, end - press.start});
    }
  }
  return Tape{std::move(presses)};
}

Tape repeated(const Tape& tape, Ticks warp, Ticks until) {
  std::vector<Press> presses;
  std::vector<TimedClick> clicks;
  for (Ticks lap; lap <= until; lap += warp + 1_ticks) {
    for (const Press& press : tape.presses()) {
      if (const Ticks end = std::min(press.end(), warp); press.start < end) {
        presses.push_back({press.key, lap + press.start, end - press.start});
      }
    }
    for (const TimedClick& click : tape.clicks()) {
      clicks.push_back({lap + click.tick, click.click});
    }
  }
  return Tape{std::move(presses), std::move(clicks)};
}

}  // namespace

Tape tapeAsPlayed(const Tape& tape, Manner manner, Ticks until) {
  const std::optional<Ticks> warp = tape.warp();
  if (warp && manner == Manner::backwards) {
    return reversed(tape, *warp);
  }
  return warp && manner == Manner::repeating ? repeated(tape, *warp, until) : tape;
}

std::vector<Ticks> lapsOf(const Tape& tape, Manner manner, Ticks until) {
  std::vector<Ticks> laps;
  if (const std::optional<Ticks> warp = tape.warp(); warp && manner == Manner::repeating) {
    for (Ticks lap = *warp + 1_ticks; lap <= until; lap += *warp + 1_ticks) {
      laps.push_back(lap);
    }
  }
  return laps;
}

std::optional<Ticks> nextActionOf(const Tape& tape, const Self& self) {
  const Ticks place = placeOnTape(self);
  if (self.playback.manner == Manner::backwards) {
    return self.clock + std::max(place - lastReleaseBefore(tape, place), 0_ticks);
  }
  const std::optional<Ticks> next = tape.nextAction(place);
  return next ? std::optional{*next + self.playback.origin} : std::nullopt;
}

Ticks idleTimeOf(const Tape& tape, const Self& self) {
  const Ticks place = placeOnTape(self);
  if (self.playback.manner == Manner::backwards) {
    return tape.nextAction(place).value_or(place) - place;
  }
  return std::max(place - lastReleaseBefore(tape, place), 0_ticks);
}

std::optional<Ticks> seamOf(const Tape& tape, const Self& self, Ticks now, Stretching stretching) {
  const Manner manner = self.playback.manner;
  // A forgotten tape must keep in step with those that leant on it in earlier loops.
  const Ticks place = manner == Manner::forgotten ? now : placeOnTape(self);
  // One that stands still has no wait to change, and a lap would change everywhere at once.
  const bool apart =
      self.body.pace == Pace::frozen || self.playback.pedal || manner == Manner::repeating;
  if (place < 0_ticks || place >= tape.length() || !tape.idleAt(place) ||
      (apart && stretching == Stretching::everyLane)) {
    return std::nullopt;
  }
  // Time is taken out after the seam, and backwards what is left of a wait lies before it.
  return manner == Manner::backwards ? lastReleaseBefore(tape, place) : place;
}

}  // namespace yesterself
