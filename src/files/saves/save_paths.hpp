#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "files/disk/disk.hpp"

// What lies where in the player's folder.

namespace yesterself {

inline constexpr std::string_view kProgressFile = "progress.json";
inline constexpr std::string_view kWinsFolder = "replays";
inline constexpr std::string_view kBestFolder = "best";
inline constexpr std::string_view kUnfinishedFolder = "unfinished";
inline constexpr std::string_view kOwnLevelsFolder = "levels";
inline constexpr std::string_view kPacksFolder = "packs";
inline constexpr std::string_view kRecoveryFolder = "recovery";
inline constexpr std::string_view kBundlesFolder = "exports";

inline constexpr std::string_view kReplayEnding = ".replay.json";

/// A level's replay in `best` or in `unfinished`, by the key of its progress.
inline std::filesystem::path keptReplayPath(const std::filesystem::path& folder,
                                            std::string_view kind, std::string_view key) {
  return folder / kind / pathFromText(std::string(key).append(kReplayEnding));
}

}  // namespace yesterself
