#include "audio/sound_library.hpp"

#include <fmt/format.h>

#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include "audio/cue.hpp"
#include "platform/paths.hpp"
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

void addScore(const std::filesystem::path& file, const Patches& instruments,
              SoundLibrary& library) {
  try {
    library.scores.emplace(sdlPath(file.stem()), parseScore(readSource(file), instruments));
  } catch (const std::runtime_error& error) {
    library.warnings.emplace_back(error.what());
  }
}

}  // namespace

SoundLibrary loadSoundLibrary(const std::filesystem::path& assets) {
  SoundLibrary library;
  addEffects(assets / "sounds" / "events.sounds", kEventNames, library);
  addEffects(assets / "sounds" / "interface.sounds", kCueNames, library);
  if (const auto instruments = readPatches(assets / "music" / "instruments.sounds", library)) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(assets / "music", ignored)) {
      if (entry.path().extension() == ".score") {
        addScore(entry.path(), *instruments, library);
      }
    }
  }
  return library;
}

}  // namespace yesterself
