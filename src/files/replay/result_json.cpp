#include "files/replay/result_json.hpp"

#include <fmt/format.h>

#include "files/json/json_text.hpp"
#include "files/sentences.hpp"
#include "files/wording.hpp"
#include "sim/thing_state.hpp"
#include "sim/things/cannon.hpp"

namespace yesterself {
namespace {

// Each in the order of its enum.
constexpr std::array<std::string_view, 3> kPresenceNames{"out", "home", "dead"};
constexpr std::array<std::string_view, 2> kLoadNames{"crate", "bomb"};
constexpr std::array<std::string_view, 4> kParadoxNames{"died", "stranded", "empty_handed",
                                                        "noticed"};
constexpr std::array<std::string_view, 4> kMannerNames{"forwards", "forgotten", "backwards",
                                                       "repeating"};
constexpr std::array<std::string_view, 6> kSeenNames{"nothing", "self",    "crate",
                                                     "bomb",    "crawler", "door"};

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

/// In pixels. A subpixel is a power of two, so nothing is rounded.
std::string pixelsJson(Point point) {
  return fmt::format("[{}, {}]", point.x.count / double{kSubpixelsPerPixel},
                     point.y.count / double{kSubpixelsPerPixel});
}

std::string motionJson(JsonMembers members, Point position, Point speed) {
  members.emplace_back("position", pixelsJson(position));
  members.emplace_back("speed", pixelsJson(speed));
  return inlineObject(members);
}

enum class Detail : std::uint8_t { tiles, exact };

/// What the rules of time add. A level without them has none of these.
void addPlayback(JsonMembers& members, const Level& level, const World& world, SelfId id) {
  const Playback& playback = world.self(id).playback;
  if (playback.manner != Manner::forwards) {
    members.emplace_back("plays", jsonString(kMannerNames[indexOf(playback.manner)]));
  }
  if (!level.all<Pedal>().empty()) {
    members.emplace_back("sustained", jsonFlag(playback.pedal.has_value()));
  }
  if (!level.all<Lamp>().empty()) {
    const Seen seen = canSee(world, id) ? gazeOf(level, world, id).seen : Seen::nothing;
    members.emplace_back("sees", jsonString(kSeenNames[indexOf(seen)]));
  }
}

std::string selvesJson(const Level& level, const World& world, Detail detail) {
  JsonItems selves;
  for (const Self& self : world.selves) {
    const auto id = static_cast<SelfId>(selves.size());
    const std::string carrying =
        self.carrying ? jsonString(kLoadNames[indexOf(world.load(*self.carrying).kind)]) : "null";
    JsonMembers members{{"state", jsonString(kPresenceNames[indexOf(self.presence)])},
                        {"at", tileUnder(self.body)},
                        {"core", jsonFlag(world.coreHolder == id)},
                        {"carrying", carrying}};
    addPlayback(members, level, world, id);
    if (detail == Detail::tiles) {
      selves.push_back(inlineObject(members));
    } else {
      members.emplace_back("supported", jsonFlag(isSupported(self)));
      selves.push_back(motionJson(std::move(members), self.body.feet, self.body.velocity));
    }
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

std::string thingLabel(const Level& level, ThingId id) {
  const std::string& name = level.thing(id).id;
  return jsonString(name.empty() ? fmt::format("#{}", indexOf(id)) : name);
}

std::string movingJson(const Level& level, const World& world) {
  JsonItems moving;
  const auto add = [&](std::string_view type, ThingId id, Point position, Point speed) {
    moving.push_back(motionJson({{"type", jsonString(type)}, {"thing", thingLabel(level, id)}},
                                position, speed));
  };
  for (const Load& load : world.loads) {
    if (load.place == Load::Place::loose) {
      add(kLoadNames[indexOf(load.kind)], load.thing, load.body.feet, load.body.velocity);
    }
  }
  for (const CrawlerState& crawler : world.crawlers) {
    if (!crawler.defeated) {
      add("crawler", crawler.thing, crawler.body.feet, crawler.body.moved);
    }
  }
  for (const Platform& platform : world.platforms) {
    if (!platform.gone) {
      add(infoOf(level.thing(platform.thing).kind).type, platform.thing,
          platform.corner + Point{platform.width / 2, 0_sub}, platform.moved);
    }
  }
  for (const Shot& shot : world.shots) {
    const Ticks age = world.tick - shot.launched;
    const Point position = shotPosition(level, shot.cannon, age);
    add("shot", shot.cannon, position, shotPosition(level, shot.cannon, age + 1_ticks) - position);
  }
  return inlineList(moving);
}

std::string eventsJson(const Level& level, std::span<const LoopEvent> events) {
  JsonItems items;
  for (const auto& [loop, event] : events) {
    items.push_back(inlineObject({{"event", jsonString(kEventNames[indexOf(event.kind)])},
                                  {"loop", numberFromOne(loop)},
                                  {"tick", std::to_string(event.tick.count)},
                                  {"self", event.self ? numberFromOne(*event.self) : "null"},
                                  {"thing", event.thing ? thingLabel(level, *event.thing) : "null"},
                                  {"position", pixelsJson(event.at)}}));
  }
  return inlineList(items);
}

JsonMembers resultMembers(const Level& level, const RunResult& result, Detail detail) {
  const World& world = result.world;
  const std::optional<Mismatch>& mismatch = result.mismatch;
  return {
      {"outcome", jsonString(kOutcomeNames[indexOf(result.outcome)])},
      {"loop", numberFromOne(result.loop)},
      {"tick", std::to_string(world.tick.count)},
      {"hash", jsonString(hashText(hashOf(world)))},
      {"paradox", paradoxJson(level, result)},
      {"message", jsonString(resultSentence(level, result))},
      {"selves", selvesJson(level, world, detail)},
      {"signals", signalsJson(level, world)},
      {"crates", cratesJson(world)},
      {"things", thingsJson(level, world)},
      {"mismatch", mismatch
                       ? inlineObject({{"loop", numberFromOne(mismatch->loop)},
                                       {"tick", std::to_string(mismatch->expected.tick.count)}})
                       : "null"},
  };
}

}  // namespace

std::string hashText(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string resultJson(const Level& level, const RunResult& result) {
  return jsonFile(resultMembers(level, result, Detail::tiles));
}

std::string exactResultLine(const Level& level, const RunResult& result,
                            std::span<const LoopEvent> events) {
  JsonMembers members = resultMembers(level, result, Detail::exact);
  members.emplace_back("over", jsonFlag(over(result.world)));
  members.emplace_back("moving", movingJson(level, result.world));
  members.emplace_back("events", eventsJson(level, events));
  return unwrapped(inlineObject(members));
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
