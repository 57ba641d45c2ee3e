#include "files/saves/settings.hpp"

#include <algorithm>
#include <array>

#include "files/json/json_record.hpp"
#include "files/json/json_text.hpp"
#include "files/saves/save_slot.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kSettingsFile = "settings.json";
constexpr std::size_t kMaxBindingsOfAction = 64;

/// In the order of `RendererSetting`.
constexpr std::array<std::string_view, 3> kRendererNames{"auto", "gpu", "software"};

struct NumberSetting {
  std::string_view name;
  int Settings::* member;
  int least;
  int most;
};

template <class Type>
struct PlainSetting {
  std::string_view name;
  Type Settings::* member;
};

constexpr std::array kNumberSettings{
    NumberSetting{"master_volume", &Settings::masterVolume, 0, 100},
    NumberSetting{"music_volume", &Settings::musicVolume, 0, 100},
    NumberSetting{"effects_volume", &Settings::effectsVolume, 0, 100},
    NumberSetting{"game_speed", &Settings::gameSpeed, 25, 200},
    NumberSetting{"text_size", &Settings::textSize, 50, 200},
    NumberSetting{"forecast_seconds", &Settings::forecastSeconds, 0, 60},
};

constexpr std::array kSwitchSettings{
    PlainSetting<bool>{"fullscreen", &Settings::fullscreen},
    PlainSetting<bool>{"reduced_motion", &Settings::reducedMotion},
    PlainSetting<bool>{"reduced_flashing", &Settings::reducedFlashing},
};

constexpr std::array kBindingSettings{
    PlainSetting<BindingNames>{"keys", &Settings::keys},
    PlainSetting<BindingNames>{"buttons", &Settings::buttons},
};

Loaded<Settings> readSettingsFile(const std::filesystem::path& path) {
  JsonDocument document(path);
  Settings settings;
  if (auto record = JsonRecord::ofFile(document.root())) {
    for (const auto& setting : kNumberSettings) {
      record->read(setting.name, settings.*setting.member, setting.least, setting.most);
    }
    for (const auto& setting : kSwitchSettings) {
      record->read(setting.name, settings.*setting.member);
    }
    record->read("language", settings.language);
    record->read("all_tools", settings.allTools);
    if (const auto renderer = record->find("renderer")) {
      settings.renderer =
          static_cast<RendererSetting>(renderer->choice(kRendererNames, "renderer").value_or(0));
    }
    for (const auto& setting : kBindingSettings) {
      if (const auto bindings = record->find(setting.name)) {
        bindings->forEachMember([&](const std::string& action, const JsonNode& names) {
          (settings.*setting.member)[action] = names.texts(kMaxBindingsOfAction, "name");
        });
      }
    }
    record->finish();
  }
  return document.finish(std::move(settings));
}

std::string settingsText(const Settings& settings) {
  JsonMembers members{{"format", std::to_string(kFileFormat)}};
  for (const auto& [name, member, least, most] : kNumberSettings) {
    members.emplace_back(name, std::to_string(std::clamp(settings.*member, least, most)));
  }
  for (const auto& [name, member] : kSwitchSettings) {
    members.emplace_back(name, jsonFlag(settings.*member));
  }
  // These are left out unless they were chosen, so that the first release can still read the file.
  if (!settings.language.empty()) {
    members.emplace_back("language", jsonString(settings.language));
  }
  if (settings.allTools) {
    members.emplace_back("all_tools", jsonFlag(true));
  }
  if (settings.renderer != RendererSetting::automatic) {
    members.emplace_back("renderer", jsonString(kRendererNames[indexOf(settings.renderer)]));
  }
  for (const auto& [name, member] : kBindingSettings) {
    JsonMembers actions;
    for (const auto& [action, names] : settings.*member) {
      actions.emplace_back(action, inlineList(jsonStrings(names)));
    }
    members.emplace_back(name, blockObject(actions));
  }
  return jsonFile(members);
}

}  // namespace

Loaded<Settings> loadSettings(const std::filesystem::path& folder) {
  Loaded<Settings> loaded = findSaveSlot(folder / kSettingsFile, readSettingsFile).contents;
  return {loaded.value.value_or(Settings{}), std::move(loaded.problems)};
}

std::optional<Problem> saveSettings(const std::filesystem::path& folder, const Settings& settings) {
  return writeFile(findSaveSlot(folder / kSettingsFile, readSettingsFile).path,
                   settingsText(settings));
}

}  // namespace yesterself
