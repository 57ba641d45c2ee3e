#include "cli/commands.hpp"
#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/level/level_file.hpp"

namespace yesterself {

ExitStatus newCommand(const std::filesystem::path& level, const Console& console) {
  if (const auto problem = writeNewFile(level, levelText(starterLevel(pathText(level.stem()))))) {
    console.err << describe(*problem) << '\n';
    return ExitStatus::badInput;
  }
  console.out << "wrote " << pathText(level) << "; open it with play or edit\n";
  if (roleOf(level) != FileRole::level) {
    console.err << pathText(level)
                << ": warning: in a folder, only a plain NAME.json is taken for a level\n";
  }
  return ExitStatus::success;
}

}  // namespace yesterself
