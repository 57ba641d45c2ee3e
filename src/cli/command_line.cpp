#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "files/disk/disk.hpp"
#include "files/wording.hpp"
#include "sim/limits.hpp"
#include "sim/tuning.hpp"

namespace yesterself {
namespace {

using Result = std::variant<ExitStatus, WindowCommand>;

constexpr int kLeastShotSide = 16;
constexpr int kMostShotSide = 8192;
constexpr int kMostShotFrames = 9999;

/// CLI11 reads `[a,b]` as a list, and has meanings of its own for three other words. It sees none
/// of them with a NUL at the end, which no real argument can have.
std::string shielded(const std::string& argument) {
  const bool special =
      argument.ends_with(']') || argument == "{}" || argument == "%%" || argument == "++";
  return special ? argument + '\0' : argument;
}

std::string unshielded(std::string value) {
  std::erase(value, '\0');
  return value;
}

// CLI11 would read "010" as octal and split a path at its spaces, so values are taken as text.

template <class Target>
CLI::Option* addPath(CLI::App& command, const std::string& name, Target& path,
                     const std::string& help) {
  const auto take = [name, &path](const std::string& text) {
    if (text.empty()) {
      throw CLI::ValidationError(name, "the path is empty");
    }
    path = pathFromText(text);
  };
  return command.add_option_function<std::string>(name, take, help)->type_name("PATH");
}

/// Keeps a picture or a report off a level or a test, as in `test --junit *.test.json`.
std::string refuseJsonName(const std::string& text) {
  return lowerCase(text).ends_with(".json")
             ? inQuotes(text) + " would be written over, and not with JSON; name another file"
             : "";
}

void addPaths(CLI::App& command, Paths& paths, const std::string& help) {
  const auto take = [&paths](const std::vector<std::string>& texts) {
    std::ranges::transform(texts, std::back_inserter(paths), pathFromText);
  };
  command.add_option_function<std::vector<std::string>>("paths", take, help)
      ->type_name("PATH")
      ->required();
}

template <class Number>
Number numberArgument(const std::string& name, const std::string& text, Number least, Number most) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc{} && stop == end && number >= least && number <= most) {
    return number;
  }
  throw CLI::ValidationError(
      name, fmt::format("expected a number from {} to {}, not \"{}\"", least, most, text));
}

/// `Value` is what the number is made into, such as `Ticks`.
template <class Value, class Number, class Target>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Target& target, Number least,
                       Number most, const std::string& help) {
  const auto take = [=, &target](const std::string& text) {
    target = Value{numberArgument(name, text, least, most)};
  };
  return command.add_option_function<std::string>(name, take, help)->type_name("N");
}

/// Describes the commands to CLI11, and holds what it parses.
class Parser {
 public:
  explicit Parser(const Console& console) : console_(console) {
    app_.set_version_flag("--version", kVersion);
    app_.require_subcommand(0, 1);
    app_.allow_windows_style_options(false);  // On Windows, `/levels` would be an option.
    app_.footer(
        "With no command it starts the game.\nA share code or a link will do for any level or "
        "replay.\nExit status: 0 for success, 1 for a run that "
        "failed, 2 for bad input or usage.");
    describeWindowCommands();
    describeReplay();
    describeChecks();
    describeAuthoring();
    for (CLI::App* command : app_.get_subcommands(nullptr)) {
      for (CLI::Option* option : command->get_options()) {
        option->transform(unshielded);
      }
    }
  }

