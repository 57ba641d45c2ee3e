#include <io.h>

#include <cstdio>

#include "cli/terminal.hpp"

namespace yesterself {

bool errorsGoToTerminal() { return _isatty(_fileno(stderr)) != 0; }

}  // namespace yesterself
