#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "game/context.hpp"

namespace yesterself {

/// Opens a card that lists levels, starting in `folder`. It has closed by the time `choose` acts.
void browseForLevel(Context& context, const std::filesystem::path& folder,
                    std::function<void(const std::filesystem::path&)> choose);

/// What a typed name or path means: it starts from `folder`, and ends in `.json`.
std::filesystem::path levelPathTyped(std::string_view typed, const std::filesystem::path& folder);

}  // namespace yesterself
