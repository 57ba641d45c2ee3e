#pragma once

#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {

struct Transcript {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs commands in a folder of their own, which has `hall.json`: a level of two loops.
class Shell : public ::testing::Test {
 protected:
  static constexpr const char* kHall = R"({"par": 2, "map": ["........", "...P...C"], "things": [
      {"type": "plate", "at": [0, 1], "signal": "a"},
      {"type": "door", "id": "hatch", "at": [5, 0], "when": "a"}]})";
  static constexpr const char* kWinningLoops =
      R"([{"keys": [["left", 0, 60], ["right", 300, 28], ["warp", 360, 1]]},
          {"plan": ["go core", "warp"]}])";
  static constexpr const char* kLoneDash = R"([{"keys": [["right", 0, 60]]}])";

  void SetUp() override {
    folder.write("hall.json", kHall);
    std::filesystem::current_path(folder.path());
  }
  void TearDown() override { std::filesystem::current_path(before_); }

  static Transcript run(const std::vector<std::string>& arguments, const std::string& input = "") {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status =
        std::get<ExitStatus>(runCommandLine(arguments, {out, err, false, &in}));
    return {static_cast<int>(status), out.str(), err.str()};
  }

  /// `more` is further members of the replay.
  void writeReplay(std::string_view name, const std::string& loops,
                   const std::string& more = "") const {
    folder.write(name, R"({"level": "hall.json", "loops": )" + loops + (more.empty() ? "" : ", ") +
                           more + "}");
  }

  void edit(std::string_view name, std::string_view old, std::string_view fresh) const {
    std::string text = folder.read(name);
    folder.write(name, text.replace(text.find(old), old.size(), fresh));
  }

  const ScratchFolder folder;

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
};

inline void PrintTo(const Transcript& transcript, std::ostream* stream) {
  *stream << "status " << transcript.status << "\nout: " << transcript.out
          << "\nerr: " << transcript.err;
}

using Printed = ::testing::Matcher<std::string>;

inline auto ends(int status, const Printed& out, const Printed& err = "") {
  return ::testing::FieldsAre(status, out, err);
}

/// Status 2, with these words on standard error and no result.
inline auto refuses(const std::string& words) { return ends(2, "", ::testing::HasSubstr(words)); }

}  // namespace yesterself
