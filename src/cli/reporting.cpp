#include "cli/reporting.hpp"

#include <iterator>

#include "files/disk/disk.hpp"
#include "files/pack/pack.hpp"

namespace yesterself {

bool saved(const std::filesystem::path& path, std::string_view text, const Console& console) {
  const std::optional<Problem> problem = writeFile(path, text);
  if (problem) {
    console.err << describe(*problem) << '\n';
  }
  return !problem;
}

bool wouldReplace(const std::optional<std::filesystem::path>& out,
                  const std::filesystem::path& input, std::string_view what,
                  const Console& console) {
  std::error_code ignored;
  const bool same = out && std::filesystem::equivalent(*out, input, ignored);
  if (same) {
    console.err << "--out names " << what << "; choose another file\n";
  }
  return same;
}

std::optional<std::vector<std::filesystem::path>> filesNamed(
    std::span<const std::filesystem::path> paths, const std::vector<FileRole>& roles,
    std::string_view noun, const Console& console) {
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::path& path : paths) {
    if (!isFolder(path)) {
      files.push_back(path);
      continue;
    }
    const auto below = reported(filesBelow(path), console);
    if (!below) {
      return std::nullopt;
    }
    std::ranges::copy_if(*below, std::back_inserter(files), [&](const auto& file) {
      return std::ranges::find(roles, roleOf(file)) != roles.end();
    });
  }
  // One file that is named by itself is meant as a level, whatever is in it.
  const bool swept = paths.size() > 1 || !std::ranges::equal(files, paths);
  if (swept && std::ranges::count(roles, FileRole::level) > 0) {
    std::erase_if(files, [&](const std::filesystem::path& file) {
      const auto stray = roleOf(file) == FileRole::level ? strayWarning(file) : std::nullopt;
      if (stray) {
        console.err << describe(*stray) << '\n';
      }
      return stray.has_value();
    });
  }
  if (files.empty()) {
    console.err << pathText(paths.front()) << ": there is no " << noun << " below this folder\n";
    return std::nullopt;
  }
  return files;
}

}  // namespace yesterself
