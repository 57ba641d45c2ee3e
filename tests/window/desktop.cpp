#include "desktop.hpp"

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <system_error>

namespace yesterself {
namespace {

std::string firstLine(const std::string& text) { return text.substr(0, text.find('\n')); }

std::vector<std::string> commandOf(const std::string& program, std::vector<std::string> words) {
  words.insert(words.begin(), program);
  return words;
}

}  // namespace

Desktop::Desktop(PixelSize size) : size_(size) {
  std::string name = std::filesystem::temp_directory_path() / "yesterself дом 家 XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error("cannot make " + name);
  }
  home_ = name;
  // It prints the number of the display that it chose, once that is ready.
  display_ = std::make_unique<Process>(
      std::vector<std::string>{"sh", "-c",
                               "exec Xvfb -displayfd 1 -screen 0 " + std::to_string(size.width) +
                                   "x" + std::to_string(size.height) +
                                   "x24 -fbdir . -noreset -nolisten tcp 2>display-errors.log"},
      Environment{}, home_ / "display.log");
  if (!eventually([&] { return display_->output().ends_with('\n') || !display_->running(); }) ||
      !display_->running()) {
    throw std::runtime_error("Xvfb did not start: see " + name);
  }
  environment = {{"DISPLAY", ":" + firstLine(display_->output())},
                 {"WAYLAND_DISPLAY", std::nullopt},
                 {"SDL_VIDEODRIVER", "x11"},
                 {"SDL_AUDIODRIVER", "no-sound-card"},
                 {"LC_ALL", "C.UTF-8"},
                 {"LANG", "C.UTF-8"},
                 {"LANGUAGE", std::nullopt},
                 {"HOME", name},
                 {"XDG_DATA_HOME", name}};
}

Desktop::~Desktop() {
  game_.reset();
  display_->askToEnd();
  static_cast<void>(eventually([&] { return !display_->running(); }));
  std::error_code ignored;
  std::filesystem::remove_all(home_, ignored);
}

std::filesystem::path Desktop::playerFolder() const { return home_ / "yesterself"; }

std::filesystem::path Desktop::write(const std::string& name, const std::string& text) const {
  std::filesystem::path file = home_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file) << text;
  return file;
}

void Desktop::launch(const std::vector<std::string>& arguments) {
  game_ = std::make_unique<Process>(commandOf(program, arguments), environment, home_ / "game.log");
  // The title gains its screen's name when the first screen is open.
  const bool opened = eventually([&] {
    window_ = firstLine(runTool({"xdotool", "search", "--name", ". Yesterself$"}).output);
    return !game_->running() ||
           (!window_.empty() &&
            firstLine(runTool({"xdotool", "getwindowfocus", "-f"}).output) == window_);
  });
  if (!opened || !game_->running()) {
    throw std::runtime_error("no window opened. The game wrote: " + game_->output());
  }
}

void Desktop::requestClose() { game_->askToEnd(); }

Finished Desktop::finish() { return {game_->wait(), game_->output()}; }

void Desktop::crash() { game_.reset(); }

Finished Desktop::run(const std::vector<std::string>& arguments) const {
  return runTool(commandOf(program, arguments));
}

Finished Desktop::runTool(const std::vector<std::string>& command) const {
  Process tool(command, environment, home_ / "tool.log");
  return {tool.wait(), tool.output()};
}

std::string Desktop::xdotool(std::vector<std::string> words) const {
  const Finished tool = runTool(commandOf("xdotool", std::move(words)));
  if (tool.status != 0) {
    throw std::runtime_error("xdotool: " + tool.output + "The game wrote: " + game_->output());
  }
  return firstLine(tool.output);
}

std::string Desktop::title() const { return xdotool({"getwindowname", window_}); }

void Desktop::awaitTitle(const std::string& part) const {
  if (!eventually([&] { return title().find(part) != std::string::npos; })) {
    throw std::runtime_error("the window is still \"" + title() + "\", not \"" + part + "\"");
  }
}

Image Desktop::screenshot() const {
  // The pixels are the last part of the file that Xvfb keeps its screen in.
  Image image(size_);
  std::ifstream file(home_ / "Xvfb_screen0", std::ios::binary);
  const auto bytes = static_cast<std::streamsize>(image.bytes());
  file.seekg(-bytes, std::ios::end).read(reinterpret_cast<char*>(image.row(0).data()), bytes);
  for (int y = 0; y < image.height(); ++y) {
    for (Texel& texel : image.row(y)) {
      texel |= 0xff000000U;
    }
  }
  return image;
}

void Desktop::moveMouse(Vec2 to) const {
  xdotool({"mousemove", std::to_string(nearestInt(to.x)), std::to_string(nearestInt(to.y))});
}

void Desktop::click(Vec2 at) const {
  moveMouse(at);
  xdotool({"click", "1"});
}

void Desktop::drag(Vec2 from, Vec2 to) const {
  moveMouse(from);
  xdotool({"mousedown", "1"});
  moveMouse(to);
  xdotool({"mouseup", "1"});
}

void Desktop::setFocus(bool focused) const {
  const std::string root = xdotool({"search", "--maxdepth", "0", "--name", ""});
  xdotool({"windowfocus", focused ? window_ : root});
}

}  // namespace yesterself
