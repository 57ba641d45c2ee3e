#include "editor/saving/recovery.hpp"

#include <fmt/format.h>

#include <random>
#include <system_error>
#include <utility>
#include <vector>

#include "editor/saving/level_store.hpp"
#include "files/disk.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kRecoveredLevel = "level.json";
constexpr std::string_view kRecoveredOrigin = "origin";

std::filesystem::file_time_type writtenAt(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::last_write_time(file, ignored);
}

void removeCopy(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
}

}  // namespace

RecoveryCopy::RecoveryCopy(const std::optional<std::filesystem::path>& playerFolder) {
  if (playerFolder) {
    folder_ = *playerFolder / "recovery" / fmt::format("{:08x}", std::random_device{}());
  }
}

std::optional<Problem> RecoveryCopy::keep(const LevelDraft& draft,
                                          const std::filesystem::path& origin) {
  // A second editor that is open at the same time may have taken the copy for a leftover.
  std::error_code ignored;
  if (folder_.empty() || (kept_ == draft && std::filesystem::exists(folder_, ignored))) {
    return std::nullopt;
  }
  kept_ = draft;
  LevelStore store(folder_ / kRecoveredLevel);
  store.read();
  const auto problem = writeFile(folder_ / kRecoveredOrigin, pathText(origin));
  return problem ? problem : store.write(draft);
}

void RecoveryCopy::discard() {
  if (std::exchange(kept_, std::nullopt)) {
    removeCopy(folder_);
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

void discardLeftover(const RescuedWork& work) { removeCopy(work.copy); }

}  // namespace yesterself
