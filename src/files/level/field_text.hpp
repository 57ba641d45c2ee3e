#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/field.hpp"

// The fields of a thing as a person reads and types them, in the editor's inspector.

namespace yesterself {

/// Such as `2.5`, `true`, `left`, `3, 4` for a pair, `3, 4; 8, 4` for a path, and `a, !b` for a
/// condition. Empty for a field that is left out.
std::string fieldText(const Field& field);

/// Sets what the field points at. If the text will not do, changes nothing and returns false.
[[nodiscard]] bool setFieldText(const Field& field, std::string_view text);

/// Every text that the field takes, if it is a switch or a choice. Otherwise none.
std::vector<std::string> fieldChoices(const Field& field);

}  // namespace yesterself
