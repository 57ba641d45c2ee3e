#include "timeline/tape.hpp"

#include <algorithm>
#include <utility>

#include "timeline/bytes.hpp"

namespace yesterself {
namespace {

constexpr KeySet kDirectionKeys{Key::left, Key::right, Key::up, Key::down};

}  // namespace

Tape::Tape(std::vector<Press> presses, std::vector<TimedClick> clicks)
    : clicks_(std::move(clicks)) {
  std::ranges::sort(presses, {}, [](const Press& one) { return std::pair{one.start, one.key}; });
  presses_.reserve(presses.size());
  for (Press press : presses) {
    if (warp()) {
      break;
    }
    const auto& places = byKey_[indexOf(press.key)];
    if (!places.empty() && presses_[places.back()].end() > press.start) {
      Press& earlier = presses_[places.back()];
      press.duration = std::max(earlier.end(), press.end()) - press.start;
      if (earlier.start == press.start) {
        earlier = press;
        continue;
      }
      earlier.duration = press.start - earlier.start;
    }
    if (press.duration > 0_ticks) {
      add(press);
    }
  }

  std::ranges::stable_sort(clicks_, {}, &TimedClick::tick);
  clicks_.erase(std::ranges::unique(clicks_, {}, &TimedClick::tick).begin(), clicks_.end());
  if (const auto end = warp()) {
    clicks_.erase(std::ranges::upper_bound(clicks_, *end, {}, &TimedClick::tick), clicks_.end());
  }
}

void Tape::add(Press press) {
  byKey_[indexOf(press.key)].push_back(static_cast<std::uint32_t>(presses_.size()));
  presses_.push_back(press);
}

std::optional<Ticks> Tape::warp() const {
  if (presses_.empty() || presses_.back().key != Key::warp) {
    return std::nullopt;
  }
  return presses_.back().start;
}

Ticks Tape::length() const {
  if (const auto end = warp()) {
    return *end + 1_ticks;
  }
  Ticks length = clicks_.empty() ? 0_ticks : clicks_.back().tick + 1_ticks;
  for (const auto& places : byKey_) {
    if (!places.empty()) {
      length = std::max(length, presses_[places.back()].end());
    }
  }
  return length;
}

const Press* Tape::pressBefore(Key key, Ticks clock) const {
  const auto& places = byKey_[indexOf(key)];
  const auto after = std::ranges::lower_bound(
      places, clock, {}, [this](std::uint32_t place) { return presses_[place].start; });
  return after == places.begin() ? nullptr : &presses_[*std::prev(after)];
}

Input Tape::inputAt(Ticks clock) const {
  Input input;
  for (const Key key : kAllKeys) {
    const Press* press = pressBefore(key, clock + 1_ticks);
    if (press != nullptr && press->end() > clock) {
      input.held.add(key);
      if (press->start == clock) {
        input.pressed.add(key);
      }
    }
  }
  const auto click = std::ranges::lower_bound(clicks_, clock, {}, &TimedClick::tick);
  if (click != clicks_.end() && click->tick == clock) {
    input.click = click->click;
  }
  return input;
}

std::optional<Ticks> Tape::nextAction(Ticks clock) const {
  return idleAt(clock) ? nextStart(clock) : clock;
}

std::optional<Ticks> Tape::nextStart(Ticks clock) const {
  const auto press = std::ranges::lower_bound(presses_, clock, {}, &Press::start);
  const auto click = std::ranges::lower_bound(clicks_, clock, {}, &TimedClick::tick);
  if (click != clicks_.end() && (press == presses_.end() || click->tick < press->start)) {
    return click->tick;
  }
  return press == presses_.end() ? std::nullopt : std::optional{press->start};
}

void Tape::append(Ticks clock, const Input& input) {
  if (warp()) {
    return;
  }
  for (const Key key : kAllKeys) {
    if (!input.held.has(key)) {
      continue;
    }
    const auto& places = byKey_[indexOf(key)];
    if (!input.pressed.has(key) && !places.empty() && presses_[places.back()].end() == clock) {
      ++presses_[places.back()].duration;
    } else if (input.pressed.has(key) || kDirectionKeys.has(key)) {
      add({key, clock});
    }
  }
  if (input.click) {
    clicks_.push_back({clock, *input.click});
  }
}

void Tape::append(Ticks clock, std::span<const Input> inputs) {
  for (const Input& input : inputs) {
    append(clock, input);
    ++clock;
  }
}

void Tape::cut(Ticks clock) {
  while (!presses_.empty() && presses_.back().start >= clock) {
    byKey_[indexOf(presses_.back().key)].pop_back();
    presses_.pop_back();
  }
  for (const auto& places : byKey_) {
    if (!places.empty()) {
      Press& last = presses_[places.back()];
      last.duration = std::min(last.duration, clock - last.start);
    }
  }
  clicks_.erase(std::ranges::lower_bound(clicks_, clock, {}, &TimedClick::tick), clicks_.end());
}

bool Tape::idleAt(Ticks clock) const {
  return std::ranges::none_of(kAllKeys, [&](Key key) {
    const Press* press = pressBefore(key, clock);
    return press != nullptr && press->end() > clock;
  });
}

Ticks Tape::slackAt(Ticks clock) const {
  Ticks limit = nextStart(clock).value_or(std::max(length(), clock));
  for (const Key key : kAllKeys) {
    const Press* press = pressBefore(key, clock);
    if (press != nullptr && press->end() > clock) {
      limit = std::min(limit, press->end());
    }
  }
  return limit - clock;
}

void Tape::stretch(Ticks clock, Ticks by) {
  for (Press& press : presses_) {
    if (press.start >= clock) {
      press.start += by;
    } else if (press.end() > clock) {
      press.duration += by;
    }
  }
  for (TimedClick& click : clicks_) {
    if (click.tick >= clock) {
      click.tick += by;
    }
  }
}

std::size_t Tape::bytes() const {
  std::size_t total = bytesIn(presses_) + bytesIn(clicks_);
  for (const auto& places : byKey_) {
    total += bytesIn(places);
  }
  return total;
}

}  // namespace yesterself
