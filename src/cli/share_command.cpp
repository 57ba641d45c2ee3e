#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"
#include "files/share/share_code.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

std::optional<std::string> codeOfLevel(const std::filesystem::path& path, const Console& console) {
  const std::optional<LevelFile> file = reported(loadLevel(path), console);
  return file ? std::optional(levelCode(file->blueprint)) : std::nullopt;
}

std::optional<std::string> codeOfReplay(const std::filesystem::path& path, const Console& console) {
  const std::optional<Replay> replay = reported(loadReplay(path), console);
  const auto tapes = replay ? reported(tapesOf(*replay, path), console) : std::nullopt;
  if (!tapes) {
    return std::nullopt;
  }
  if (replay->until || !replay->expectations.empty()) {
    console.err << shownName(path) << ": warning: a code has no until or expect, only the keys\n";
  }
  return replayCode(replay->level, *tapes);
}

}  // namespace

ExitStatus shareCommand(const std::filesystem::path& file, const Console& console) {
  const auto code =
      looksLikeReplay(file) ? codeOfReplay(file, console) : codeOfLevel(file, console);
  if (!code) {
    return ExitStatus::badInput;
  }
  console.out << *code << '\n';
  return ExitStatus::success;
}

}  // namespace yesterself
