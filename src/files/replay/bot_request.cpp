#include "files/replay/bot_request.hpp"

#include <array>

#include "files/json/json_record.hpp"
#include "files/level/field_json.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

/// In the order of `BotRequest::Verb`.
constexpr std::array<std::string_view, 5> kBotVerbs{"step", "save", "restore", "reset", "replay"};

void readBotStep(JsonRecord& record, BotRequest& request) {
  if (const auto keys = record.find("keys")) {
    keys->forEachItem(kMaxProblems, "key", [&](const JsonNode& item) {
      if (const auto key = item.choice(kKeyNames, "key")) {
        request.keys.add(static_cast<Key>(*key));
      }
    });
  }
  if (const auto ticks = record.find("ticks")) {
    request.ticks = readTick(*ticks).value_or(0_ticks);
  }
  if (const auto click = record.find("click"); click && click->isTuple(2, "[x, y], in pixels")) {
    request.click = readClickPlace(click->item(0), click->item(1));
  }
}

}  // namespace

Loaded<BotRequest> parseBotRequest(std::string_view line) {
  if (trimmed(line).empty()) {
    return {std::nullopt, {{.file = "request", .message = "the line is empty"}}};
  }
  JsonDocument document(line, "request");
  BotRequest request;
  const std::optional<JsonNode> root = document.root();
  std::optional<JsonRecord> record = root ? JsonRecord::of(*root) : std::nullopt;
  if (!record) {
    return document.finish(request);
  }
  const auto named = record->find("do");
  const auto verb = named ? named->choice(kBotVerbs, "request") : std::nullopt;
  if (!named) {
    root->complain(R"(has no "do", which takes )" + eitherName(kBotVerbs));
  }
  if (!verb) {
    return document.finish(request);
  }
  request.verb = static_cast<BotRequest::Verb>(*verb);
  std::optional<JsonNode> slot;
  if (request.verb == BotRequest::Verb::step) {
    readBotStep(*record, request);
  } else if (request.verb == BotRequest::Verb::save) {
    slot = record->find("slot");
  } else if (request.verb == BotRequest::Verb::restore) {
    slot = record->require("slot", "the number that a save answered");
  }
  request.slot = slot ? slot->whole(1, kMaxBotSlots) : std::nullopt;
  record->finish();
  return document.finish(request);
}

}  // namespace yesterself
