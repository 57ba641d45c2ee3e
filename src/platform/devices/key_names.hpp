#pragma once

#include <string>

// SDL's names of keys. A place is named after what a US keyboard has there.

namespace yesterself {

/// As SDL spells the place, whatever the case of `name`. Empty if there is no such place.
std::string placeNamed(const std::string& name);
/// What the player's layout has at a place.
std::string legendAt(const std::string& place);

}  // namespace yesterself
