#pragma once

#include <iosfwd>

#include "cli/command_line.hpp"
#include "game/context.hpp"

namespace yesterself {

/// Pushes the first screens of a command, unless there is an error among the problems returned.
Problems openCommand(Context& context, const WindowCommand& command);

/// Carries out a command that draws, until its window is closed. What is wrong goes to `errors`.
ExitStatus runWindowCommand(const WindowCommand& command, std::ostream& errors);

}  // namespace yesterself
