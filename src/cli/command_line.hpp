#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "sim/units.hpp"

namespace yesterself {

enum class ExitStatus : std::uint8_t {
  success = 0,
  failure = 1,   ///< The run failed: not won, a failed test, no solution found.
  badInput = 2,  ///< Or bad usage.
};

/// Where a command reads and writes.
struct Console {
  std::ostream& out;
  std::ostream& err;
  bool terminal = false;       ///< Whether `err` is one, on which to show progress.
  std::istream* in = nullptr;  ///< Null is the same as empty.
};

/// What `shot` is to draw.
struct ShotOptions {
  std::filesystem::path out;
  std::optional<int> loop;  ///< From 1.
  std::optional<Ticks> tick;
  int width = 1280;
  int height = 720;
  std::optional<int> frames;  ///< Asks for a numbered series: see `framePath`.
  Ticks every{2};             ///< Between the frames of a series.
  bool paths = false;
  bool grid = false;
};

/// Whether `out` names a GIF, which is a film of a whole loop.
bool asksForFilm(const ShotOptions& shot);

/// `out` itself for a lone frame; in a series `a.png` becomes `a-0000.png` and so on.
std::filesystem::path framePath(const ShotOptions& shot, int frame);

/// A command that draws, which is the caller's to carry out.
struct WindowCommand {
  enum class Verb : std::uint8_t { game, play, edit, watch, shot };

  Verb verb = Verb::game;
  std::filesystem::path path;  ///< Empty for `game`, and for `edit` with no level.
  ShotOptions shot;
};

/// Runs a command that draws nothing, or hands back one that does. `arguments` leaves out the
/// program's name. A headless build refuses the commands that draw, so it always gives a status.
std::variant<ExitStatus, WindowCommand> runCommandLine(std::span<const std::string> arguments,
                                                       const Console& console);

/// The same for `main`, on the standard streams.
std::variant<ExitStatus, WindowCommand> runCommandLine(int argc, const char* const* argv);

}  // namespace yesterself
