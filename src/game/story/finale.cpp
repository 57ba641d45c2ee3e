#include "game/story/finale.hpp"

#include <algorithm>
#include <cmath>

#include "game/standing.hpp"
#include "view/easing.hpp"

namespace yesterself {
namespace {

constexpr float kSocketReach = 46;
constexpr float kStrikingSeconds = 7;
constexpr float kCompanionGap = 34;
/// How far ahead of the robot a house that still sleeps wakes.
constexpr float kWakingReach = 200;
constexpr float kLightAtTheStroke = 0.5F;

}  // namespace

Finale::Finale(const WorldMap& worldMap, const Progress& progress)
    : town_(worldMap, progress),
      socket_(town_.middleOf(lastWorld(worldMap).value())),
      robot_(socket_ + 330, -1) {
  town_.stopClock();
  for (std::size_t world = 0; world <= lastWorld(worldMap).value(); ++world) {
    const float behind = kCompanionGap * static_cast<float>(world + 1);
    companions_.push_back({Stroller(robot_.x() + behind, -1), world});
  }
}

bool Finale::atSocket() const {
  return act_ == Act::carrying && std::abs(robot_.x() - socket_) < kSocketReach;
}

float Finale::goal() const { return act_ == Act::carrying ? socket_ : town_.xOf({}); }

const Finale::Companion* Finale::lastToLeave() const {
  const auto found = std::ranges::find_if(
      companions_, [](const Companion& companion) { return companion.leaving.has_value(); });
  return found == companions_.end() ? nullptr : &*found;
}

void Finale::advance(const Wish& wish, float seconds) {
  // In long strides, those who follow would tread on each other.
  const int steps = std::max(1, ceilInt(seconds * 50));
  for (int count = 0; count < steps; ++count) {
    step(wish, seconds / static_cast<float>(steps));
  }
}

void Finale::step(const Wish& wish, float seconds) {
  actAge_ += seconds;
  town_.advance(seconds);
  const bool free = act_ == Act::carrying || act_ == Act::walking;
  if (wish.set && atSocket()) {
    begin(Act::striking);
  } else if (wish.jump && act_ != Act::striking) {
    robot_.jump();
  }
  robot_.walk(free ? wish.way : 0, seconds);
  robot_.keepWithin(goal() - kSocketReach / 2, socket_ + 480);
  leadCompanions(seconds);
  if (act_ == Act::striking) {
    strike(seconds);
  } else if (act_ != Act::carrying) {
    walkHome(seconds);
  }
}

void Finale::begin(Act act) {
  act_ = act;
  actAge_ = 0;
}

void Finale::strike(float seconds) {
  if (actAge_ > kStrikesAt) {
    town_.clockSecond = actAge_ - kStrikesAt - 0.2F;
    town_.dawn = std::min(kLightAtTheStroke, town_.dawn + seconds / 10);
    for (ClockPiece& piece : town_.pieces) {
      piece.placed = clamp01(piece.placed + seconds);
    }
  }
  if (actAge_ > kStrikingSeconds) {
    begin(Act::walking);
  }
}

void Finale::walkHome(float seconds) {
  town_.parade = robot_.x();
  const float walked = clamp01((socket_ - robot_.x()) / std::max(1.0F, socket_ - goal()));
  const float morning = kLightAtTheStroke + (1 - kLightAtTheStroke) * easeOut(walked);
  town_.dawn += std::clamp(morning - town_.dawn, 0.0F, seconds / 4);
  for (std::size_t index = 0; index < town_.plots.size(); ++index) {
    if (plotMiddle(static_cast<std::ptrdiff_t>(index)) > robot_.x() - kWakingReach) {
      town_.plots[index].awake = clamp01(town_.plots[index].awake + 2 * seconds);
    }
  }
  const bool arrived = robot_.x() <= goal();
  for (Companion& companion : companions_) {
    // The stops are evenly spaced, so that each farewell can be read.
    const float along =
        static_cast<float>(companion.world + 1) / static_cast<float>(companions_.size());
    const float stop = town_.middleOf(companion.world) + 300 - 660 * along;
    if (!companion.leaving && (robot_.x() < stop || arrived)) {
      companion.leaving = 0;
    }
  }
  if (arrived && act_ == Act::walking) {
    begin(Act::home);
  }
}

void Finale::leadCompanions(float seconds) {
  float ahead = robot_.x();
  for (Companion& companion : companions_) {
    Stroller& body = companion.body;
    if (companion.leaving) {
      *companion.leaving += seconds;
    }
    // It keeps up while it says goodbye, so that it is seen to go.
    if (companion.leaving > kGoodbyeSeconds) {
      body.walk(0, seconds);
      continue;
    }
    // It keeps its distance on whichever side it is.
    const float gap = ahead - body.x();
    const float slack = std::max(0.0F, std::abs(gap) - kCompanionGap);
    body.walk(std::copysign(std::min(1.1F, slack / 22), gap), seconds);
    ahead = body.x();
  }
}

}  // namespace yesterself
