#pragma once

#include <filesystem>
#include <optional>

#include "editor/model/document.hpp"
#include "game/saves/player_folder.hpp"

// Unsaved work is copied to a folder of its own under the player's `recovery`, as an ordinary
// level and solution. Whatever is still there when an editor starts was left by a crash.

namespace yesterself {

struct RescuedWork {
  std::filesystem::path copy;    ///< Its folder.
  std::filesystem::path origin;  ///< The file that it belongs to, if it had one.
  LevelDraft draft;
  bool originIsNewer = false;
};

class RecoveryCopy {
 public:
  explicit RecoveryCopy(PlayerFolder& saves);

  /// Does nothing if this is what it holds already. `report` hears how a write went.
  void keep(const LevelDraft& draft, const std::filesystem::path& origin,
            PlayerFolder::Report report);
  void discard();

  /// The latest work that another editor left for `origin`, or with an empty path for any file.
  std::optional<RescuedWork> findLeftover(const std::filesystem::path& origin) const;

 private:
  PlayerFolder& saves_;
  std::filesystem::path folder_;
  std::optional<LevelDraft> kept_;
};

void discardLeftover(PlayerFolder& saves, const RescuedWork& work);

}  // namespace yesterself
