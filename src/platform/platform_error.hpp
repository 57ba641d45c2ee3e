#pragma once

#include <stdexcept>

namespace yesterself {

/// The system refused something: no display, a missing data file, a picture that cannot be written.
/// Its message is for the player.
struct PlatformError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace yesterself
