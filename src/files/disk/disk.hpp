#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/problem.hpp"

namespace yesterself {

inline constexpr std::size_t kMaxFileBytes = std::size_t{32} << 20U;

/// Paths to and from UTF-8, which a `path`'s own conversions are not on every system.
std::string pathText(const std::filesystem::path& path);
std::filesystem::path pathFromText(std::string_view text);

// To all of these, a zip is a folder that cannot be written: `trials.zip/a.json` can be read.

/// A pipe or a device is neither, and a zip is both.
bool isFile(const std::filesystem::path& path);
bool isFolder(const std::filesystem::path& path);

/// Whether the path stays in the folder, wherever its links and its `..` lead.
bool liesIn(const std::filesystem::path& folder, const std::filesystem::path& path);

/// Refuses a file of more than `kMaxFileBytes`.
Loaded<std::string> readFile(const std::filesystem::path& path);

/// Writes beside the file, syncs and renames, so that a failure leaves the old file as it was.
/// Makes the folder if need be. Returns what went wrong.
[[nodiscard]] std::optional<Problem> writeFile(const std::filesystem::path& path,
                                               std::string_view bytes);

/// Never overwrites.
[[nodiscard]] std::optional<Problem> writeNewFile(const std::filesystem::path& path,
                                                  std::string_view bytes);

[[nodiscard]] std::optional<Problem> removeFile(const std::filesystem::path& path);

/// The files and folders in a folder that are not hidden, in name order.
Loaded<std::vector<std::filesystem::path>> listFolder(const std::filesystem::path& folder);

/// Every file below a folder, in name order. It follows no link to a folder, and opens no zip.
Loaded<std::vector<std::filesystem::path>> filesBelow(const std::filesystem::path& folder);

}  // namespace yesterself
