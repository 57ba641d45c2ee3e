#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <memory>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/zip_folder.hpp"
#include "files/json/json_record.hpp"
#include "files/level/field_json.hpp"
#include "files/level/level_json.hpp"
#include "files/replay/expectation.hpp"
#include "files/replay/plan_steps.hpp"
#include "files/replay/replay_file.hpp"
#include "files/share/share_code.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kAnyCount = std::numeric_limits<std::size_t>::max();
constexpr int kHashDigits = 16;
constexpr std::string_view kLevelForms = "the path of a level, or the level itself";

std::optional<Press> readPress(const JsonNode& node) {
  if (!node.isTuple(3, R"([key, start, duration], such as ["left", 0, 60])")) {
    return std::nullopt;
  }
  const auto key = node.item(0).choice(kKeyNames, "key");
  const auto start = readTick(node.item(1));
  const auto duration = readTick(node.item(2));
  if (duration == 0_ticks) {
    node.item(2).complainOfType("a duration of at least 1 tick");
    return std::nullopt;
  }
  if (!key || !start || !duration) {
    return std::nullopt;
  }
  const Press press{static_cast<Key>(*key), *start, *duration};
  if (press.end() > kMaxLoopLength) {
    node.complain(fmt::format("ends at tick {}, but the limit is 60 minutes a loop ({} ticks)",
                              press.end().count, kMaxLoopLength.count));
    return std::nullopt;
  }
  return press;
}

std::optional<TimedClick> readClick(const JsonNode& node) {
  if (!node.isTuple(3, "[tick, x, y]")) {
    return std::nullopt;
  }
  const auto tick = readTick(node.item(0));
  const auto click = readClickPlace(node.item(1), node.item(2));
  return tick && click ? std::optional{TimedClick{*tick, *click}} : std::nullopt;
}

template <class Item>
std::vector<Item> readAll(const std::optional<JsonNode>& list, std::string_view noun,
                          std::optional<Item> (*read)(const JsonNode&)) {
  std::vector<Item> items;
  if (list) {
    list->forEachItem(kAnyCount, noun, [&](const JsonNode& node) {
      if (const std::optional<Item> item = read(node)) {
        items.push_back(*item);
      }
    });
  }
  return items;
}

bool isWarp(const PlanStep& step) {
  return step.verb == PlanStep::Verb::warp || step.keys.has(Key::warp);
}

/// With no level the steps cannot be understood, and are only checked to be text.
Plan readPlan(const JsonNode& node, const Level* level, LoopId id) {
  Plan plan;
  node.forEachItem(kMaxPlanSteps, "step", [&](const JsonNode& item) {
    const std::optional<std::string> text = item.text();
    if (!text || level == nullptr) {
      return;
    }
    auto step = parsePlanStep(*text, *level, id);
    if (const auto* fault = std::get_if<std::string>(&step)) {
      item.complain(fmt::format("{}: {}", inQuotes(*text), *fault));
      return;
    }
    if (!plan.empty() && isWarp(plan.back())) {
      item.warn("never runs, since the self has warped; the next self's steps go in the next loop");
    }
    plan.push_back(std::get<PlanStep>(std::move(step)));
  });
  return plan;
}

ReplayLoop readLoop(const JsonNode& node, const Level* level, LoopId id) {
  ReplayLoop loop;
  std::optional<JsonRecord> record = JsonRecord::of(node);
  if (!record) {
    return loop;
  }
  const auto keys = record->find("keys");
  const auto clicks = record->find("clicks");
  const auto plan = record->find("plan");
  if (keys || (clicks && !plan)) {
    loop.keys = Tape{readAll(keys, "key", readPress), readAll(clicks, "click", readClick)};
  } else if (clicks) {
    clicks->complain(R"(goes with "keys"; in a plan, use the step "click X,Y")");
  }
  if (plan) {
    loop.plan = readPlan(*plan, level, id);
  }
  if (node.size() == 0) {
    node.complain(R"(has neither "keys" nor a "plan")");
  }
  record->finish();
  return loop;
}

std::optional<StateCheck> readCheck(const JsonNode& node) {
  if (!node.isTuple(2, "[tick, hash]")) {
    return std::nullopt;
  }
  const auto tick = readTick(node.item(0));
  const auto text = node.item(1).text();
  if (!tick || !text) {
    return std::nullopt;
  }
  StateCheck check{*tick};
  const char* end = text->data() + text->size();
  if (text->size() != kHashDigits ||
      std::from_chars(text->data(), end, check.hash, 16).ptr != end) {
    node.item(1).complainOfType("a hash of 16 hexadecimal digits");
    return std::nullopt;
  }
  return check;
}

void readChecks(const JsonNode& node, std::vector<ReplayLoop>& loops) {
  std::size_t index = 0;
  node.forEachItem(kMaxLoops, "loop", [&](const JsonNode& item) {
    StateChecks checks = readAll(std::optional{item}, "check", readCheck);
    std::ranges::stable_sort(checks, {}, &StateCheck::tick);
    if (index < loops.size()) {
      loops[index++].checks = std::move(checks);
    }
  });
}

