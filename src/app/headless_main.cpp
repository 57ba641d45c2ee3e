#include <variant>

#include "cli/command_line.hpp"

int main(int argc, char* argv[]) {
  using namespace yesterself;
  const auto parsed = runCommandLine(argc, argv);
  const auto* status = std::get_if<ExitStatus>(&parsed);
  return static_cast<int>(status != nullptr ? *status : ExitStatus::badInput);
}
