#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "files/language/po_file.hpp"
#include "files/level/level_file.hpp"
#include "files/pack/pack.hpp"

namespace yesterself {

namespace {

using Entries = std::vector<TemplateEntry>;

void addScene(Entries& entries, const Pack& pack, std::string_view name, const StoryScene& scene) {
  for (const StoryShot& shot : scene) {
    entries.push_back({shot.text, fmt::format("{}: a line of its {} scene", pack.name, name)});
  }
}

void addLevel(Entries& entries, const PackLevel& listed, const Blueprint& level) {
  const auto add = [&](const std::string& text, std::string_view role) {
    entries.push_back({text, fmt::format("{}: {}", listed.stem, role)});
  };
  add(level.name, "the level's name");
  add(listed.teaser, "on the map, until it is won");
  add(listed.story, "before it");
  for (const Thing& thing : level.things) {
    if (const auto* sign = std::get_if<Sign>(&thing.kind)) {
      add(sign->text, "a sign");
    }
  }
  for (std::size_t hint = 0; hint < level.hints.size(); ++hint) {
    add(level.hints[hint], fmt::format("hint {} of {}", hint + 1, level.hints.size()));
  }
  add(listed.afterword, "once it is won");
}

}  // namespace

ExitStatus textCommand(const Paths& packs, const Console& console) {
  Entries entries;
  for (const std::filesystem::path& folder : packs) {
    const std::optional<Pack> pack = reported(loadPack(folder), console);
    if (!pack) {
      return ExitStatus::badInput;
    }
    entries.push_back({pack->name, "The name of a pack or a world"});
    entries.push_back({pack->description, pack->name + ": what it is"});
    addScene(entries, *pack, "opening", pack->opening);
    for (const PackLevel& listed : pack->levels) {
      const std::optional<LevelFile> level = reported(loadLevel(listed.path), console);
      if (!level) {
        return ExitStatus::badInput;
      }
      addLevel(entries, listed, level->blueprint);
    }
    addScene(entries, *pack, "closing", pack->closing);
    entries.push_back({pack->ending, pack->name + ": after its last level"});
    entries.push_back({pack->farewell, pack->name + ": as the game's ending passes through it"});
    addScene(entries, *pack, "last", pack->epilogue);
  }
  console.out << templateText(entries);
  return ExitStatus::success;
}

}  // namespace yesterself
