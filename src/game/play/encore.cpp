#include "game/play/encore.hpp"

#include <algorithm>

namespace yesterself {
namespace {

constexpr float kFlourishSeconds = 1.3F;
constexpr float kBowSeconds = 0.8F;
constexpr double kSlowestEncore = 1.5;
constexpr Ticks kLongestEncore = 8_seconds;

}  // namespace

void Encore::update(Timeline& timeline, Shuttle& shuttle, float seconds) {
  age_ += seconds;
  if (act_ == Act::flourish && age_ >= kFlourishSeconds) {
    timeline.seek(0_ticks);
    begin(Act::replay);
  } else if (act_ == Act::replay) {
    const double rate =
        std::max(kSlowestEncore, static_cast<double>(won_.count) / kLongestEncore.count);
    timeline.seek(std::min(won_, timeline.tick() + shuttle.run(rate)));
    if (timeline.tick() == won_) {
      begin(Act::bow);
    }
  } else if (act_ == Act::bow && age_ >= kBowSeconds) {
    begin(Act::done);
  }
}

void Encore::skip(Timeline& timeline) {
  timeline.seek(won_);
  begin(Act::done);
}

void Encore::begin(Act act) {
  act_ = act;
  age_ = 0;
}

}  // namespace yesterself
