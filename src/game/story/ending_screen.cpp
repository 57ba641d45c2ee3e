#include "game/story/ending_screen.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "game/menus/credits_screen.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/standing.hpp"
#include "game/story/caption.hpp"
#include "game/story/finale.hpp"
#include "game/story/homecoming_screen.hpp"
#include "game/story/sights.hpp"
#include "game/story/steering.hpp"
#include "game/town/street.hpp"
#include "view/easing.hpp"
#include "view/pod.hpp"

namespace yesterself {
namespace {

constexpr float kFadesIn = 0.9F;
constexpr float kWavesFor = Finale::kGoodbyeSeconds - kFadesIn;
/// So that a key held on the way does not close the last words unread.
constexpr float kLastWordsStay = 1.5F;

std::string totalsText(const Context& context, const WorldMap& worldMap) {
  int levels = 0;
  int won = 0;
  int selves = 0;
  for (const MapPack& pack : worldMap) {
    if (!pack.world()) {
      continue;
    }
    levels += static_cast<int>(pack.levels.size());
    won += winsIn(pack, context.saves.progress());
    for (const MapLevel& entry : pack.levels) {
      selves += bestOf(entry, context.saves.progress()).value_or(Score{}).loops;
    }
  }
  return context.text("story.totals", {{"won", won}, {"levels", levels}, {"selves", selves}});
}

/// One that leaves waves, and goes up in sparks.
void drawCompanion(const Pen& street, const Finale::Companion& companion) {
  const auto id = static_cast<SelfId>(companion.world);
  const float since = companion.leaving.value_or(0);
  const float gone = clamp01((since - kWavesFor) / kFadesIn);
  RobotPose pose = companion.body.pose();
  if (companion.leaving) {
    pose.expression = Expression::glad;
    pose.frontHand = {0.5F + 0.1F * swing(since * 3), -0.8F};
    for (int spark = 0; spark < 26; ++spark) {
      const float age = since - kWavesFor - 0.6F * scatter(spark, 1);
      const Vec2 from{30 * (scatter(spark, 2) - 0.5F), -kRobotInTown * scatter(spark, 3)};
      const Vec2 drift{-170 * age - 60 * age * scatter(spark, 4), -70 * age * age};
      street.disc(companion.body.feet() + from + drift, 2.2F,
                  faded(selfColour(id), fadeOver(age, 2.4F)));
    }
  }
  if (gone < 1) {
    companion.body.draw(street.faint(1 - gone), pose, id, SelfKind::past);
  }
}

/// Thrown from the windows, in the colours of the selves.
void drawPetals(const Pen& street, float seconds) {
  constexpr int kToAPlot = 9;
  const Rect view = street.view().inset(-40, 0);
  for (int petal = floorInt(view.x / kPlotWidth) * kToAPlot;
       petal < ceilInt(view.right() / kPlotWidth) * kToAPlot; ++petal) {
    const float age = seconds * (0.12F + 0.08F * scatter(petal, 1)) - scatter(petal, 2);
    const float fallen = cycleOf(age);
    const Vec2 at{kPlotWidth * static_cast<float>(petal) / kToAPlot + 14 * swing(2 * age),
                  -250 * (1 - fallen)};
    const Colour colour =
        mix(selfColour(static_cast<SelfId>(floorInt(8 * scatter(petal, 3)))), kWhite, 0.3F);
    street.line(at, at + clockwise(3 * age) * 2.5F, 2.4F,
                faded(colour, age < 0 ? 0 : 3 * swing(fallen / 2)));
  }
}

class EndingScreen : public Screen {
 public:
  EndingScreen(Context& context, const WorldMap& worldMap)
      : context_(context),
        worldMap_(worldMap),
        finale_(worldMap, context.saves.progress()),
        totals_(totalsText(context, worldMap)),
        cameraX_(finale_.robot().x() - 60) {}

  std::string_view name() const override { return "ending"; }

  void update(float seconds) override {
    playMenuMusic(context_, finale_.act() == Act::carrying ? kTownMusic : kWakingMusic);
    if (popOnBack(context_)) {
      return;
    }
    const Controls& controls = context_.controls;
    const bool pressed = controls.nav.has(Nav::accept) || controls.mouse.left.pressed;
    if (finale_.act() == Act::home && finale_.actAge() > kLastWordsStay && pressed) {
      context_.screens.replace(hasEpilogue() ? homecomingScreen(context_, worldMap_)
                                             : creditsScreen(context_));
      return;
    }
    const bool struck = finale_.town().clockSecond >= 0;
    finale_.advance(wishOf(controls, framing().streetPen(context_.canvas), finale_.robot()),
                    seconds);
    if (!struck && finale_.town().clockSecond >= 0) {
      context_.cue(Cue::medal);
    }
    // The camera looks back a little, at those who follow.
    cameraX_ +=
        (finale_.robot().x() + (struck ? 130.0F : -30.0F) - cameraX_) * std::min(1.0F, 3 * seconds);
    std::string line = lineNow();
    lineAge_ = line == line_ ? lineAge_ + seconds : 0;
    line_ = std::move(line);
  }

