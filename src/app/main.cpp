#include <SDL_main.h>

#include <iostream>
#include <variant>

#include "app/window_commands.hpp"
#include "cli/command_line.hpp"

int main(int argc, char* argv[]) {
  using namespace yesterself;
  const auto parsed = runCommandLine(argc, argv);
  if (const auto* command = std::get_if<WindowCommand>(&parsed)) {
    return static_cast<int>(runWindowCommand(*command, std::cerr));
  }
  return static_cast<int>(*std::get_if<ExitStatus>(&parsed));
}
