#pragma once

#include <filesystem>
#include <optional>

#include "editor/model/document.hpp"
#include "files/problem.hpp"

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
  /// With no folder, nothing is kept.
  explicit RecoveryCopy(const std::optional<std::filesystem::path>& playerFolder);

  /// Does nothing if this is what it holds already.
  [[nodiscard]] std::optional<Problem> keep(const LevelDraft& draft,
                                            const std::filesystem::path& origin);
  void discard();

  /// The latest work that another editor left for `origin`, or with an empty path for any file.
  std::optional<RescuedWork> findLeftover(const std::filesystem::path& origin) const;

 private:
  std::filesystem::path folder_;
  std::optional<LevelDraft> kept_;
};

void discardLeftover(const RescuedWork& work);

}  // namespace yesterself
