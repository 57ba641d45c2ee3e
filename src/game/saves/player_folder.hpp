#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "files/disk/disk_queue.hpp"
#include "files/replay/replay_file.hpp"
#include "files/saves/progress.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

/// The one owner of the player's folder. A change holds in memory at once, and reaches the disk
/// outside the frame, merged with what other windows have saved.
class PlayerFolder {
 public:
  /// Is given the folder, perhaps on another thread, so it takes all else by value.
  using Job = std::function<std::optional<Problem>(const std::filesystem::path&)>;
  /// Is told in a later `update` how a job went.
  using Report = std::function<void(const std::optional<Problem>&)>;

  /// With no folder, progress lasts until the program ends. `failed` hears of each failed write.
  PlayerFolder(std::optional<std::filesystem::path> folder,
               std::function<void(const Problem&)> failed);
  PlayerFolder(const PlayerFolder&) = delete;
  PlayerFolder& operator=(const PlayerFolder&) = delete;

  const std::optional<std::filesystem::path>& path() const { return folder_; }
  /// One of the folders of `files/saves/save_paths.hpp`.
  std::optional<std::filesystem::path> path(std::string_view inner) const;
  /// What was wrong with the saved progress.
  const Problems& problems() const { return problems_; }

  const Progress& progress() const { return progress_; }
  /// Merges it with what is known of that level.
  void note(const std::string& key, const LevelProgress& level);
  void notePlayed(const std::string& key);
  /// Takes up what other windows have saved.
  void refresh();

  /// Among the replays, under the date and `name`. With a `bestOf` key, as that level's best too.
  void keepWin(std::string name, Replay win, const std::string& bestOf);
  void keepBest(const std::string& key, Replay win);
  /// For the next visit. With no loops, it forgets those that were kept.
  void keepLoops(const std::string& key, Replay loops);
  /// These two have no value, and perhaps no problem, if nothing was kept.
  Loaded<Replay> keptLoops(const std::string& key) const;
  Loaded<Replay> keptBest(const std::string& key) const;

  /// Any other work on the folder. With no `report`, a problem is a failed write.
  void post(Job job, Report report = {});
  /// Work that leads to a save, to be done a little in each `update`.
  void takeOn(Sliced<Done> chore) { chores_.push_back(std::move(chore)); }

  /// Call in each frame.
  void update(std::chrono::milliseconds budget);
  bool busy() const;
  /// Waits until all is on the disk. Call it before the program ends.
  void finish();

 private:
  struct Outcome {
    std::optional<Problem> problem;
    std::atomic<bool> known = false;
  };
  struct Posted {
    std::shared_ptr<Outcome> outcome;
    Report report;
  };
  /// Loops that the disk does not hold yet.
  struct Unwritten {
    std::shared_ptr<const Replay> loops;
    bool posted = false;
  };

  void postChanges();
  void postProgress();
  void hearReports();
  Job bestJob(const std::string& key, std::shared_ptr<const Replay> win) const;
  Sliced<Done> addChecks(std::shared_ptr<const Replay> win,
                         std::shared_ptr<std::filesystem::path> file, std::string bestOf);

  std::optional<std::filesystem::path> folder_;
  std::function<void(const Problem&)> failed_;
  Problems problems_;
  Progress progress_;
  bool progressChanged_ = false;
  std::map<std::string, Unwritten> unwritten_;
  std::deque<Sliced<Done>> chores_;
  std::deque<Posted> posted_;
  std::optional<DiskQueue> queue_;
};

}  // namespace yesterself
