#pragma once

#include <string>
#include <string_view>

#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"

namespace yesterself {

/// What loading says, a line for each problem.
inline std::string saidOfLevel(std::string_view text) {
  return describe(parseLevel(text, "lift.json").problems);
}

inline std::string saidOfReplay(std::string_view text) {
  return describe(parseReplay(text, "run.json").problems);
}

/// A room of 6 by 4 whose floor is the last row. `things` goes between the brackets.
inline std::string roomWith(const std::string& things) {
  return R"({"map": ["......", "......", "P....C", "######"], "things": [)" + things + "]}";
}

/// A replay in that room. `members` follows its level.
inline std::string replayWith(const std::string& members) {
  return R"({"level": )" + roomWith("") + ", " + members + "}";
}

inline std::string repeated(std::string_view text, std::size_t times, std::string_view glue = "") {
  std::string all;
  for (std::size_t done = 0; done < times; ++done) {
    all.append(done == 0 ? "" : glue).append(text);
  }
  return all;
}

/// Some text, and what is to be said of it.
struct Slip {
  std::string text;
  std::string said;
};

}  // namespace yesterself
