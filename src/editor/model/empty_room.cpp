#include "editor/model/empty_room.hpp"

#include <string>
#include <utility>

#include "editor/model/terrain_edits.hpp"
#include "files/level/level_problems.hpp"
#include "files/wording.hpp"

namespace yesterself {

LevelDraft emptyRoom(std::string_view name) {
  constexpr int kWidth = 24;
  constexpr int kHeight = 12;
  Blueprint level{.name = std::string(firstCharacters(name, kMaxNameLength)),
                  .map = TileMap(kWidth, kHeight, Terrain::wall)};
  paintArea(level.map, {{1, 1}, {kWidth - 2, kHeight - 2}}, Terrain::empty);
  level.map.set({6, kHeight - 2}, Terrain::pod);
  level.map.set({kWidth - 4, kHeight - 2}, Terrain::core);
  return {std::move(level), {}};
}

}  // namespace yesterself
