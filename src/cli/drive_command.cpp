#include <fmt/format.h>

#include <istream>
#include <limits>
#include <map>

#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "files/json/json_text.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/bot_request.hpp"
#include "files/wording.hpp"
#include "verdict/driven_run.hpp"

namespace yesterself {
namespace {

constexpr std::streamsize kMaxRequestBytes = 65'536;

std::string errorAnswer(std::string_view message) {
  return inlineObject({{"error", jsonString(trimmed(message))}});
}

/// Answers a bot's requests.
class Driver {
 public:
  explicit Driver(const Level& level) : level_(level), run_(level) {}

  std::string answer(std::string_view line) {
    const Loaded<BotRequest> request = parseBotRequest(line);
    return request.value ? carryOut(*request.value) : errorAnswer(describe(request.problems));
  }

 private:
  std::string carryOut(const BotRequest& request) {
    std::vector<LoopEvent> events;
    switch (request.verb) {
      case BotRequest::Verb::step:
        events = run_.step(request.keys, request.click, request.ticks);
        break;
      case BotRequest::Verb::save:
        return save(request.slot);
      case BotRequest::Verb::restore:
        if (!slots_.contains(*request.slot)) {
          return errorAnswer(fmt::format("nothing is saved in slot {}", *request.slot));
        }
        run_ = slots_.at(*request.slot);
        break;
      case BotRequest::Verb::reset:
        run_ = DrivenRun{level_};
        break;
      case BotRequest::Verb::replay:
        return unwrapped(inlineObject({{"replay", run_.replayJson()}}));
    }
    return exactResultLine(level_, run_.result(), events);
  }

  std::string save(std::optional<int> named) {
    while (slots_.contains(firstFree_)) {
      ++firstFree_;
    }
    const int slot = named.value_or(firstFree_);
    if (slot > kMaxBotSlots) {
      return errorAnswer(
          fmt::format(R"(all {} slots are in use; name a "slot" to save over)", kMaxBotSlots));
    }
    slots_.insert_or_assign(slot, run_);
    return inlineObject({{"slot", std::to_string(slot)}});
  }

  const Level& level_;
  DrivenRun run_;
  std::map<int, DrivenRun> slots_;
  int firstFree_ = 1;
};

}  // namespace

ExitStatus driveCommand(const std::filesystem::path& path, const Console& console) {
  const std::optional<LevelFile> file = reported(loadLevel(path), console);
  if (!file) {
    return ExitStatus::badInput;
  }
  const Level level{file->blueprint};
  Driver driver{level};
  std::istream nothing{nullptr};
  std::istream& in = console.in != nullptr ? *console.in : nothing;
  std::vector<char> line(kMaxRequestBytes + 1);
  while (console.out && in.getline(line.data(), std::ssize(line)).gcount() > 0) {
    std::string answer;
    if (in.fail()) {
      in.clear();
      in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      answer = errorAnswer(fmt::format("a line may have at most {} bytes", kMaxRequestBytes));
    } else {
      const std::streamsize length = in.gcount() - (in.eof() ? 0 : 1);
      answer = driver.answer({line.data(), static_cast<std::size_t>(length)});
    }
    console.out << answer << '\n' << std::flush;
  }
  return ExitStatus::success;
}

}  // namespace yesterself
