#include "fuzz/targets.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "files/disk/disk.hpp"
#include "files/disk/zip.hpp"
#include "files/json/json_record.hpp"
#include "files/language/po_file.hpp"
#include "files/level/level_file.hpp"
#include "files/pack/pack.hpp"
#include "files/pack/theme_file.hpp"
#include "files/replay/bot_request.hpp"
#include "files/replay/plan_steps.hpp"
#include "files/replay/replay_file.hpp"
#include "files/replay/result_json.hpp"
#include "files/saves/progress.hpp"
#include "files/saves/saves_bundle.hpp"
#include "files/saves/settings.hpp"
#include "files/share/share_code.hpp"
#include "files/share/share_packing.hpp"
#include "search/plan.hpp"
#include "support/scenes.hpp"
#include "support/scratch_folder.hpp"
#include "verdict/driven_run.hpp"

namespace yesterself {
namespace {

constexpr Ticks kLongestRun = 4_seconds;
constexpr std::size_t kMostLoopsRun = 3;
constexpr std::size_t kMostStepsRun = 6;

/// For plans, and for replays whose level is not inside. Nothing in it moves by itself, so a search
/// for a route that is not there soon ends.
const Blueprint& yard() {
  static const Blueprint level = parseLevel(R"({
    "keepsakes": true,
    "map": ["............",
            "...H==......",
            ".P.H......^C"],
    "things": [
      {"type": "plate", "id": "plate", "at": [0, 2], "signal": "a"},
      {"type": "crate", "id": "crate", "at": [2, 2]},
      {"type": "lever", "id": "lever", "at": [4, 2], "signal": "b"},
      {"type": "beacon", "id": "beacon", "at": [6, 0], "signal": "a", "seconds": 0.5},
      {"type": "lift", "id": "lift", "at": [6, 2], "to": [6, 1], "when": "b", "speed": 9},
      {"type": "door", "id": "door", "at": [8, 0], "size": [1, 3], "when": "a"}
    ]
  })",
                                            "yard")
                                     .value->blueprint;
  return level;
}

template <class Value>
bool loadedOrExplained(const Loaded<Value>& loaded) {
  promise(loaded.value.has_value() != hasErrors(loaded.problems), "a value or an error, not both");
  return loaded.value.has_value();
}

/// Returns the result as JSON.
std::string runBriefly(const Level& level, std::vector<Tape> tapes) {
  tapes.resize(std::min(tapes.size(), kMostLoopsRun));
  for (Tape& tape : tapes) {
    tape.cut(kLongestRun);
  }
  const RunResult result = runTapes(level, level.blueprint().seed, tapes, {.until = kLongestRun});
  return resultJson(level, result);
}

void promiseJson(std::string_view result) {
  promise(JsonDocument(result, "").problems().empty(), "a result is JSON");
}

/// A self that warps at once, and then one that plays restlessly.
std::vector<Tape> restlessTapes(const Blueprint& level) {
  Dice dice{level.seed};
  std::vector<Tape> tapes{Tape{{{Key::warp, 5_ticks}}}, Tape{}};
  tapes.back().append(0_ticks, randomInputs(dice, level, kLongestRun));
  return tapes;
}

/// So that the bytes never choose a file to open.
bool hasLevelInside(std::string_view replay) {
  JsonDocument document(replay, "");
  std::optional<JsonRecord> record = JsonRecord::ofFile(document.root());
  const std::optional<JsonNode> level = record ? record->find("level") : std::nullopt;
  return level && level->isObject();
}

/// `save` is to write what `load` reads back, or else keep the bytes that were there.
template <class Value>
bool survivesSaving(std::string_view file, std::string_view bytes,
                    Loaded<Value> (*load)(const std::filesystem::path&),
                    std::optional<Problem> (*save)(const std::filesystem::path&, const Value&)) {
  const ScratchFolder folder;
  folder.write(file, bytes);
  const Loaded<Value> loaded = load(folder.path());
  promise(!save(folder.path(), *loaded.value), "it can be saved");
  promise(load(folder.path()).value == loaded.value, "what is saved loads the same");
  promise(loaded.problems.empty() || folder.read(file) == bytes, "a damaged save is kept");
  return loaded.problems.empty();
}

}  // namespace

void promise(bool kept, const char* what) {
  if (!kept) {
    throw std::logic_error(what);
  }
}

bool fuzzLevel(std::string_view bytes) {
  // The editor shows and saves drafts, so they must run and come back too.
  const Loaded<LevelFile> draft = parseLevel(bytes, "level", Readiness::draft);
  if (!draft.value) {
    promise(hasErrors(draft.problems), "a refusal has a reason");
    return false;
  }
  const Blueprint& level = draft.value->blueprint;
  const Loaded<LevelFile> again = parseLevel(levelText(level), "level", Readiness::draft);
  promise(again.value && again.value->blueprint == level, "what is saved loads the same");
  const std::string result = runBriefly(Level{level}, restlessTapes(level));
  // No command prints the result of a draft, which may give two things one id.
  if (hasErrors(draft.problems)) {
    return false;
  }
  promiseJson(result);
  return true;
}

