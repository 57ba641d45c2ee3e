#pragma once

namespace yesterself {

/// Whether a person is watching standard error, rather than a file or a pipe.
bool errorsGoToTerminal();

}  // namespace yesterself
