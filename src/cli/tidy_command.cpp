#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "files/disk/disk.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"
#include "files/share/share_code.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

ExitStatus rewrite(const std::filesystem::path& path, const std::string& text, bool lossy,
                   const Console& console) {
  if (lossy) {
    console.err << pathText(path)
                << ": left as it is, since its comments, until or expect would be lost\n";
    return ExitStatus::failure;
  }
  if (isShareCode(path)) {
    console.out << text;
    return ExitStatus::success;
  }
  if (readFile(path).value == text) {
    return ExitStatus::success;
  }
  if (!saved(path, text, console)) {
    return ExitStatus::badInput;
  }
  console.out << "rewrote " << pathText(path) << '\n';
  return ExitStatus::success;
}

ExitStatus tidyLevel(const std::filesystem::path& path, const Console& console) {
  const std::optional<LevelFile> file = reported(loadLevel(path), console);
  return file ? rewrite(path, levelText(file->blueprint, file->schema), file->hadComments, console)
              : ExitStatus::badInput;
}

ExitStatus tidyReplay(const std::filesystem::path& path, bool rekey, const Console& console) {
  std::optional<Replay> replay = reported(loadReplay(path), console);
  if (!replay) {
    return ExitStatus::badInput;
  }
  if (rekey && roleOf(path) == FileRole::solution) {
    const CompiledLoops compiled =
        compileLoops(Level{replay->level}, replay->level.seed, scriptsOf(*replay, Prefer::plans));
    if (compiled.failure) {
      console.err << describe(planProblem(path, *replay, compiled)) << '\n';
      return ExitStatus::failure;
    }
    for (std::size_t loop = 0; loop < compiled.tapes.size(); ++loop) {
      replay->loops[loop].keys = compiled.tapes[loop];
      replay->loops[loop].checks.clear();
    }
  }
  return rewrite(path, replayText(*replay), savingLoses(*replay), console);
}

}  // namespace

ExitStatus tidyCommand(const TidyOptions& options, const Console& console) {
  const auto files = filesNamed(
      options.paths, {FileRole::level, FileRole::solution, FileRole::bypass}, "level", console);
  if (!files) {
    return ExitStatus::badInput;
  }
  ExitStatus status = ExitStatus::success;
  for (const std::filesystem::path& file : *files) {
    worsen(status, looksLikeReplay(file) ? tidyReplay(file, options.rekey, console)
                                         : tidyLevel(file, console));
  }
  return status;
}

}  // namespace yesterself
