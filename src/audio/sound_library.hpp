#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "audio/patch.hpp"
#include "audio/piece.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

/// The effects and instruments in the assets, read and checked but not yet rendered.
struct SoundLibrary {
  std::vector<Patch> effects;  ///< One for each `EventKind`, and then one for each `Cue`.
  Patches instruments;
  /// What is missing or bad, by file and line. Each such effect is silence.
  std::vector<std::string> warnings;
};

SoundLibrary loadSoundLibrary(const std::filesystem::path& assets);

/// The bytes of a score or, by the ending of `name`, an Ogg file, as a piece. Its work throws
/// `std::runtime_error` at what is wrong with them.
Sliced<Piece> pieceFrom(std::string bytes, std::string name, const Patches& instruments);

}  // namespace yesterself
