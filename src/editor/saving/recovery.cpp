#include "editor/saving/recovery.hpp"

#include <fmt/format.h>

#include <random>
#include <system_error>
#include <utility>
#include <vector>

#include "editor/saving/level_store.hpp"
#include "files/disk/disk.hpp"
#include "files/saves/save_paths.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kRecoveredLevel = "level.json";
constexpr std::string_view kRecoveredOrigin = "origin";

std::filesystem::file_time_type writtenAt(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::last_write_time(file, ignored);
}

void removeCopy(PlayerFolder& saves, const std::filesystem::path& copy) {
  saves.post([copy](const std::filesystem::path& /*folder*/) {
    std::error_code ignored;
    std::filesystem::remove_all(copy, ignored);
    return std::nullopt;
  });
}

}  // namespace

RecoveryCopy::RecoveryCopy(PlayerFolder& saves) : saves_(saves) {
  if (const auto copies = saves.path(kRecoveryFolder)) {
    folder_ = *copies / fmt::format("{:08x}", std::random_device{}());
  }
}

void RecoveryCopy::keep(const LevelDraft& draft, const std::filesystem::path& origin,
                        PlayerFolder::Report report) {
  // A second editor that is open at the same time may have taken the copy for a leftover.
  std::error_code ignored;
  if (folder_.empty() ||
      (kept_ == draft && (saves_.busy() || std::filesystem::exists(folder_, ignored)))) {
    return;
  }
  kept_ = draft;
  saves_.post(
      [copy = folder_, draft, origin](const std::filesystem::path& /*folder*/) {
        LevelStore store(copy / kRecoveredLevel);
        store.read();
        const auto problem = writeFile(copy / kRecoveredOrigin, pathText(origin));
        return problem ? problem : store.write(draft);
      },
      std::move(report));
}

void RecoveryCopy::discard() {
  if (std::exchange(kept_, std::nullopt)) {
    removeCopy(saves_, folder_);
  }
}

std::optional<RescuedWork> RecoveryCopy::findLeftover(const std::filesystem::path& origin) const {
  std::optional<RescuedWork> latest;
  if (folder_.empty()) {
    return latest;
  }
  for (const auto& copy :
       listFolder(folder_.parent_path()).value.value_or(std::vector<std::filesystem::path>{})) {
    const auto source = pathFromText(readFile(copy / kRecoveredOrigin).value.value_or(""));
    const auto time = writtenAt(copy / kRecoveredLevel);
    if (copy == folder_ || (!origin.empty() && source != origin) ||
        (latest && time < writtenAt(latest->copy / kRecoveredLevel))) {
      continue;
    }
    if (auto draft = LevelStore(copy / kRecoveredLevel).read().value) {
      latest = {copy, source, std::move(*draft), writtenAt(source) > time};
    }
  }
  return latest;
}

void discardLeftover(PlayerFolder& saves, const RescuedWork& work) { removeCopy(saves, work.copy); }

}  // namespace yesterself
