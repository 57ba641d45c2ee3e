#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "audio/score.hpp"

namespace yesterself {

/// Every source in the assets, read and checked but not yet rendered.
struct SoundLibrary {
  std::vector<Patch> effects;  ///< One for each `EventKind`, and then one for each `Cue`.
  std::map<std::string, MusicScore, std::less<>> scores;  ///< By theme.
  /// What is missing or bad, by file and line. Each such effect or piece is silence.
  std::vector<std::string> warnings;
};

SoundLibrary loadSoundLibrary(const std::filesystem::path& assets);

}  // namespace yesterself
