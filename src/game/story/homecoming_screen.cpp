#include "game/story/homecoming_screen.hpp"

#include <optional>
#include <string_view>
#include <utility>

#include "game/menus/credits_screen.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/standing.hpp"
#include "game/story/caption.hpp"
#include "game/story/scene_screen.hpp"
#include "game/story/steering.hpp"
#include "game/story/workshop.hpp"
#include "view/easing.hpp"

namespace yesterself {
namespace {

constexpr float kWorkshopDoor = -130;
// In seconds since the player let go. For a long moment after the cup, nothing happens.
constexpr float kCupCaught = 0.9F;
constexpr float kEyesOpen = 4.2F;
constexpr float kSecondOver = 8;

class HomecomingScreen : public Screen {
 public:
  HomecomingScreen(Context& context, WorldMap worldMap)
      : context_(context), worldMap_(std::move(worldMap)) {}

  std::string_view name() const override { return "homecoming"; }

  void update(float seconds) override {
    age_ += seconds;
    playMenuMusic(context_, kWakingMusic);
    if (popOnBack(context_)) {
      return;
    }
    if (passing_) {
      letPass(seconds);
      return;
    }
    const Finale::Wish wish = wishOf(context_.controls, workshopFloor(context_.canvas), robot_);
    if (wish.set && atCup()) {
      passing_ = 0;
      return;
    }
    if (wish.jump) {
      robot_.jump();
    }
    robot_.walk(0.3F * wish.way, seconds);
    robot_.keepWithin(kWorkshopDoor, kUnderTheCup);
  }

  void draw() const override {
    const float since = passing_.value_or(0);
    const float fallen = clamp01(since / kCupCaught);
    const bool awake = since > kEyesOpen;
    RobotPose pose = robot_.pose();
    reachForCup(pose, clamp01(1 + (robot_.x() - kUnderTheCup) / 30));
    if (passing_) {
      pose.expression = awake ? Expression::glad : Expression::strained;
    }
    drawWorkshop(context_.canvas,
                 {.cup = kCupStopped + (1 - kCupStopped) * fallen * fallen,
                  .eyesOpen = awake,
                  .daylight = clamp01((since - kEyesOpen) / 2.5F),
                  .seconds = age_},
                 robot_, pose);
    const Pen floor = workshopFloor(context_.canvas);
    if (!passing_) {
      drawCaption(context_, "", context_.text("ending.cup"), age_);
      if (atCup()) {
        drawTip(context_, "ending.let", floor.toPixels(Vec2{kUnderTheCup - 20, -72}));
      } else if (robot_.resting()) {
        drawWayOn(floor, robot_, 1);
      }
    }
    fadeFromDark(context_, age_);
    drawFooter(context_, passing_ ? "" : context_.text("ending.prompts"));
  }

 private:
  bool atCup() const { return robot_.x() > kUnderTheCup - 8; }

  void letPass(float seconds) {
    const float before = passing_.value_or(0);
    const float now = before + seconds;
    passing_ = now;
    robot_.walkTo(kUnderTheCup, seconds);
    robot_.face(1);
    if (before <= kEyesOpen && now > kEyesOpen) {
      context_.cue(Cue::medal);
    }
    if (now > kSecondOver) {
      const std::size_t last = lastWorld(worldMap_).value_or(0);
      context_.screens.pop();
      showScene(context_, worldMap_, {last, 0}, worldMap_[last].epilogue,
                [&context = context_] { context.screens.push(creditsScreen(context)); });
    }
  }

  Context& context_;
  WorldMap worldMap_;
  Stroller robot_{kWorkshopDoor + 60};
  float age_ = 0;
  std::optional<float> passing_;  ///< For how many seconds.
};

}  // namespace

std::unique_ptr<Screen> homecomingScreen(Context& context, WorldMap worldMap) {
  return std::make_unique<HomecomingScreen>(context, std::move(worldMap));
}

}  // namespace yesterself
