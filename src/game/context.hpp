#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "audio/soundtrack.hpp"
#include "files/problem.hpp"
#include "files/saves/settings.hpp"
#include "game/phrasebook.hpp"
#include "game/saves/player_folder.hpp"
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
  /// Waits for what is still to be saved.
  ~Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  Canvas& canvas;
  const Controls& controls;
  Soundtrack* sound;  ///< Null in a screenshot.
  Phrasebook text;
  std::vector<std::string> systemLanguages;  ///< Most wanted first.
  Settings settings;
  Bindings bindings;
  PlayerFolder saves;
  Problems saveProblems;  ///< What was wrong with the saved settings and progress.
  Ui ui;
  Toasts toasts;
  ScreenStack screens;
  /// How much of a frame a screen may give to a replay, a plan or a search.
  std::chrono::milliseconds workShare{6};

  void cue(Cue cue) const;
  /// Opens a question over the current screen. It has closed by the time that `choose` acts.
  void ask(std::string title, std::string question, std::vector<Answer> answers);
  /// Opens a card that lists what is wrong with a file.
  void report(std::string title, const Problems& problems);

  /// Makes `settings` take effect.
  void applySettings();
  /// Changes to the chosen language, once its files are here. Call it in every frame.
  void followLanguage();
  /// Takes up the translations that a pack brings.
  void meetPack(const std::filesystem::path& folder);
  void keepSettings();
};

}  // namespace yesterself
