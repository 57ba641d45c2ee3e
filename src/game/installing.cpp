#include "game/installing.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <algorithm>
#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/disk/zip.hpp"
#include "files/pack/pack.hpp"
#include "files/saves/save_paths.hpp"
#include "game/saves/inheritance.hpp"

namespace yesterself {
namespace {

/// With no id, a pack is taken for another only if much about them is the same.
std::string installedName(const MapPack& pack) {
  const std::string likeness = pack.name + '\n' + pack.author + '\n' + pack.levels.front().name;
  return (pack.id.empty() ? lastingName(pack.name, likeness) : lastingName(pack.id, pack.id)) +
         ".zip";
}

/// Only a zip that is whole replaces another.
std::optional<Problem> copyWholeZip(const std::filesystem::path& from,
                                    const std::filesystem::path& to) {
  const Loaded<std::string> bytes = readFile(from);
  if (!bytes.value) {
    return bytes.problems.front();
  }
  const Loaded<ZipArchive> zip = ZipArchive::open(*bytes.value, pathText(from));
  if (!zip.value) {
    return zip.problems.front();
  }
  for (const auto& [name, entry] : zip.value->entries()) {
    if (const Loaded<std::string> file = zip.value->read(name); !file.value) {
      return file.problems.front();
    }
  }
  return writeFile(to, *bytes.value);
}

}  // namespace

void installPack(Context& context, const MapPack& pack,
                 std::function<void(const std::filesystem::path&)> then) {
  const std::optional<std::filesystem::path> packs = context.saves.path(kPacksFolder);
  if (!packs) {
    then(pack.folder);
    return;
  }
  const std::filesystem::path copy = *packs / installedName(pack);
  const auto replaced = std::make_shared<std::optional<Pack>>();
  context.saves.post(
      [zip = pack.folder, copy, replaced](const std::filesystem::path& /*folder*/) {
        *replaced = loadPack(copy).value;
        return copyWholeZip(zip, copy);
      },
      [&context, copy, replaced, name = pack.name, version = pack.version,
       then = std::move(then)](const std::optional<Problem>& problem) {
        if (problem) {
          context.report(context.text("packs.not_installed"), {*problem});
          return;
        }
        const std::string former = *replaced ? (*replaced)->version : "";
        const bool versions = !former.empty() && !version.empty() && former != version;
        context.toasts.show(
            context.text(versions    ? "packs.updated"
                         : *replaced ? "packs.replaced"
                                     : "packs.installed",
                         {{"name", name}, {"former", former}, {"version", version}}));
        then(copy);
      });
}

bool isInstalled(const Context& context, const MapPack& pack) {
  return hasZipName(pack.folder) && pack.folder.parent_path() == context.saves.path(kPacksFolder);
}

void askToRemove(Context& context, const MapPack& pack) {
  const auto remove = [&context, zip = pack.folder] {
    context.saves.post([zip](const std::filesystem::path& /*folder*/) { return removeFile(zip); });
  };
  const Phrasebook& text = context.text;
  context.ask(text("packs.remove"), text("packs.remove_text", {{"name", pack.name}}),
              {{text("packs.remove_yes"), remove}, {text("packs.remove_no")}});
}

WorldMap withInstalledPacksAfresh(Context& context, const WorldMap& worldMap) {
  WorldMap fresh = worldMap;
  std::erase_if(fresh, [&](const MapPack& pack) { return isInstalled(context, pack); });
  const bool all = std::ranges::count(worldMap, PackKind::own, &MapPack::kind) > 0;
  for (MapPack& pack : loadInstalledPacks(*context.saves.path(kPacksFolder))) {
    if (all || std::ranges::count(worldMap, pack.folder, &MapPack::folder) > 0) {
      inheritScores(context.saves, pack);
      fresh.push_back(std::move(pack));
    }
  }
  return fresh;
}

}  // namespace yesterself
