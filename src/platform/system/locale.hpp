#pragma once

#include <string>
#include <vector>

namespace yesterself {

/// The system's or the browser's, most wanted first, as "de" or "pt_BR".
std::vector<std::string> preferredLanguages();

}  // namespace yesterself
