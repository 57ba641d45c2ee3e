// The start of both yesterself.exe, which has no console, and yesterself-cli.exe.

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <iostream>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/window_commands.hpp"
#include "cli/command_line.hpp"
#include "cli/terminal.hpp"

namespace yesterself {
namespace {

/// While it lives, the standard streams carry the same bytes as on any system: UTF-8, with no
/// carriage returns.
class Utf8Streams {
 public:
  Utf8Streams() {
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
  }
  ~Utf8Streams() {
    std::cout.flush();
    SetConsoleOutputCP(shellsCodePage_);
  }
  Utf8Streams(const Utf8Streams&) = delete;
  Utf8Streams& operator=(const Utf8Streams&) = delete;

 private:
  UINT shellsCodePage_ = GetConsoleOutputCP();
};

std::string utf8Of(std::wstring_view wide) {
  std::string text(wide.size() * 3, '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

ExitStatus runOn(const Console& console, std::span<const std::string> arguments) {
  const auto parsed = runCommandLine(arguments, console);
  const auto* command = std::get_if<WindowCommand>(&parsed);
  return command != nullptr ? runWindowCommand(*command, console.err)
                            : std::get<ExitStatus>(parsed);
}

/// After a double-click there is nowhere to print, so a failure is told in a box.
ExitStatus runWithoutStreams(std::span<const std::string> arguments) {
  std::ostringstream printed;
  const ExitStatus status = runOn({printed, printed}, arguments);
  if (status != ExitStatus::success) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Yesterself stopped", printed.str().c_str(),
                             nullptr);
  }
  return status;
}

bool isOpen(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

ExitStatus runProgram(std::span<const std::string> arguments) {
  SDL_SetMainReady();
  if (!isOpen(STD_OUTPUT_HANDLE) && !isOpen(STD_ERROR_HANDLE)) {
    return runWithoutStreams(arguments);
  }
  const Utf8Streams streams;
  return runOn({std::cout, std::cerr, errorsGoToTerminal(), &std::cin}, arguments);
}

}  // namespace
}  // namespace yesterself

// Windows's shells leave `*.json` to the program. This asks MinGW's runtime to expand it.
extern "C" {
int _dowildcard = -1;
}

int wmain(int argc, wchar_t* argv[]) {
  std::vector<std::string> arguments;
  for (int index = 1; index < argc; ++index) {
    arguments.push_back(yesterself::utf8Of(argv[index]));
  }
  return static_cast<int>(yesterself::runProgram(arguments));
}
