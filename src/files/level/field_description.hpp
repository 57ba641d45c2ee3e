#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "files/json/json_text.hpp"
#include "sim/thing.hpp"

// The fields of a level file, as the schema and the level reference tell of them.

namespace yesterself {

/// The values that a field takes.
struct FieldShape {
  std::string words;   ///< Such as `a whole number from 1 to 99`.
  JsonMembers schema;  ///< The same, in the keywords of JSON Schema.
};

FieldShape shapeOfField(const Field& field);

struct FieldDescription {
  std::string_view name;
  Need need = Need::optional;
  std::string_view help;
  FieldShape shape;
  std::string defaultJson;  ///< Empty if it has no default.
};

using FieldDescriptions = std::vector<FieldDescription>;

/// The level's own. The shape of `things` refers to `#/definitions/thing`.
FieldDescriptions levelFieldDescriptions();
/// `at` and `id`, which every thing has beside its `type`.
FieldDescriptions commonFieldDescriptions();
/// The kind's own.
FieldDescriptions fieldDescriptionsOf(const Kind& kind);

}  // namespace yesterself