bool fuzzReplay(std::string_view bytes) {
  const std::optional<Blueprint> given =
      hasLevelInside(bytes) ? std::nullopt : std::optional{yard()};
  const Loaded<Replay> loaded = parseReplay(bytes, "replay", given);
  if (!loadedOrExplained(loaded)) {
    return false;
  }
  const Replay& replay = *loaded.value;
  const std::string text = replayText(replay);
  const Loaded<Replay> again = parseReplay(text, "replay", given);
  promise(again.value && replayText(*again.value) == text, "what is saved loads the same");

  std::vector<Tape> tapes(replay.loops.size());
  std::ranges::transform(replay.loops, tapes.begin(),
                         [](const ReplayLoop& loop) { return loop.keys.value_or(Tape{}); });
  const std::string result = runBriefly(Level{replay.level}, tapes);
  promiseJson(result);
  for (const Expectation& expected : replay.expectations) {
    differences(expected, result);
  }
  return true;
}

bool fuzzPlan(std::string_view bytes) {
  static const Level level{yard()};
  std::vector<LoopScript> loops{Plan{}};
  std::istringstream lines{std::string(bytes)};
  std::size_t steps = 0;
  for (std::string line; steps < kMostStepsRun && std::getline(lines, line);) {
    if (line.empty() && loops.size() < kMostLoopsRun) {
      loops.emplace_back(Plan{});
      continue;
    }
    auto parsed = parsePlanStep(line, level, static_cast<LoopId>(loops.size() - 1));
    auto* step = std::get_if<PlanStep>(&parsed);
    if (step == nullptr) {
      return false;
    }
    step->time = std::min(step->time, kLongestRun);
    std::get<Plan>(loops.back()).push_back(*step);
    ++steps;
  }
  promiseJson(runBriefly(level, compileLoops(level, 0, loops).tapes));
  return true;
}

bool fuzzCode(std::string_view bytes) {
  const auto opens = [](std::string_view code) {
    const Loaded<std::string> file = readShareCode(code);
    return loadedOrExplained(file) && (fuzzLevel(*file.value) || fuzzReplay(*file.value));
  };
  const std::string text = packed(bytes);
  promise(unpacked(text, bytes.size() + 64).bytes == bytes, "what is packed unpacks the same");
  opens("ys1." + text);
  opens("ys1." + packed(std::string(R"({"level":{"map":["P.C"]}})") + '\0', bytes));
  return opens(bytes);
}

bool fuzzSave(std::string_view bytes) {
  const bool progress = survivesSaving("progress.json", bytes, loadProgress, saveProgress);
  const bool settings = survivesSaving("settings.json", bytes, loadSettings, saveSettings);
  const ScratchFolder folder;
  folder.write("pack.json", bytes);
  folder.write("first.json", "");
  return loadedOrExplained(loadPack(folder.path())) || progress || settings;
}

bool fuzzZip(std::string_view bytes) {
  const Loaded<ZipArchive> zip = ZipArchive::open(std::string(bytes), "zip");
  if (!loadedOrExplained(zip)) {
    return false;
  }
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("pack.zip", bytes);
  const auto below = filesBelow(file).value;
  promise(below.has_value(), "a zip that opens can be listed");
  for (const std::filesystem::path& inner : *below) {
    promise(liesIn(file, inner), "a zip's files are inside it");
    loadedOrExplained(readFile(inner));
  }
  return loadedOrExplained(loadPack(file));
}

bool fuzzText(std::string_view bytes) {
  const std::vector<TemplateEntry> entries{{validUtf8(bytes), validUtf8(bytes)}};
  promise(parseCatalogue(templateText(entries), "").value.has_value(), "a template is a PO file");
  return loadedOrExplained(parseCatalogue(bytes, "text"));
}

bool fuzzBot(std::string_view bytes) {
  static const Level level{yard()};
  DrivenRun run{level};
  std::istringstream lines{std::string(bytes)};
  bool understood = true;
  for (std::string line; std::getline(lines, line) && run.result().world.tick < kLongestRun;) {
    const Loaded<BotRequest> request = parseBotRequest(line);
    understood = loadedOrExplained(request) && understood;
    if (request.value && request.value->verb == BotRequest::Verb::step) {
      run.step(request.value->keys, request.value->click,
               std::min(request.value->ticks, kLongestRun));
    }
  }
  promise(parseReplay(run.replayJson(), "").value.has_value(), "a driven run is a replay");
  return understood;
}

bool fuzzBundle(std::string_view bytes) {
  const ScratchFolder folder;
  const bool imported =
      loadedOrExplained(importBundle(folder.write("a.saves", bytes), folder.path() / "player"));
  return loadedOrExplained(loadTheme(folder.write("theme/theme.json", bytes).parent_path())) ||
         imported;
}

}  // namespace yesterself
