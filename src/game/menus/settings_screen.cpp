#include "game/menus/settings_screen.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "game/menus/controls_screen.hpp"
#include "game/menus/help_pane.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/menus/transfer_screen.hpp"

namespace yesterself {
namespace {

constexpr std::array kTextSizes{85, 100, 115, 130, 150};
constexpr std::array kForecastSpans{0, 2, 4, 8, 15};

/// In the order of the rows. A heading has none.
constexpr auto kSettingHelp = std::to_array<std::string_view>(
    {"", "settings.help.controls", "settings.help.language", "settings.help.speed",
     "settings.help.forecast", "", "settings.help.volume", "settings.help.music",
     "settings.help.effects", "", "settings.help.fullscreen", "settings.help.drawing",
     "settings.help.text_size", "settings.help.motion", "settings.help.flashing",
     "settings.help.all_tools", "", "transfer.about"});

/// Steps through `choices` as far as either end, from wherever the settings file has put `value`.
MenuRow choiceRow(std::string label, std::string shown, int& value, std::span<const int> choices) {
  const auto adjust = [&value, choices](int direction) {
    if (direction > 0) {
      const auto above = std::ranges::upper_bound(choices, value);
      value = above == choices.end() ? choices.back() : *above;
    } else {
      const auto from = std::ranges::lower_bound(choices, value);
      value = from == choices.begin() ? choices.front() : *(from - 1);
    }
  };
  return {.label = std::move(label), .value = std::move(shown), .adjust = adjust};
}

MenuRow rendererRow(const Phrasebook& text, RendererSetting& renderer) {
  constexpr std::array kPhrases{"settings.drawing_auto", "settings.drawing_gpu",
                                "settings.drawing_software"};
  constexpr int kCount = static_cast<int>(kPhrases.size());
  return {.label = text("settings.drawing"),
          .value = text(kPhrases[indexOf(renderer)]),
          .adjust = [&renderer](int direction) {
            renderer = static_cast<RendererSetting>(
                (static_cast<int>(renderer) + direction + kCount) % kCount);
          }};
}

/// The system's language, and then each by its own name, so that anyone can find theirs.
MenuRow languageRow(Context& context) {
  std::string& code = context.settings.language;
  const std::span<const Language> all = languages();
  const auto count = std::ssize(all);
  const auto chosen = std::ranges::find(all, code, &Language::code) - all.begin();
  return {.label = context.text("settings.language"),
          .value = chosen == count ? context.text("settings.language_auto") : all[chosen].name,
          .adjust = [&code, all, count, chosen](int direction) {
            const auto next = (chosen + direction + count + 1) % (count + 1);
            code = next == count ? "" : all[next].code;
          }};
}

class SettingsScreen : public CardScreen {
 public:
  explicit SettingsScreen(Context& context) : context_(context), saved_(context.settings) {}

  std::string_view name() const override { return "settings"; }

  void update(float /*seconds*/) override {
    if (!popOnBack(context_)) {
      menu_.setRows(rows());
      menu_.update(context_.ui);
      context_.applySettings();
    }
  }

  void arrange() override {
    menu_.setRows(rows());
    arrangeWithHelp(context_.ui, menu_);
  }

  void draw() const override {
    drawWithHelp(context_.ui, menu_, context_.text("screen.settings"),
                 context_.text(kSettingHelp[menu_.focus()]));
    drawFooter(context_, context_.text("settings.prompts"));
  }

  void closing() override {
    if (context_.settings != saved_) {
      context_.keepSettings();
    }
  }

 private:
  std::vector<MenuRow> rows() {
    const Phrasebook& text = context_.text;
    Settings& settings = context_.settings;
    const std::string forecast =
        settings.forecastSeconds == 0
            ? text("settings.forecast_off")
            : text("settings.forecast_span", {{"seconds", settings.forecastSeconds}});
    const bool silent = context_.sound == nullptr || !context_.sound->audible();
    return {
        headingRow(text("settings.play")),
        {.label = text("screen.controls"),
         .choose = [this] { context_.screens.push(controlsScreen(context_)); },
         .value = text("settings.rebind")},
        languageRow(context_),
        percentRow(text("settings.speed"), settings.gameSpeed, 50, 100, 5),
        choiceRow(text("settings.forecast"), forecast, settings.forecastSeconds, kForecastSpans),
        headingRow(text(silent ? "settings.no_sound" : "settings.sound")),
        percentRow(text("settings.volume"), settings.masterVolume, 0, 100, 5),
        percentRow(text("settings.music"), settings.musicVolume, 0, 100, 5),
        percentRow(text("settings.effects"), settings.effectsVolume, 0, 100, 5),
        headingRow(text("settings.picture")),
        toggleRow(text("settings.fullscreen"), settings.fullscreen),
        rendererRow(text, settings.renderer),
        choiceRow(text("settings.text_size"), std::to_string(settings.textSize) + "%",
                  settings.textSize, kTextSizes),
        toggleRow(text("settings.motion"), settings.reducedMotion),
        toggleRow(text("settings.flashing"), settings.reducedFlashing),
        toggleRow(text("settings.all_tools"), settings.allTools),
        headingRow(text("settings.saves")),
        {.label = text("screen.transfer"),
         .choose = [this] { context_.screens.push(transferScreen(context_)); },
         .value = text("settings.transfer")},
    };
  }

  Context& context_;
  Settings saved_;
  Menu menu_{41};
};

}  // namespace

std::unique_ptr<Screen> settingsScreen(Context& context) {
  return std::make_unique<SettingsScreen>(context);
}

}  // namespace yesterself
