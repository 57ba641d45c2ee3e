#pragma once

#include <optional>
#include <string_view>

#include "files/json/json_node.hpp"
#include "files/json/json_text.hpp"
#include "files/level/level_file.hpp"

// A level as a JSON value, whether it is a file of its own or inside a replay.

namespace yesterself {

/// None if a `Blueprint` cannot hold what is written. The document gets every problem, so there
/// may be a level and errors too. `folder` is where it lies, if it is a file.
std::optional<LevelFile> readLevel(const std::optional<JsonNode>& node,
                                   const std::optional<std::filesystem::path>& folder = {});

/// Empty if no tile can be read.
TileMap readMap(const JsonNode& node);

std::optional<Seed> readSeed(const JsonNode& node);

JsonMembers levelMembers(const Blueprint& level, std::string_view schema = {});

}  // namespace yesterself
