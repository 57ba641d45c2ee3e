#include "verdict/driven_run.hpp"

#include <utility>

#include "files/replay/replay_file.hpp"
#include "sim/step.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself {

DrivenRun::DrivenRun(const Level& level)
    : level_(&level),
      finished_(std::make_shared<const std::vector<Tape>>()),
      result_{.world = firstLoop(level, level.blueprint().seed)} {}

std::vector<LoopEvent> DrivenRun::step(KeySet keys, std::optional<Click> click, Ticks ticks) {
  World& world = result_.world;
  if (over(world)) {
    return {};
  }
  TapeDeck deck{*level_, *finished_};
  Events events;
  std::optional<World> sequel;
  const bool roomForMore = std::ssize(world.selves) < level_->blueprint().maxLoops;
  for (Ticks taken; (taken < ticks || live_.warp()) && !over(world); ++taken) {
    const Ticks clock = world.live().clock;
    if (readsKeyboard(world, world.live())) {
      Input input = inputAfter(std::exchange(held_, keys), keys);
      input.click = std::exchange(click, std::nullopt);
      live_.append(clock, input);
    }
    deck.advance(world, live_.inputAt(clock), &events);
    if (!sequel && roomForMore && world.live().presence == Presence::home) {
      sequel = nextLoop(*level_, world);
    }
  }

  std::vector<LoopEvent> happened;
  happened.reserve(events.size());
  for (const Event& event : events) {
    happened.push_back({result_.loop, event});
  }
  if (sequel && !won(world)) {
    finished_ = std::make_shared<const std::vector<Tape>>(tapes());
    live_ = {};
    held_ = {};
    world = std::move(*sequel);
  }
  result_.loop = world.liveId();
  result_.outcome = outcomeOf(world);
  if (world.failure) {
    result_.explanation =
        runTapes(*level_, level_->blueprint().seed, tapes(), {.until = world.tick}).explanation;
  }
  return happened;
}

std::string DrivenRun::replayJson() const {
  JsonMembers members = replayMembers(recordedReplay(level_->blueprint(), tapes()));
  // A tape cannot say that it ends by standing about.
  if (!live_.warp()) {
    members.emplace_back("until", std::to_string(result_.world.tick.count));
  }
  return inlineObject(members);
}

std::vector<Tape> DrivenRun::tapes() const {
  std::vector<Tape> all = *finished_;
  all.push_back(live_);
  return all;
}

}  // namespace yesterself
