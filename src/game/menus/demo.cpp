#include "game/menus/demo.hpp"

#include <algorithm>
#include <utility>

#include "timeline/run.hpp"

namespace yesterself {
namespace {

constexpr float kDemoRest = 1.8F;  // Seconds from the end of one showing to the next.

}  // namespace

Demo::Demo(Attempt attempt)
    : level_(std::move(attempt.level)), tapes_(std::move(attempt.tapes)), deck_(level_, tapes_) {
  before_ = after_ = start_ = firstLoop(level_, level_.blueprint().seed);
  end_ = attempt.time;
}

Sliced<std::unique_ptr<Demo>> Demo::of(Attempt attempt) {
  auto demo = std::make_unique<Demo>(std::move(attempt));
  const RunOptions options{.until = 0_ticks, .explain = false};
  const RunResult run =
      co_await runTapesInSlices(demo->level_, demo->level_.blueprint().seed, demo->tapes_, options);
  demo->before_ = demo->after_ = demo->start_ = run.world;
  co_return demo;
}

void Demo::advance(float seconds) {
  seconds_ += seconds;
  if (seconds_ > static_cast<float>(end_.count) / kTicksPerSecond + kDemoRest) {
    before_ = after_ = start_;
    events_.clear();
    seconds_ = 0;
  }
  const Ticks now = std::min(end_, Ticks{ceilInt(seconds_ * kTicksPerSecond)});
  while (after_.tick < now && outcomeOf(after_) == Outcome::unfinished) {
    before_ = after_;
    deck_.advance(after_, &events_);
    if (after_.tick == before_.tick) {
      break;
    }
  }
  std::erase_if(events_, [&](const Event& event) { return event.tick < now - kEffectSpan; });
}

void Demo::draw(Context& context, const Camera& camera) const {
  draw(context.canvas, {context.settings.reducedMotion, context.settings.reducedFlashing}, camera);
}

void Demo::draw(Canvas& canvas, ViewOptions options, const Camera& camera) const {
  const float past = seconds_ * kTicksPerSecond - static_cast<float>(before_.tick.count);
  stage_.draw(canvas,
              {.level = level_,
               .before = before_,
               .after = after_,
               .fraction = std::clamp(past, 0.0F, 1.0F),
               .events = events_,
               .overtime = std::max(0.0F, past - 1) / kTicksPerSecond,
               .options = options,
               .overlays = {.edgeMarkers = false}},
              camera);
}

}  // namespace yesterself
