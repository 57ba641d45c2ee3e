#include "view/effects.hpp"

#include <array>

#include "view/particles.hpp"
#include "view/thing_parts.hpp"

namespace yesterself {
namespace {

/// Where a burst or a ripple takes its colour from.
enum class EffectInk : std::uint8_t { dust, stone, thing, white, gold, frost, deadly };

struct EventBurst {
  EventKind kind;
  EffectInk ink;
  Burst burst;
};

struct EventRipple {
  EventKind kind;
  EffectInk ink;
  float radius;
  float life;
};

constexpr auto kPuff = Burst::Shape::puff;
constexpr auto kSpark = Burst::Shape::spark;
constexpr auto kSparkle = Burst::Shape::sparkle;
constexpr auto kShard = Burst::Shape::shard;

// clang-format off
constexpr auto kEventBursts = std::to_array<EventBurst>({
    //                                               shape     ink count life  reach  size   aim    spread gravity
    {EventKind::jumped,          EffectInk::dust,   {kPuff,    {}, 6,  0.45F, 0.65F, 0.13F, 0,     0.45F, -1}},
    {EventKind::landed,          EffectInk::dust,   {kPuff,    {}, 4,  0.4F,  0.9F,  0.14F, 0.22F, 0.06F, -2}},
    {EventKind::landed,          EffectInk::dust,   {kPuff,    {}, 4,  0.4F,  0.9F,  0.14F, 0.78F, 0.06F, -2}},
    {EventKind::loadLanded,      EffectInk::dust,   {kPuff,    {}, 4,  0.5F,  1.2F,  0.17F, 0.22F, 0.06F, -2}},
    {EventKind::loadLanded,      EffectInk::dust,   {kPuff,    {}, 4,  0.5F,  1.2F,  0.17F, 0.78F, 0.06F, -2}},
    {EventKind::bumped,          EffectInk::white,  {kSparkle, {}, 3,  0.35F, 0.7F,  0.14F, 0.5F,  0.5F,  3}},
    {EventKind::tookCore,        EffectInk::gold,   {kSparkle, {}, 14, 1.0F,  2.4F,  0.24F, 0,     1,     1}},
    {EventKind::tookCore,        EffectInk::white,  {kSpark,   {}, 12, 0.45F, 2.0F,  0.08F, 0,     1,     0}},
    {EventKind::pickedUp,        EffectInk::dust,   {kPuff,    {}, 5,  0.3F,  0.7F,  0.11F, 0,     1,     0}},
    {EventKind::threw,           EffectInk::dust,   {kSpark,   {}, 5,  0.25F, 1.0F,  0.06F, 0,     0.3F,  0}},
    {EventKind::missed,          EffectInk::dust,   {kSpark,   {}, 3,  0.4F,  1.3F,  0.06F, 0,     0.2F,  0}},
    {EventKind::plateOn,         EffectInk::thing,  {kSpark,   {}, 7,  0.4F,  1.1F,  0.06F, 0,     0.5F,  0}},
    {EventKind::leverFlipped,    EffectInk::thing,  {kSpark,   {}, 7,  0.35F, 0.9F,  0.06F, 0,     0.5F,  3}},
    {EventKind::beaconLit,       EffectInk::thing,  {kSparkle, {}, 8,  0.6F,  1.4F,  0.16F, 0,     1,     0}},
    {EventKind::doorOpened,      EffectInk::thing,  {kSparkle, {}, 6,  0.5F,  1.1F,  0.13F, 0,     1,     0}},
    {EventKind::doorShut,        EffectInk::dust,   {kPuff,    {}, 8,  0.45F, 1.0F,  0.13F, 0,     1,     1}},
    {EventKind::froze,           EffectInk::frost,  {kSparkle, {}, 8,  0.5F,  1.1F,  0.17F, 0,     1,     0}},
    {EventKind::thawed,          EffectInk::frost,  {kShard,   {}, 9,  0.55F, 1.1F,  0.12F, 0,     1,     9}},
    {EventKind::sprang,          EffectInk::white,  {kSpark,   {}, 7,  0.4F,  2.2F,  0.07F, 0,     0.16F, 0}},
    {EventKind::crumbleCracked,  EffectInk::stone,  {kShard,   {}, 5,  0.6F,  0.6F,  0.07F, 0.5F,  0.5F,  9}},
    {EventKind::crumbleFell,     EffectInk::dust,   {kPuff,    {}, 8,  0.6F,  0.9F,  0.18F, 0,     1,     1}},
    {EventKind::fuseLit,         EffectInk::gold,   {kSpark,   {}, 8,  0.4F,  1.0F,  0.05F, 0,     0.5F,  4}},
    {EventKind::wallBlasted,     EffectInk::stone,  {kShard,   {}, 7,  1.1F,  2.2F,  0.24F, 0,     0.7F,  12}},
    {EventKind::shotFired,       EffectInk::dust,   {kPuff,    {}, 5,  0.5F,  0.8F,  0.17F, 0,     0.5F,  -3}},
    {EventKind::shotBurst,       EffectInk::deadly, {kSpark,   {}, 8,  0.3F,  0.8F,  0.06F, 0,     1,     4}},
    {EventKind::crawlerDefeated, EffectInk::stone,  {kShard,   {}, 8,  0.8F,  1.5F,  0.15F, 0,     0.5F,  12}},
    {EventKind::crawlerDefeated, EffectInk::gold,   {kSparkle, {}, 5,  0.5F,  1.2F,  0.2F,  0,     1,     0}},
    {EventKind::forgot,          EffectInk::white,  {kPuff,    {}, 12, 1.2F,  1.4F,  0.2F,  0,     1,     1}},
    {EventKind::hourglassTurned, EffectInk::frost,  {kSparkle, {}, 9,  0.7F,  1.3F,  0.15F, 0,     1,     -4}},
    {EventKind::pedalDown,       EffectInk::white,  {kSpark,   {}, 7,  0.4F,  1.1F,  0.06F, 0,     0.5F,  0}},
});

constexpr auto kEventRipples = std::to_array<EventRipple>({
    {EventKind::tookCore,        EffectInk::gold,  2.4F, 0.6F},
    {EventKind::leverFlipped,    EffectInk::thing, 0.9F, 0.35F},
    {EventKind::buttonPressed,   EffectInk::thing, 1.1F, 0.4F},
    {EventKind::beaconLit,       EffectInk::thing, 1.6F, 0.5F},
    {EventKind::timerOn,         EffectInk::thing, 0.9F, 0.35F},
    {EventKind::timedOut,        EffectInk::dust,  0.8F, 0.35F},
    {EventKind::froze,           EffectInk::frost, 1.1F, 0.35F},
    {EventKind::stasisOn,        EffectInk::frost, 1.5F, 0.45F},
    {EventKind::crawlerDefeated, EffectInk::white, 1.0F, 0.3F},
    {EventKind::lapped,          EffectInk::white, 1.3F, 0.4F},
    {EventKind::pedalDown,       EffectInk::white, 2.2F, 0.6F},
});
// clang-format on

Colour colourOfThing(const Kind& kind) {
  if (const Signal* signal = signalOf(kind)) {
    return signalColour(signal->id);
  }
  const Condition* condition = conditionOf(kind);
  return condition == nullptr ? kSteel : conditionColour(*condition);
}

Colour colourOfInk(EffectInk ink, const Echo& echo) {
  const Theme& theme = echo.tableau.theme;
  switch (ink) {
    case EffectInk::dust:
      return faded(theme.light, 0.75F);
    case EffectInk::stone:
      return mix(theme.rockDetail, theme.edge, 0.45F);
    case EffectInk::thing:
      return echo.event.thing ? colourOfThing(echo.tableau.level.thing(*echo.event.thing).kind)
                              : kSteel;
    case EffectInk::gold:
      return kGold;
    case EffectInk::frost:
      return kFrost;
    case EffectInk::deadly:
      return kDeadly;
    case EffectInk::white:
      break;
  }
  return kPaper;
}

void drawSmallEffects(const Echo& echo) {
  const Event& event = echo.event;
  // A gentle landing raises little dust.
  const float force =
      event.speed > 0_sub ? clamp01(inTiles(event.speed) / inTiles(kTuning.jumpSpeed)) : 1;
  const Pen pen = echo.pen.at({0, event.kind == EventKind::plateOn ? 0.4F : 0}).faint(force);
  for (const EventBurst& entry : kEventBursts) {
    if (entry.kind == event.kind && echo.age < entry.burst.life) {
      Burst burst = entry.burst;
      burst.colour = colourOfInk(entry.ink, echo);
      drawBurst(pen, burst, echo.age, echo.seed);
    }
  }
  for (const EventRipple& ripple : kEventRipples) {
    if (ripple.kind == event.kind) {
      drawRipple(pen, echo.age / ripple.life, ripple.radius, 0.12F, colourOfInk(ripple.ink, echo));
    }
  }
}

}  // namespace

void drawEventEffects(const Tableau& tableau) {
  constexpr float kWidestEffect = 24;
  for (const Event& event : tableau.scene.events) {
    const float age = tableau.age(event);
    const Pen pen = tableau.pen.at(inTiles(event.at));
    if (fadeOver(age, inSeconds(kEffectSpan)) == 0 || !pen.shows(rectAround({}, kWidestEffect))) {
      continue;
    }
    const Echo echo{tableau, event, pen, age,
                    event.tick.count + event.at.x.count + 7 * event.at.y.count};
    switch (event.kind) {
      case EventKind::exploded:
        drawBlast(echo);
        break;
      case EventKind::clicked:
        drawClick(echo);
        break;
      case EventKind::warped:
        drawWarp(echo);
        break;
      case EventKind::won:
        drawWin(echo);
        break;
      default:
        drawSmallEffects(echo);
    }
  }
}

Vec2 shakeOf(const Tableau& tableau) {
  float strength = 0;
  for (const Event& event : tableau.scene.events) {
    if (event.kind == EventKind::exploded || event.kind == EventKind::died) {
      strength = std::max(strength, fadeOver(tableau.age(event), 0.4F));
    }
  }
  return Vec2{tableau.sway(13), tableau.sway(17, 0.3F)} * (0.16F * strength * strength);
}

}  // namespace yesterself
