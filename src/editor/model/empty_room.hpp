#pragma once

#include <string_view>

#include "editor/model/document.hpp"

namespace yesterself {

/// A bare room with a pod and a core.
LevelDraft emptyRoom(std::string_view name = {});

}  // namespace yesterself
