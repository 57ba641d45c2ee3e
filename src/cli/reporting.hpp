#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <ostream>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/command_line.hpp"
#include "files/disk/file_names.hpp"
#include "files/problem.hpp"

namespace yesterself {

/// The value, once its problems have been printed.
template <class Value>
std::optional<Value> reported(Loaded<Value> loaded, const Console& console) {
  console.err << describe(loaded.problems);
  return std::move(loaded.value);
}

/// Writes a file, or prints why it cannot.
bool saved(const std::filesystem::path& path, std::string_view text, const Console& console);

/// Whether `--out` names the file `input`, which is then said. `what` tells of that file.
bool wouldReplace(const std::optional<std::filesystem::path>& out,
                  const std::filesystem::path& input, std::string_view what,
                  const Console& console);

/// The files that are named, and those below the folders that are named which have one of `roles`.
/// Nothing, with a message, if there are none. `noun` says what they are.
std::optional<std::vector<std::filesystem::path>> filesNamed(
    std::span<const std::filesystem::path> paths, const std::vector<FileRole>& roles,
    std::string_view noun, const Console& console);

/// Keeps the worst status so far.
inline void worsen(ExitStatus& status, ExitStatus other) { status = std::max(status, other); }

}  // namespace yesterself
