#include "files/result_json.hpp"

#include <fmt/format.h>

#include "files/json_text.hpp"
#include "files/sentences.hpp"
#include "files/wording.hpp"
#include "sim/thing_state.hpp"

namespace yesterself {
namespace {

// Each in the order of its enum.
constexpr std::array<std::string_view, 3> kPresenceNames{"out", "home", "dead"};
constexpr std::array<std::string_view, 2> kLoadNames{"crate", "bomb"};
constexpr std::array<std::string_view, 3> kParadoxNames{"died", "stranded", "empty_handed"};

std::string numberFromOne(SelfId id) { return std::to_string(indexOf(id) + 1); }
std::string tileUnder(const Body& body) { return tileText(tileOf(body)); }

std::string paradoxJson(const Level& level, const RunResult& result) {
  if (result.outcome != Outcome::paradox || !result.explanation) {
    return "null";
  }
  const Explanation& why = *result.explanation;
  return inlineObject({{"self", numberFromOne(why.failure.self)},
                       {"kind", jsonString(kParadoxNames[indexOf(why.failure.kind)])},
                       {"diverged", why.diverged ? std::to_string(why.diverged->count) : "null"},
                       {"message", jsonString(sentenceFor(level, why))}});
}

std::string selvesJson(const World& world) {
  JsonItems selves;
  for (const Self& self : world.selves) {
    const auto id = static_cast<SelfId>(selves.size());
    const std::string carrying =
        self.carrying ? jsonString(kLoadNames[indexOf(world.load(*self.carrying).kind)]) : "null";
    selves.push_back(inlineObject({{"state", jsonString(kPresenceNames[indexOf(self.presence)])},
                                   {"at", tileUnder(self.body)},
                                   {"core", jsonFlag(world.coreHolder == id)},
                                   {"carrying", carrying}}));
  }
  return blockList(selves);
}

std::string signalsJson(const Level& level, const World& world) {
  JsonMembers signals;
  for (const std::string& name : level.signalNames()) {
    signals.emplace_back(name, jsonFlag(world.signals[signals.size()]));
  }
  return inlineObject(signals);
}

std::string cratesJson(const World& world) {
  JsonItems crates;
  for (const Load& load : world.loads) {
    if (load.kind == LoadKind::crate && load.place == Load::Place::loose) {
      crates.push_back(tileUnder(load.body));
    }
  }
  return inlineList(crates);
}

struct ReadingJson {
  std::string operator()(bool flag) const { return jsonFlag(flag); }
  std::string operator()(int count) const { return std::to_string(count); }
  std::string operator()(Tile tile) const { return tileText(tile); }
  std::string operator()(std::string_view word) const { return jsonString(word); }
};

std::string thingsJson(const Level& level, const World& world) {
  JsonMembers things;
  for (std::size_t index = 0; index < level.things().size(); ++index) {
    const Thing& thing = level.things()[index];
    if (!thing.id.empty()) {
      JsonMembers state{{"type", jsonString(infoOf(thing.kind).type)}};
      for (const Reading& reading : readingsOf(level, world, static_cast<ThingId>(index))) {
        state.emplace_back(reading.name, std::visit(ReadingJson{}, reading.value));
      }
      things.emplace_back(thing.id, inlineObject(state));
    }
  }
  return blockObject(things);
}

}  // namespace

std::string hashText(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string resultJson(const Level& level, const RunResult& result) {
  const World& world = result.world;
  const std::optional<Mismatch>& mismatch = result.mismatch;
  return jsonFile({
      {"outcome", jsonString(kOutcomeNames[indexOf(result.outcome)])},
      {"loop", numberFromOne(result.loop)},
      {"tick", std::to_string(world.tick.count)},
      {"hash", jsonString(hashText(hashOf(world)))},
      {"paradox", paradoxJson(level, result)},
      {"message", jsonString(resultSentence(level, result))},
      {"selves", selvesJson(world)},
      {"signals", signalsJson(level, world)},
      {"crates", cratesJson(world)},
      {"things", thingsJson(level, world)},
      {"mismatch", mismatch
                       ? inlineObject({{"loop", numberFromOne(mismatch->loop)},
                                       {"tick", std::to_string(mismatch->expected.tick.count)}})
                       : "null"},
  });
}

std::string resultSentence(const Level& level, const RunResult& result) {
  const Ticks tick = result.world.tick;
  return fmt::format("{} in loop {} at {} (tick {}){}", kOutcomeNames[indexOf(result.outcome)],
                     numberFromOne(result.loop), clockText(tick), tick.count,
                     result.explanation ? ": " + sentenceFor(level, *result.explanation) : "");
}

std::string mismatchSentence(const Mismatch& mismatch) {
  return fmt::format(
      "the checks first differ in loop {} at tick {}: recorded {}, {}; the keys or the level have "
      "changed since",
      numberFromOne(mismatch.loop), mismatch.expected.tick.count, hashText(mismatch.expected.hash),
      mismatch.found ? "found " + hashText(*mismatch.found) : "but the loop had ended");
}

}  // namespace yesterself
