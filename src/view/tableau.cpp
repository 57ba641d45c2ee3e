#include "view/tableau.hpp"

#include "view/theme.hpp"

#include <algorithm>

namespace yesterself {
namespace {

float shownFraction(const Scene& scene) { return scene.overtime > 0 ? 1 : clamp01(scene.fraction); }

Vec2 placeBetween(const Scene& scene, Point before, Point after) {
  const float fraction = shownFraction(scene);
  return fraction < 1 ? mix(inTiles(before), inTiles(after), fraction) : inTiles(after);
}

float worldSeconds(const Scene& scene) {
  const auto taken = static_cast<float>((scene.after.tick - scene.before.tick).count);
  return (static_cast<float>(scene.before.tick.count) + taken * shownFraction(scene)) /
         kTicksPerSecond;
}

}  // namespace

float secondsOf(const Scene& scene) { return worldSeconds(scene) + scene.overtime; }

Vec2 feetOf(const Scene& scene, SelfId id) {
  return placeBetween(scene, scene.before.self(id).body.feet, scene.after.self(id).body.feet);
}

Vec2 focusOf(const Scene& scene) {
  const World& world = scene.after;
  return feetOf(scene, world.failure ? world.failure->self : world.liveId()) - Vec2{0, 1};
}

Tableau::Tableau(const Scene& shown, const Pen& withPen)
    : scene(shown),
      level(shown.level),
      world(shownFraction(shown) < 1 ? shown.before : shown.after),
      theme(themeOf(level.blueprint())),
      pen(withPen),
      seconds(secondsOf(shown)),
      clock(worldSeconds(shown)) {}

float Tableau::power(ThingId id, float duration) const {
  const float done = easeOut(since(id) / duration);
  return on(id) ? done : 1 - done;
}

const Event* Tableau::latest(EventKind kind, SelfId self) const {
  for (auto event = scene.events.rbegin(); event != scene.events.rend(); ++event) {
    if (event->kind == kind && event->self == self &&
        fadeOver(age(*event), inSeconds(kEffectSpan)) > 0) {
      return &*event;
    }
  }
  return nullptr;
}

Vec2 Tableau::between(Point before, Point after) const {
  return placeBetween(scene, before, after);
}

Rect Tableau::surface(std::size_t slot) const {
  const Platform& platform = scene.after.platforms[slot];
  const Vec2 corner = between(scene.before.platforms[slot].corner, platform.corner);
  return {corner.x, corner.y, inTiles(platform.width), 0};
}

float Tableau::sway(float perSecond, float phase) const {
  return scene.options.reducedMotion ? 0 : swing(seconds * perSecond + phase);
}

float Tableau::flicker(float perSecond) const {
  return scene.options.reducedFlashing ? 0.5F : 0.5F + 0.5F * swing(seconds * perSecond);
}

float Tableau::flash(float age, float life) const {
  return scene.options.reducedFlashing ? 0 : fadeOver(age, life);
}

}  // namespace yesterself
