#pragma once

#include <string>

namespace yesterself {

/// A JSON Schema (draft-07) of a level, made from the field descriptions that the loader uses.
std::string levelSchema();

}  // namespace yesterself