  void draw() const override {
    const Act act = finale_.act();
    if (act == Act::striking && finale_.actAge() > 1) {
      drawStroke(finale_.actAge() - 1);
    } else {
      drawWalk();
    }
    drawCaption(context_, act == Act::home ? totals_ : "", line_, lineAge_);
    if (act == Act::walking) {
      fadeFromDark(context_, finale_.actAge());
    }
    const char* prompts = act == Act::home ? "story.prompts" : "ending.prompts";
    drawFooter(context_, act == Act::striking ? "" : context_.text(prompts));
  }

 private:
  using Act = Finale::Act;

  Framing framing() const {
    const Rect stage = stageAboveCaption(context_.ui);
    Framing view = closeFraming(finale_.town(), stage, cameraX_);
    const float room = stage.w / view.scale / 2 - 50;
    view.x = std::clamp(view.x, finale_.robot().x() - room, finale_.robot().x() + room);
    return view;
  }

  bool hasEpilogue() const { return !worldMap_[lastWorld(worldMap_).value_or(0)].epilogue.empty(); }

  std::string lineNow() const {
    const Phrasebook& text = context_.text;
    switch (finale_.act()) {
      case Act::carrying:
        return text("ending.carry");
      case Act::striking:
        return finale_.actAge() > Finale::kStrikesAt ? text("ending.strike") : "";
      case Act::walking:
        return finale_.lastToLeave() == nullptr
                   ? text("ending.walk")
                   : text.authored(worldMap_[finale_.lastToLeave()->world].farewell);
      case Act::home:
        break;
    }
    return text(hasEpilogue() ? "ending.door" : "ending.home");
  }

  void drawStroke(float age) const {
    Canvas& canvas = context_.canvas;
    const Framing view = clockFraming(stageAboveCaption(context_.ui), finale_.socket());
    drawTown(canvas, finale_.town(), view);
    const Pen hill = view.hillPen(canvas);
    drawFlyingCore(canvas, hill.toPixels(kDialPlace + Vec2{40, 330}), hill.toPixels(kDialPlace),
                   26 * view.scale, age / (Finale::kStrikesAt - 1));
    for (int stroke = 0; stroke < 6; ++stroke) {
      drawBurst(hill, kDialPlace, 300,
                finale_.actAge() - Finale::kStrikesAt - 0.6F * static_cast<float>(stroke), kGold);
    }
    fadeFromDark(context_, age);
  }

  void drawWalk() const {
    Ui& ui = context_.ui;
    const Framing view = framing();
    drawTown(ui.canvas, finale_.town(), view);
    const Pen street = view.streetPen(ui.canvas);
    street.glow({finale_.socket(), -60}, 90,
                faded(kTimeGlow, finale_.act() == Act::carrying ? 0.5F : 0));
    street.sprite("town/socket", {finale_.socket() - 34, -92, 68, 94});
    for (const Finale::Companion& companion : finale_.companions()) {
      drawCompanion(street, companion);
    }
    if (finale_.act() >= Act::walking && !context_.settings.reducedMotion) {
      drawPetals(street, finale_.town().clockSecond);
    }
    const Stroller& robot = finale_.robot();
    RobotPose pose = robot.pose();
    pose.expression = finale_.act() == Act::home ? Expression::glad : Expression::calm;
    robot.draw(street, pose);
    if (finale_.act() <= Act::striking) {
      const float set = finale_.act() == Act::striking ? easeOut(2 * finale_.actAge()) : 0;
      const Vec2 core = mix(robot.feet() - Vec2{0, 70}, {finale_.socket(), -64}, set);
      street.glow(core, 64, faded(kGold, 0.6F));
      drawCoreShape(street.at(core).enlarged(34), finale_.town().seconds);
    }
    if (finale_.atSocket()) {
      drawTip(context_, "ending.set", street.toPixels(Vec2{finale_.socket(), -124}));
    } else if (robot.resting() &&
               (finale_.act() == Act::carrying || finale_.act() == Act::walking)) {
      drawWayOn(street, robot, -1);
    }
  }

  Context& context_;
  WorldMap worldMap_;
  Finale finale_;
  std::string totals_;
  std::string line_;
  float lineAge_ = 0;
  float cameraX_;
};

}  // namespace

std::unique_ptr<Screen> endingScreen(Context& context, const WorldMap& worldMap) {
  return std::make_unique<EndingScreen>(context, worldMap);
}

}  // namespace yesterself
