#include "game/context.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>

#include "platform/fonts.hpp"
#include "platform/platform_error.hpp"
#include "platform/system/late_data.hpp"
#include "platform/system/paths.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kMostProblemsShown = 8;
/// In the order of `Feedback`.
constexpr std::array kFeedbackCues{Cue::move, Cue::confirm, Cue::back};

class DialogScreen : public Screen {
 public:
  DialogScreen(Context& context, Dialog dialog) : context_(context), dialog_(std::move(dialog)) {}

  std::string_view name() const override { return "dialog"; }
  std::string caption() const override { return dialog_.title(); }
  bool idle() const override { return true; }
  bool overlay() const override { return true; }
  void draw() const override { dialog_.draw(context_.ui); }

  void update(float /*seconds*/) override {
    if (const Answer* answer = dialog_.update(context_.ui)) {
      context_.screens.pop();
      if (answer->choose) {
        answer->choose();
      }
    }
  }

 private:
  Context& context_;
  Dialog dialog_;
};

void warnOf(Toasts& toasts, const Problems& problems) {
  for (const Problem& problem : problems) {
    toasts.show(describe(problem), Tone::warning);
  }
}

TextTable interfaceText() {
  Loaded<TextTable> table = loadTextTable(dataFolder() / "assets" / "text" / "en.json");
  if (!table.value) {
    throw PlatformError(describe(table.problems));
  }
  return std::move(*table.value);
}

}  // namespace

Context::Context(Canvas& surface, const Controls& input,
                 std::optional<std::filesystem::path> playerFolder, Soundtrack* audio)
    : canvas(surface),
      controls(input),
      sound(audio),
      text(interfaceText(), &input.device),
      saves(std::move(playerFolder),
            [this](const Problem& problem) {
              toasts.show(text("common.not_saved", {{"problem", describe(problem)}}),
                          Tone::warning);
            }),
      saveProblems(saves.problems()),
      ui{surface, input, bindings} {
  ui.feedback = [this](Feedback feedback) { cue(kFeedbackCues[indexOf(feedback)]); };
  if (const auto& folder = saves.path()) {
    Loaded<Settings> savedSettings = loadSettings(*folder);
    settings = std::move(*savedSettings.value);
    saveProblems.insert(saveProblems.end(), savedSettings.problems.begin(),
                        savedSettings.problems.end());
  }
  applySettings();
}

Context::~Context() { saves.finish(); }

void Context::cue(Cue cue) const {
  if (sound != nullptr) {
    sound->play(cue);
  }
}

void Context::ask(std::string title, std::string question, std::vector<Answer> answers) {
  screens.push(std::make_unique<DialogScreen>(
      *this, Dialog(std::move(title), std::move(question), std::move(answers))));
}

void Context::report(std::string title, const Problems& problems) {
  const std::size_t shown = std::min(problems.size(), kMostProblemsShown);
  std::string lines = describe(std::span(problems).first(shown));
  if (shown < problems.size()) {
    lines += text("common.more_problems", {{"count", static_cast<int>(problems.size() - shown)}});
  } else if (!lines.empty()) {
    lines.pop_back();
  }
  cue(Cue::refuse);
  ask(std::move(title), std::move(lines), {{text("common.ok")}});
}

void Context::applySettings() {
  const auto share = [](int percent) { return static_cast<float>(percent) / 100; };
  bindings = Bindings(settings.keys, settings.buttons);
  ui.textScale = share(settings.textSize);
  if (sound != nullptr) {
    const float master = share(settings.masterVolume);
    sound->setVolumes(
        {master * share(settings.musicVolume), master * share(settings.effectsVolume)});
  }
}

void Context::followLanguage() {
  canvas.fonts().takeArrivals();
  const Language& chosen =
      languageFor(settings.language.empty() ? systemLanguages : std::vector{settings.language});
  if (&chosen == text.language()) {
    return;
  }
  const bool hasWords =
      &chosen == languages().data() || fetchData("assets/text/" + chosen.fileName());
  const bool hasFont = canvas.fonts().prefer(chosen.font);
  if (hasWords && hasFont) {
    warnOf(toasts, text.speak(chosen));
  }
}

void Context::meetPack(const std::filesystem::path& folder) {
  warnOf(toasts, text.meetPack(folder));
}

void Context::keepSettings() {
  saves.post([kept = settings](const std::filesystem::path& folder) {
    return saveSettings(folder, kept);
  });
}

}  // namespace yesterself
