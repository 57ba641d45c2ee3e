#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "editor/model/document.hpp"
#include "files/disk/file_watch.hpp"
#include "files/problem.hpp"

namespace yesterself {

/// A level's file and its companions, with what they held when last read or written.
class LevelStore {
 public:
  /// With an empty path, the level has no file yet.
  explicit LevelStore(const std::filesystem::path& file = {});

  /// Absolute, or empty.
  const std::filesystem::path& file() const { return file_; }
  /// The same store for another file, of which nothing has been read.
  LevelStore movedTo(const std::filesystem::path& file) const;

  /// With a value, the problems are those of a solution that could not be read.
  Loaded<LevelDraft> read();
  /// Leaves alone each file that already says what the draft does.
  [[nodiscard]] std::optional<Problem> write(const LevelDraft& draft);

  /// Whether another program has changed any of them since then.
  bool changedOnDisk() const { return look() != known_; }
  /// Whether the level was there, and is now gone.
  bool vanished() const;
  bool wouldDropComments(const LevelDraft& draft) const;
  /// True once for each change to what the files hold, when that has come to rest.
  bool noticeChange(float seconds);

 private:
  struct Contents {
    std::optional<std::string> level;
    std::vector<Companion> companions;
    bool operator==(const Contents&) const = default;
  };

  Contents look() const;
  void watch(const Contents& contents);
  std::optional<Problem> writeCompanions(const LevelDraft& draft, const Contents& found) const;

  std::filesystem::path file_;
  FileWatch watch_;
  Contents known_;
  Contents noticed_;
  LevelDraft stored_;  ///< What `known_` says.
  std::string schema_;
  bool hasComments_ = false;
  bool foundStrangers_ = false;  ///< Saving found companions that the draft does not have.
};

}  // namespace yesterself