std::optional<Blueprint> readReplaysLevel(const JsonNode& node, const std::filesystem::path& path) {
  if (node.isObject()) {
    std::optional<LevelFile> level = readLevel(node);
    const bool sound = level && !hasErrors(node.document().problems());
    return sound ? std::optional{std::move(level->blueprint)} : std::nullopt;
  }
  if (!node.isText() || node.text()->empty()) {
    node.complainOfType(kLevelForms);
    return std::nullopt;
  }
  if (isShareCode(path)) {
    node.complain("a code must have its level inside, and cannot name a file");
    return std::nullopt;
  }
  const std::filesystem::path file = path.parent_path() / pathFromText(*node.text());
  if (const std::optional<ZipPlace> place = zipPlaceOf(path); place && !liesIn(place->zip, file)) {
    node.complain(fmt::format("{} is outside the pack", inQuotes(*node.text())));
    return std::nullopt;
  }
  Loaded<LevelFile> level = loadLevel(file);
  if (level.value) {
    return std::move(level.value->blueprint);
  }
  node.complain(fmt::format("the level {} cannot be loaded", inQuotes(*node.text())));
  for (Problem& problem : level.problems) {
    node.document().report(std::move(problem));
  }
  return std::nullopt;
}

/// A run ends with the first loop that has no warp.
void warnOfMissingWarp(const JsonNode& node, std::span<const ReplayLoop> loops) {
  for (std::size_t index = 0; index + 1 < loops.size(); ++index) {
    const ReplayLoop& loop = loops[index];
    if (loop.keys ? !loop.keys->warp() : std::ranges::none_of(*loop.plan, isWarp)) {
      node.item(index).warn(R"(has no "warp", so the loops after it never run)");
      return;
    }
  }
}

void readLoops(const JsonNode& node, const Level* level, Replay& replay) {
  node.forEachItem(kMaxLoops, "loop", [&](const JsonNode& item) {
    const auto id = static_cast<LoopId>(replay.loops.size());
    replay.loops.push_back(readLoop(item, level, id));
  });
  if (node.isList() && node.size() == 0) {
    node.complain(R"(is empty; the least is [{"keys": []}])");
  } else if (level != nullptr && std::ssize(replay.loops) > level->blueprint().maxLoops) {
    node.complain(fmt::format("{}, but the level's max_loops is {}",
                              counted(replay.loops.size(), "loop"), level->blueprint().maxLoops));
  } else if (!hasErrors(node.document().problems())) {
    warnOfMissingWarp(node, replay.loops);
  }
}

Loaded<Replay> replayIn(JsonDocument& document, const std::filesystem::path& path,
                        std::optional<Blueprint> level) {
  Replay replay;
  std::optional<JsonRecord> record = JsonRecord::ofFile(document.root());
  const std::optional<int> rules =
      record ? record->version("rules", static_cast<int>(kNewestRules)) : std::nullopt;
  if (!rules) {
    return document.finish(replay);
  }
  if (record->node().has("map") && !record->node().has("loops")) {
    record->node().complain(R"(this is a level, not a replay: it has a "map" and no "loops")");
    return document.finish(replay);
  }
  const auto named = level ? record->find("level") : record->require("level", kLevelForms);
  if (named && named->isText()) {
    replay.levelPath = *named->text();
  }
  if (named && !level) {
    level = readReplaysLevel(*named, path);
  }
  const auto ready = level ? std::make_unique<const Level>(*level) : nullptr;
  if (const auto loops = record->require("loops", R"(a list of {"keys": ...} or {"plan": ...})")) {
    readLoops(*loops, ready.get(), replay);
  }
  replay.level = std::move(level).value_or(Blueprint{});
  replay.level.rules = static_cast<Rules>(*rules);
  if (const auto seed = record->find("seed")) {
    replay.level.seed = readSeed(*seed).value_or(0);
    replay.ownSeed = true;
  }
  if (const auto checks = record->find("checks")) {
    readChecks(*checks, replay.loops);
  }
  if (const auto until = record->find("until")) {
    replay.until = readTick(*until);
  }
  if (const auto expect = record->find("expect")) {
    const int loops = replay.loops.empty() ? kMaxLoops : static_cast<int>(replay.loops.size());
    replay.expectations = readExpectations(*expect, {ready.get(), loops, replay.until});
  }
  record->read("sweep", replay.sweep);
  replay.schema = record->schema();
  replay.hadComments = document.hadComments();
  record->finish();
  return document.finish(std::move(replay));
}

}  // namespace

Loaded<Replay> loadReplay(const std::filesystem::path& path,
                          const std::optional<Blueprint>& level) {
  JsonDocument document(path);
  return replayIn(document, path, level);
}

Loaded<Replay> parseReplay(std::string_view text, const std::filesystem::path& path,
                           const std::optional<Blueprint>& level) {
  JsonDocument document(text, pathText(path));
  return replayIn(document, path, level);
}

bool looksLikeReplay(const std::filesystem::path& path) {
  JsonDocument document(path);
  const std::optional<JsonNode> root = document.root();
  return root && root->has("loops");
}

}  // namespace yesterself
