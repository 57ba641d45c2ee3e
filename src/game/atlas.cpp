#include "game/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "files/disk.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"

namespace yesterself {
namespace {

std::vector<SiteId> everySite(const Atlas& atlas) {
  std::vector<SiteId> ids;
  for (std::size_t region = 0; region < atlas.size(); ++region) {
    for (std::size_t site = 0; site < atlas[region].sites.size(); ++site) {
      ids.push_back({region, site});
    }
  }
  return ids;
}

}  // namespace

Site loadSite(const std::filesystem::path& file, std::string_view theme) {
  Loaded<LevelFile> loaded = loadLevel(file);
  Site site{.file = file, .name = pathText(file.stem())};
  site.level.problems = std::move(loaded.problems);
  if (loaded.value) {
    Blueprint& level = site.level.value.emplace(std::move(loaded.value->blueprint));
    level.theme = level.theme.empty() ? std::string(theme) : level.theme;
    site.name = level.name = level.name.empty() ? site.name : level.name;
  }
  return site;
}

Region loadRegion(const std::filesystem::path& folder, const std::string& keyPrefix) {
  Loaded<Pack> pack = loadPack(folder);
  Region region{.folder = folder, .name = pathText(folder.filename())};
  region.problems = std::move(pack.problems);
  if (!pack.value) {
    return region;
  }
  region.name = pack.value->name;
  region.theme = pack.value->theme;
  region.ending = pack.value->ending;
  for (const PackLevel& entry : pack.value->levels) {
    Site& site = region.sites.emplace_back(loadSite(entry.path, region.theme));
    site.key = keyPrefix + "/" + entry.stem;
    site.label = std::to_string(region.sites.size());
    site.story = entry.story;
    if (pack.value->theme.empty() && region.sites.size() == 1 && site.level.value) {
      region.theme = site.level.value->theme;
    }
  }
  return region;
}

Atlas loadCampaign(const std::filesystem::path& folder) {
  Atlas atlas;
  for (const std::filesystem::path& world : packFoldersIn(folder)) {
    Region& region = atlas.emplace_back(loadRegion(world, pathText(world.filename())));
    region.campaign = true;
    for (Site& site : region.sites) {
      site.label = fmt::format("{}-{}", atlas.size(), site.label);
    }
  }
  return atlas;
}

Atlas loadOwnLevels(const std::filesystem::path& folder, std::string name) {
  // So that the player who is told of the folder finds it. A failure shows when it is read.
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  Atlas atlas{loadRegion(folder, "own")};
  atlas.front().name = std::move(name);
  for (const std::filesystem::path& pack : packFoldersIn(folder)) {
    atlas.push_back(loadRegion(pack, "own/" + pathText(pack.filename())));
  }
  return atlas;
}

std::string headingOf(const Site& site) {
  return site.label.empty() ? site.name : site.label + "  ·  " + site.name;
}

std::optional<Score> bestOf(const Site& site, const Progress& progress) {
  const auto found = progress.levels.find(site.key);
  return found == progress.levels.end() ? std::nullopt : found->second.best;
}

int winsIn(const Region& region, const Progress& progress) {
  return static_cast<int>(std::ranges::count_if(
      region.sites, [&](const Site& site) { return bestOf(site, progress).has_value(); }));
}

int winsToOpen(const Atlas& atlas, std::size_t region, const Progress& progress) {
  if (region == 0 || !atlas[region].campaign) {
    return 0;
  }
  const Region& before = atlas[region - 1];
  const int needed = std::max(1, static_cast<int>(before.sites.size()) - kOpenAtOnce);
  return std::max(0, needed - winsIn(before, progress));
}

bool isOpen(const Atlas& atlas, SiteId id, const Progress& progress) {
  const Region& region = atlas[id.region];
  if (!region.campaign || bestOf(region.sites[id.site], progress)) {
    return true;
  }
  const auto passed =
      std::count_if(region.sites.begin(), region.sites.begin() + static_cast<int>(id.site),
                    [&](const Site& site) { return !bestOf(site, progress); });
  return passed < kOpenAtOnce && winsToOpen(atlas, id.region, progress) == 0;
}

std::optional<SiteId> nextSite(const Atlas& atlas, SiteId after, const Progress& progress) {
  std::vector<SiteId> ids = everySite(atlas);
  std::ranges::rotate(ids, std::ranges::upper_bound(ids, after));
  for (const SiteId id : ids) {
    const Site& site = atlas[id.region].sites[id.site];
    const bool connected =
        id.region == after.region || (atlas[id.region].campaign && atlas[after.region].campaign);
    if (connected && site.level.value && !bestOf(site, progress) && isOpen(atlas, id, progress)) {
      return id;
    }
  }
  return std::nullopt;
}

SiteId currentSite(const Atlas& atlas, const Progress& progress) {
  SiteId last;
  for (const SiteId id : everySite(atlas)) {
    last = atlas[id.region].sites[id.site].key == progress.lastPlayed ? id : last;
  }
  const std::vector<Site>& sites = atlas[last.region].sites;
  const bool won = !sites.empty() && bestOf(sites[last.site], progress);
  return won ? nextSite(atlas, last, progress).value_or(last) : last;
}

}  // namespace yesterself