  Result run(std::span<const std::string> arguments) {
    if (!arguments.empty() && !arguments.front().starts_with('-') &&
        !knowsCommand(arguments.front())) {
      return ExitStatus::badInput;
    }
    std::vector<std::string> reversed;
    std::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(reversed), shielded);
    try {
      app_.parse(std::move(reversed));
    } catch (const CLI::ParseError& error) {
      return app_.exit(error, console_.out, console_.err) == 0 ? ExitStatus::success
                                                               : ExitStatus::badInput;
    }
    if (!console_.out.flush()) {
      console_.err << "cannot write to standard output\n";
      return ExitStatus::badInput;
    }
    if (status_) {
      return *status_;
    }
    if (YESTERSELF_HEADLESS) {
      console_.err << "This is the headless build, which cannot draw. See --help for the rest.\n";
      return ExitStatus::badInput;
    }
    return window_;
  }

 private:
  static constexpr const char* kVersion = "yesterself " YESTERSELF_VERSION;

  /// Says so if it does not.
  bool knowsCommand(const std::string& word) const {
    std::vector<std::string_view> names;
    for (const CLI::App* command : app_.get_subcommands(nullptr)) {
      names.push_back(command->get_name());
    }
    const bool known = std::ranges::find(names, word) != names.end();
    if (!known) {
      console_.err << "unknown command " << inQuotes(word) << "; " << suggestionFor(word, names)
                   << '\n';
    }
    return known;
  }

  CLI::App& add(const std::string& name, const std::string& help, std::function<void()> action) {
    CLI::App& command = *app_.add_subcommand(name, help);
    command.set_version_flag("--version", kVersion);
    command.footer("");
    return *command.callback(std::move(action));
  }

  CLI::App& addWindow(const std::string& name, const std::string& help, WindowCommand::Verb verb) {
    return add(name, help, [this, verb] { window_.verb = verb; });
  }

  void describeWindowCommands() {
    using Verb = WindowCommand::Verb;
    addPath(addWindow("play", "Play a level or a pack; it reloads when saved", Verb::play), "level",
            window_.path, "A level, or a folder or zip of them")
        ->required();
    addPath(addWindow("edit", "Open the editor", Verb::edit), "level", window_.path,
            "A level, which need not exist yet");
    addPath(addWindow("watch", "Watch a replay, with the time controls", Verb::watch), "replay",
            window_.path, "A replay")
        ->required();

    CLI::App& shot = addWindow("shot", "Draw one frame, with no display", Verb::shot);
    ShotOptions& options = window_.shot;
    addPath(shot, "source", window_.path, "A level or a replay")->required();
    addPath(shot, "--out", options.out, "The PNG to write, or a GIF of the whole loop")
        ->required()
        ->check(refuseJsonName);
    addNumber<int>(shot, "--loop", options.loop, 1, kMaxLoops, "The loop to show (the last)");
    addNumber<Ticks>(shot, "--tick", options.tick, 0, kMaxLoopLength.count, "The tick to show");
    const auto takeSize = [&options](const std::string& text) {
      const std::size_t cross = text.find_first_of("xX");
      if (cross == std::string::npos) {
        throw CLI::ValidationError("--size", "expected a width and a height, such as 1280x720");
      }
      options.width =
          numberArgument("--size", text.substr(0, cross), kLeastShotSide, kMostShotSide);
      options.height =
          numberArgument("--size", text.substr(cross + 1), kLeastShotSide, kMostShotSide);
    };
    shot.add_option_function<std::string>("--size", takeSize,
                                          "In pixels (1280x720; a GIF, 640x320)")
        ->type_name("WxH");
    addNumber<int>(shot, "--frames", options.frames, 1, kMostShotFrames, "Draw a numbered series");
    addNumber<Ticks>(shot, "--every", options.every, 1, kMaxLoopLength.count,
                     "Ticks between the frames of a series (2)");
    shot.add_flag("--paths", options.paths, "Draw the way that each self goes");
    shot.add_flag("--grid", options.grid, "Draw the tiles' coordinates");
    shot.parse_complete_callback([&shot, &options] {
      if (!asksForFilm(options)) {
        return;
      }
      for (const char* flag : {"--tick", "--frames", "--every", "--paths", "--grid"}) {
        if (shot.count(flag) > 0) {
          throw CLI::ValidationError(flag, "is for a PNG; a GIF takes only --loop and --size");
        }
      }
      if (shot.count("--size") == 0) {
        options.width = 640;
        options.height = 320;
      }
    });
  }

  void describeReplay() {
    CLI::App& replay = add("replay", "Run a replay headless and print the result",
                           [this] { status_ = replayCommand(replay_, console_); });
    addPath(replay, "replay", replay_.replay, "A replay, a solution or a test")->required();
    addPath(replay, "--level", replay_.level, "Run it on this level instead of its own");
    addNumber<Ticks>(replay, "--until", replay_.until, 0, kMaxLoopLength.count,
                     "Stop the last loop at this tick");
    replay.add_flag("--json", replay_.json, "Print the result as JSON");
    replay.add_flag("--trace", replay_.trace, "Print a line for each event");
    addPath(replay, "--out", replay_.out, "Save it with keys, checks and the level inside");

    addPath(add("drive", "Let a program play a level, with a line of JSON in and a line out",
                [this] { status_ = driveCommand(driven_, console_); }),
            "level", driven_, "A level")
        ->required();
  }

  void describeChecks() {
    CLI::App& test = add("test", "Run gameplay tests and solutions",
                         [this] { status_ = testCommand(test_, console_); });
    addPaths(test, test_.paths, "Files, or folders with *.test.json and *.solution.json below");
    addPath(test, "--junit", test_.junit, "Also write the results as JUnit XML")
        ->check(refuseJsonName);

    CLI::App& check = add("check", "Validate levels, and run their solutions and bypasses",
                          [this] { status_ = checkCommand(check_, console_); });
    addPaths(check, check_.paths, "Levels, or folders with levels below");
    check.add_flag("--strict", check_.rigour.strict,
                   "Also run tests and the solver, and fail on anything doubtful");
    check.add_flag("--slack", check_.rigour.slack,
                   "Each solution must win with its steps up to 0.25 s late");
    check.add_flag("--idle", check_.rigour.idle, "Each thing must be needed");
    addNumber<double>(check, "--seconds", check_.seconds, 0.001, 1e6, "Take no longer than this");
    check.add_flag("--json", check_.json, "Print the results as JSON");
    addPath(check, "--junit", check_.junit, "Also write the results as JUnit XML")
        ->check(refuseJsonName);

    CLI::App& solve = add("solve", "Search for a win in the fewest loops",
                          [this] { status_ = solveCommand(solve_, console_); });
    addPath(solve, "level", solve_.level, "A level")->required();
    addNumber<int>(solve, "--max-loops", solve_.maxLoops, 1, kMaxLoops, "Try no more than this");
    addNumber<double>(solve, "--seconds", solve_.seconds, 0.001, 1e6, "Give up after this (60)");
    addPath(solve, "--out", solve_.out, "Save the win as a replay");
    solve.add_flag("--json", solve_.json, "Print the result as JSON");
  }

  void describeAuthoring() {
    addPath(add("new", "Write a small working level; never overwrites",
                [this] { status_ = newCommand(newLevel_, console_); }),
            "level", newLevel_, "The file to make")
        ->required();

    CLI::App& tidy = add("tidy", "Rewrite levels and their replays as the editor saves them",
                         [this] { status_ = tidyCommand(tidy_, console_); });
    addPaths(tidy, tidy_.paths, "Files, or folders with levels below");
    tidy.add_flag("--rekey", tidy_.rekey, "Make each solution's keys afresh from its plans");

    addPath(add("share", "Print a short code that opens a level or a replay anywhere",
                [this] { status_ = shareCommand(shared_, console_); }),
            "file", shared_, "A level or a replay")
        ->required();

    CLI::App& pack = add("pack", "Check a folder of levels, and make it one file to share",
                         [this] { status_ = packCommand(pack_, console_); });
    addPath(pack, "folder", pack_.folder, "A folder of levels")->required();
    addPath(pack, "--out", pack_.out, "The zip to write")->required();

    addPaths(add("text", "Print a pack's words as a template for translators",
                 [this] { status_ = textCommand(translated_, console_); }),
             translated_, "Folders or zips of levels");
    add("schema", "Print the JSON Schema of a kind of file", [this] {
      status_ = schemaCommand(schemaKind_, console_);
    }).add_option("kind", schemaKind_, "level (the default), replay, test, pack or theme");
  }

  const Console& console_;
  CLI::App app_{"Yesterself: a time-loop puzzle platformer.", "yesterself"};
  std::optional<ExitStatus> status_;
  WindowCommand window_;
  ReplayOptions replay_;
  TestOptions test_;
  CheckOptions check_;
  SolveOptions solve_;
  TidyOptions tidy_;
  PackOptions pack_;
  Paths translated_;
  std::filesystem::path newLevel_;
  std::filesystem::path shared_;
  std::filesystem::path driven_;
  std::string schemaKind_ = "level";
};

}  // namespace

bool asksForFilm(const ShotOptions& shot) {
  return lowerCase(pathText(shot.out.extension())) == ".gif";
}

std::filesystem::path framePath(const ShotOptions& shot, int frame) {
  if (!shot.frames) {
    return shot.out;
  }
  std::filesystem::path path = shot.out.parent_path() / shot.out.stem();
  path += fmt::format("-{:04}", frame);
  return path += shot.out.extension();
}

Result runCommandLine(std::span<const std::string> arguments, const Console& console) {
  return Parser{console}.run(arguments);
}

Result runCommandLine(int argc, const char* const* argv) {
  const std::vector<std::string> arguments(argv + std::min(argc, 1), argv + argc);
  return runCommandLine(arguments, {std::cout, std::cerr, errorsGoToTerminal(), &std::cin});
}

}  // namespace yesterself
