#include "audio/sound_library.hpp"

#include <fmt/format.h>

#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include <utility>
#include "audio/cue.hpp"
#include "audio/ogg.hpp"
#include "audio/performance.hpp"
#include "platform/system/paths.hpp"
#include "sim/event.hpp"

namespace yesterself {
namespace {

std::optional<Patches> readPatches(const std::filesystem::path& file, SoundLibrary& library) {
  try {
    return parsePatches(readSource(file));
  } catch (const std::runtime_error& error) {
    library.warnings.emplace_back(error.what());
    return std::nullopt;
  }
}

void addEffects(const std::filesystem::path& file, std::span<const std::string_view> names,
                SoundLibrary& library) {
  const std::optional<Patches> patches = readPatches(file, library);
  for (const std::string_view name : names) {
    Patch& effect = library.effects.emplace_back();
    if (!patches) {
      continue;
    }
    if (const auto found = patches->find(name); found != patches->end()) {
      effect = found->second;
    } else {
      library.warnings.push_back(fmt::format("{}: there is no sound '{}'", sdlPath(file), name));
    }
  }
}

}  // namespace

SoundLibrary loadSoundLibrary(const std::filesystem::path& assets) {
  SoundLibrary library;
  addEffects(assets / "sounds" / "events.sounds", kEventNames, library);
  addEffects(assets / "sounds" / "interface.sounds", kCueNames, library);
  library.instruments =
      readPatches(assets / "music" / "instruments.sounds", library).value_or(Patches{});
  return library;
}

Sliced<Piece> pieceFrom(std::string bytes, std::string name, const Patches& instruments) {
  if (name.ends_with(".ogg")) {
    co_return co_await decodedOgg(std::move(bytes), std::move(name));
  }
  if (bytes.size() > kMostScoreBytes) {
    throw std::runtime_error(
        fmt::format("{}: a score has at most {} KiB", name, kMostScoreBytes >> 10U));
  }
  MusicScore score = parseScore(splitSource(bytes, name), instruments);
  co_await kSliceEnd;
  co_return co_await performed(std::move(score));
}

}  // namespace yesterself
