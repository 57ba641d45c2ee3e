#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "files/level/level_json.hpp"
#include "files/replay/replay_file.hpp"
#include "files/replay/result_json.hpp"

namespace yesterself {
namespace {

/// A list with a few items to a line, since there may be thousands.
std::string wrappedList(const JsonItems& items, std::size_t perLine) {
  JsonItems lines;
  for (std::size_t first = 0; first < items.size(); first += perLine) {
    const auto line = std::span{items}.subspan(first, std::min(perLine, items.size() - first));
    lines.push_back(fmt::format("{}", fmt::join(line, ", ")));
  }
  return blockList(lines);
}

std::string loopText(const ReplayLoop& loop) {
  JsonMembers members;
  if (loop.plan) {
    JsonItems steps(loop.plan->size());
    std::ranges::transform(*loop.plan, steps.begin(), jsonString, &PlanStep::text);
    members.emplace_back("plan", wrappedList(steps, 5));
  }
  if (!loop.keys) {
    return blockObject(members);
  }
  JsonItems presses;
  for (const Press& press : loop.keys->presses()) {
    presses.push_back(fmt::format("[\"{}\", {}, {}]", kKeyNames[indexOf(press.key)],
                                  press.start.count, press.duration.count));
  }
  members.emplace_back("keys", wrappedList(presses, 4));
  JsonItems clicks;
  for (const auto& [tick, click] : loop.keys->clicks()) {
    clicks.push_back(fmt::format("[{}, {}, {}]", tick.count, click.x.count, click.y.count));
  }
  if (!clicks.empty()) {
    members.emplace_back("clicks", wrappedList(clicks, 4));
  }
  return blockObject(members);
}

std::string checksText(const ReplayLoop& loop) {
  JsonItems checks;
  for (const StateCheck& check : loop.checks) {
    checks.push_back(fmt::format("[{}, \"{}\"]", check.tick.count, hashText(check.hash)));
  }
  return wrappedList(checks, 3);
}

}  // namespace

bool savingLoses(const Replay& replay) {
  return replay.hadComments || replay.until || !replay.expectations.empty();
}

std::string replayText(const Replay& replay) { return jsonFile(replayMembers(replay)); }

JsonMembers replayMembers(const Replay& replay) {
  JsonMembers members{{"format", std::to_string(kFileFormat)},
                      {"rules", std::to_string(static_cast<int>(replay.level.rules))},
                      {"level", replay.levelPath.empty() ? blockObject(levelMembers(replay.level))
                                                         : jsonString(replay.levelPath)}};
  if (replay.ownSeed) {
    members.emplace_back("seed", std::to_string(replay.level.seed));
  }
  if (!replay.schema.empty()) {
    members.emplace(members.begin(), "$schema", jsonString(replay.schema));
  }
  if (!replay.sweep) {
    members.emplace_back("sweep", jsonFlag(false));
  }
  JsonItems lines(replay.loops.size());
  std::ranges::transform(replay.loops, lines.begin(), loopText);
  members.emplace_back("loops", blockList(lines));
  if (std::ranges::any_of(replay.loops, [](const auto& loop) { return !loop.checks.empty(); })) {
    std::ranges::transform(replay.loops, lines.begin(), checksText);
    members.emplace_back("checks", blockList(lines));
  }
  return members;
}

}  // namespace yesterself
