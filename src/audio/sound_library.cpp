#include "audio/sound_library.hpp"

#include <fmt/format.h>

#include <span>
#include <stdexcept>
#include <string_view>

#include "audio/cue.hpp"
#include "platform/paths.hpp"
#include "sim/event.hpp"

namespace yesterself {
namespace {

void addEffects(const std::filesystem::path& file, std::span<const std::string_view> names,
                std::vector<Patch>& effects) {
  const Patches patches = parsePatches(readSource(file));
  for (const std::string_view name : names) {
    const auto found = patches.find(name);
    if (found == patches.end()) {
      throw std::runtime_error(fmt::format("{}: there is no sound '{}'", sdlPath(file), name));
    }
    effects.push_back(found->second);
  }
}

}  // namespace

SoundLibrary loadSoundLibrary(const std::filesystem::path& assets) {
  SoundLibrary library;
  addEffects(assets / "sounds" / "events.sounds", kEventNames, library.effects);
  addEffects(assets / "sounds" / "interface.sounds", kCueNames, library.effects);
  const Patches instruments = parsePatches(readSource(assets / "music" / "instruments.sounds"));
  for (const auto& entry : std::filesystem::directory_iterator(assets / "music")) {
    if (entry.path().extension() == ".score") {
      library.scores[sdlPath(entry.path().stem())] =
          parseScore(readSource(entry.path()), instruments);
    }
  }
  return library;
}

}  // namespace yesterself
