#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "audio/soundtrack.hpp"
#include "files/problem.hpp"
#include "files/progress.hpp"
#include "files/settings.hpp"
#include "game/phrasebook.hpp"
#include "game/screen.hpp"
#include "ui/dialog.hpp"
#include "ui/toasts.hpp"
#include "ui/ui.hpp"

namespace yesterself {

/// What every screen works with. It outlives them all.
struct Context {
  /// Loads the text, and the player's settings and progress from `playerFolder` if there is one.
  /// A test can give it a canvas and controls of its own. With no `audio` it is silent.
  Context(Canvas& surface, const Controls& input, std::optional<std::filesystem::path> playerFolder,
          Soundtrack* audio = nullptr);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  Canvas& canvas;
  const Controls& controls;
  Soundtrack* sound;  ///< Null in a screenshot.
  /// Where saves, replays and the player's own levels go. With none, nothing is kept.
  const std::optional<std::filesystem::path> folder;
  const Phrasebook text;
  Settings settings;
  Bindings bindings;
  Progress progress;
  Problems saveProblems;  ///< What was wrong with the saved settings and progress.
  Ui ui;
  Toasts toasts;
  ScreenStack screens;

  void cue(Cue cue) const;
  /// Opens a question over the current screen. It has closed by the time that `choose` acts.
  void ask(std::string title, std::string question, std::vector<Answer> answers);
  /// Opens a card that lists what is wrong with a file.
  void report(std::string title, const Problems& problems);
  /// Shows the problem of a write, if it had one. Returns whether it succeeded.
  bool written(const std::optional<Problem>& problem);

  /// Makes `settings` take effect.
  void applySettings();
  void keepSettings();
  void keepProgress();

  /// `levels` in the player's folder: what the world map shows as the player's own.
  std::optional<std::filesystem::path> ownLevelsFolder() const;
};

}  // namespace yesterself
