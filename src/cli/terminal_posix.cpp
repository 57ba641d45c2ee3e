#include <unistd.h>

#include "cli/terminal.hpp"

namespace yesterself {

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace yesterself
