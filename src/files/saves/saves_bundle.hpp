#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "files/problem.hpp"

// A whole player's folder as one file, to take to another machine or browser.

namespace yesterself {

inline constexpr std::string_view kBundleEnding = ".saves";
/// A bundle is also held to `kMaxFileBytes`, as any file is.
inline constexpr std::size_t kMaxBundledFiles = 20'000;

struct Bundle {
  std::string text;
  /// Files that cannot be read, or that would pass a limit. The oldest replays are the first to go.
  int leftOut = 0;
};

Bundle bundleOf(const std::filesystem::path& folder);

/// By how the file begins, whatever its name.
bool looksLikeBundle(const std::filesystem::path& file);

/// What an import added.
struct Imported {
  int scores = 0;  ///< New or better.
  int files = 0;
};

/// Merges a bundle into the folder, and takes nothing from it. A bundle with any fault changes
/// nothing, and a second import of the same one adds nothing.
Loaded<Imported> importBundle(const std::filesystem::path& file,
                              const std::filesystem::path& folder);

}  // namespace yesterself
