#include "files/level/level_file.hpp"
#include "files/level/level_problems.hpp"
#include "files/wording.hpp"

namespace yesterself {

Blueprint starterLevel(std::string name) {
  constexpr std::string_view kStarter = R"({
    "par": 2,
    "hints": ["One self can hold the door for another."],
    "map": [
      "########################",
      "#..............#.......#",
      "#..............#.......#",
      "#..............#.......#",
      "#..............#.......#",
      "#..............#.......#",
      "#..............#.....C.#",
      "#...................####",
      "#......P............####",
      "########################"
    ],
    "things": [
      {"type": "plate", "at": [2, 8], "signal": "a"},
      {"type": "door", "at": [15, 7], "when": "a"}
    ]
  })";
  Blueprint level = parseLevel(kStarter, "").value->blueprint;
  name.resize(firstCharacters(name, kMaxNameLength).size());
  level.name = std::move(name);
  return level;
}

}  // namespace yesterself
