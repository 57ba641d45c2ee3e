#include "app/window_commands.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <optional>
#include <ostream>
#include <system_error>
#include <thread>

#include "app/app.hpp"
#include "app/shot.hpp"
#include "editor/editor_screen.hpp"
#include "files/level/level_file.hpp"
#include "files/share/share_code.hpp"
#include "game/launch.hpp"
#include "game/menus/title_screen.hpp"
#include "platform/platform_error.hpp"
#include "platform/system/locale.hpp"
#include "platform/system/paths.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace yesterself {
namespace {

constexpr PixelSize kFirstWindowSize{1280, 720};
constexpr float kLongestSleep = 0.5F;

Problems openEditor(Context& context, const std::filesystem::path& level) {
  if (std::error_code ignored; isShareCode(level) || std::filesystem::exists(level, ignored)) {
    if (const auto draft = loadLevel(level, Readiness::draft); !draft.value) {
      return draft.problems;
    }
  }
  context.screens.push(editorScreen(context, level));
  return {};
}

/// What is wrong with the file that a command names. It needs no display to find out.
Problems problemsOfCommand(const WindowCommand& command) {
  Canvas unseen(kFirstWindowSize);
  const Controls none;
  Context context(unseen, none, std::nullopt);
  return openCommand(context, command);
}

/// Vertical sync cannot be relied on, so this keeps the pace itself.
void runFrames(App& app, const Window& window) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point last = Clock::now();
  Clock::time_point due = last;
  while (app.running()) {
    const Clock::time_point now = Clock::now();
    app.frame(std::chrono::duration<float>(now - last).count());
    last = now;
    if (app.idle()) {
      app.waitForInput(kLongestSleep);
    }
    due = std::max(due + window.framePeriod(), Clock::now());
    std::this_thread::sleep_until(due);
  }
}

/// Left to itself, glibc puts window-sized pictures in the heap, where they leave 30 MB of holes.
void returnLargeBlocksWhenFreed() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 2 << 20);
#endif
}

ExitStatus runInWindow(const WindowCommand& command, std::ostream& errors) {
  returnLargeBlocksWhenFreed();
  std::optional<Window> window;
  try {
    window.emplace("Yesterself", kFirstWindowSize);
  } catch (const PlatformError&) {
    errors << describe(problemsOfCommand(command));
    throw;
  }
  App app(*window, preferenceFolder(), preferredLanguages());
  const Problems problems = openCommand(app.context(), command);
  errors << describe(problems) << describe(app.context().saveProblems);
  if (hasErrors(problems)) {
    return ExitStatus::badInput;
  }
  app.start();
  runFrames(app, *window);
  return ExitStatus::success;
}

}  // namespace

Problems openCommand(Context& context, const WindowCommand& command) {
  switch (command.verb) {
    case WindowCommand::Verb::play:
      return openToPlay(context, command.path);
    case WindowCommand::Verb::watch:
      return openToWatch(context, command.path);
    case WindowCommand::Verb::edit:
      return openEditor(context, command.path);
    default:
      context.screens.push(
          titleScreen(context, dataFolder() / "levels", [&context] { openEditor(context, {}); }));
      return {};
  }
}

ExitStatus runWindowCommand(const WindowCommand& command, std::ostream& errors) {
  try {
    return command.verb == WindowCommand::Verb::shot ? takeShot(command.path, command.shot, errors)
                                                     : runInWindow(command, errors);
  } catch (const std::exception& error) {
    errors << "yesterself: " << error.what() << '\n';
    return ExitStatus::badInput;
  }
}

}  // namespace yesterself
