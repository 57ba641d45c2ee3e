#include <gmock/gmock.h>

#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

TEST(FixedWords, OfALevelLoadInAnyCaseAndWithSpacesAround) {
  const auto level = [](std::string_view text) {
    return parseLevel(text, "a.json").value.value().blueprint;
  };
  EXPECT_EQ(level(R"({"theme": " Weight", "map": ["P..C"], "things": [
                {"type": "LASER ", "id": "Hot", "at": [1, 0], "direction": "\tUp "},
                {"type": "Gate", "at": [2, 0], "size": [1, 1], "pass": "Live"},
                {"type": " crawler", "at": [2, 0], "direction": "LEFT"}]})"),
            level(R"({"theme": "weight", "map": ["P..C"], "things": [
                {"type": "laser", "id": "Hot", "at": [1, 0], "direction": "up"},
                {"type": "gate", "at": [2, 0], "size": [1, 1], "pass": "live"},
                {"type": "crawler", "at": [2, 0], "direction": "left"}]})"));
}

TEST(FixedWords, OfKeysAndPlansGiveTheSameTapesWhileNamesKeepTheirCase) {
  const auto tapes = [](const std::string& loops) {
    const std::string level = R"({"map": ["......", ".P...C"], "things": [
        {"type": "plate", "id": "Pad", "at": [3, 1], "signal": "A"},
        {"type": "sign", "id": "Far", "at": [0, 0], "text": "Hi"}]})";
    const auto replay = parseReplay(R"({"level": )" + level + R"(, "loops": )" + loops + "}", "a");
    return tapesOf(replay.value.value(), "a").value.value();
  };
  EXPECT_EQ(tapes(R"([{"keys": [[" JUMP", 0, 2], ["Warp ", 200, 1]]},
                {"plan": [" Go On Self 1", "GO on Pad AVOIDING Far", "Wait For A", "Face  LEFT ",
                          "Hold Right + JUMP 0.1", "WAIT Until 3", "Use", "go Core", "Go POD", "Warp"]}])"),
            tapes(R"([{"keys": [["jump", 0, 2], ["warp", 200, 1]]},
                {"plan": ["go on self 1", "go on Pad avoiding Far", "wait for A", "face left",
                          "hold right+jump 0.1", "wait until 3", "use", "go core", "go pod", "warp"]}])"));
}

}  // namespace

}  // namespace yesterself
