#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "files/problem.hpp"

namespace yesterself {

/// The names of the keys or buttons for each action. An action left out has its default.
using BindingNames = std::map<std::string, std::vector<std::string>, std::less<>>;

enum class RendererSetting : std::uint8_t { automatic, gpu, software };

struct Settings {
  BindingNames keys;
  BindingNames buttons;
  int masterVolume = 80;  ///< Volumes are percentages, from 0 to 100.
  int musicVolume = 70;
  int effectsVolume = 100;
  int gameSpeed = 100;      ///< A percentage, from 25 to 200.
  int textSize = 100;       ///< A percentage, from 50 to 200.
  int forecastSeconds = 4;  ///< How far ahead paths are drawn, from 0 (not at all) to 60.
  std::string language;     ///< Its code. Empty is the system's.
  RendererSetting renderer = RendererSetting::automatic;
  bool fullscreen = false;
  bool reducedMotion = false;
  bool reducedFlashing = false;
  bool allTools = false;  ///< Otherwise the campaign shows each when it is first needed.

  bool operator==(const Settings&) const = default;
};

/// Always has a value: the defaults, if nothing was saved. A damaged or newer file is among the
/// problems. It is left as it is, and the settings go in a file beside it.
Loaded<Settings> loadSettings(const std::filesystem::path& folder);
[[nodiscard]] std::optional<Problem> saveSettings(const std::filesystem::path& folder,
                                                  const Settings& settings);

}  // namespace yesterself
