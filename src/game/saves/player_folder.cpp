#include "game/saves/player_folder.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <exception>
#include <system_error>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/saves/save_paths.hpp"
#include "files/saves/save_slot.hpp"

namespace yesterself {
namespace {

SaveSlot<Replay> replaySlot(const std::filesystem::path& folder, std::string_view kind,
                            const std::string& key) {
  return findSaveSlot<Replay>(keptReplayPath(folder, kind, key),
                              [](const std::filesystem::path& file) { return loadReplay(file); });
}

std::filesystem::path freeWinPath(const std::filesystem::path& folder, const std::string& stem) {
  std::filesystem::path path = keptReplayPath(folder, kWinsFolder, stem);
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(path, ignored); ++number) {
    path = keptReplayPath(folder, kWinsFolder, fmt::format("{}_{}", stem, number));
  }
  return path;
}

std::optional<Problem> writeLoops(const std::filesystem::path& folder, const std::string& key,
                                  const Replay& loops) {
  const SaveSlot<Replay> slot = replaySlot(folder, kUnfinishedFolder, key);
  if (!loops.loops.empty()) {
    return writeFile(slot.path, replayText(loops));
  }
  return slot.contents.value ? removeFile(slot.path) : std::nullopt;
}

}  // namespace

PlayerFolder::PlayerFolder(std::optional<std::filesystem::path> folder,
                           std::function<void(const Problem&)> failed)
    : folder_(std::move(folder)), failed_(std::move(failed)) {
  if (folder_) {
    Loaded<Progress> saved = loadProgress(*folder_);
    progress_ = std::move(*saved.value);
    problems_ = std::move(saved.problems);
    queue_.emplace(*folder_);
  }
}

std::optional<std::filesystem::path> PlayerFolder::path(std::string_view inner) const {
  return folder_ ? std::optional(*folder_ / inner) : std::nullopt;
}

void PlayerFolder::note(const std::string& key, const LevelProgress& level) {
  LevelProgress& known = progress_.levels[key];
  const LevelProgress before = known;
  merge(known, level);
  progressChanged_ = progressChanged_ || known != before;
}

void PlayerFolder::notePlayed(const std::string& key) {
  progressChanged_ = std::exchange(progress_.lastPlayed, key) != key || progressChanged_;
}

void PlayerFolder::refresh() {
  const auto saved = std::make_shared<Progress>();
  post(
      [saved](const std::filesystem::path& folder) {
        *saved = *loadProgress(folder).value;
        return std::nullopt;
      },
      [this, saved](const std::optional<Problem>& /*none*/) { merge(progress_, *saved); });
}

void PlayerFolder::keepWin(std::string name, Replay win, const std::string& bestOf) {
  if (!folder_) {
    return;
  }
  const std::time_t now = std::time(nullptr);
  name = fmt::format("{:%Y-%m-%d-%H%M%S}-{}", *std::localtime(&now), name);
  const auto keys = std::make_shared<const Replay>(std::move(win));
  const auto file = std::make_shared<std::filesystem::path>();
  // The keys are saved at once. Their checks take a run of every loop, and follow.
  post([stem = std::move(name), keys, file](const std::filesystem::path& folder) {
    *file = freeWinPath(folder, stem);
    return writeFile(*file, replayText(*keys));
  });
  if (!bestOf.empty()) {
    post(bestJob(bestOf, keys));
  }
  takeOn(addChecks(keys, file, bestOf));
}

Sliced<Done> PlayerFolder::addChecks(std::shared_ptr<const Replay> win,
                                     std::shared_ptr<std::filesystem::path> file,
                                     std::string bestOf) {
  Replay checked = *win;
  co_await recordChecks(checked);
  post([win, file, bestOf, text = replayText(checked)](const std::filesystem::path& folder) {
    // Either file may have been deleted or bettered since.
    const auto complete = [&, keys = replayText(*win)](const std::filesystem::path& path) {
      return readFile(path).value == keys ? writeFile(path, text) : std::nullopt;
    };
    const std::optional<Problem> problem = complete(*file);
    return problem || bestOf.empty() ? problem
                                     : complete(replaySlot(folder, kBestFolder, bestOf).path);
  });
  co_return Done{};
}

void PlayerFolder::keepBest(const std::string& key, Replay win) {
  post(bestJob(key, std::make_shared<const Replay>(std::move(win))));
}

PlayerFolder::Job PlayerFolder::bestJob(const std::string& key,
                                        std::shared_ptr<const Replay> win) const {
  return [key, win = std::move(win),
          score = recordOf(progress_, key).best](const std::filesystem::path& folder) {
    const std::optional<Score> saved = recordOf(*loadProgress(folder).value, key).best;
    const bool beatenElsewhere = saved && saved < score;
    return beatenElsewhere ? std::nullopt
                           : writeFile(replaySlot(folder, kBestFolder, key).path, replayText(*win));
  };
}

void PlayerFolder::keepLoops(const std::string& key, Replay loops) {
  unwritten_[key] = {std::make_shared<const Replay>(std::move(loops))};
}

Loaded<Replay> PlayerFolder::keptLoops(const std::string& key) const {
  if (const auto found = unwritten_.find(key); found != unwritten_.end()) {
    const Replay& loops = *found->second.loops;
    return {loops.loops.empty() ? std::nullopt : std::optional(loops), {}};
  }
  return folder_ ? replaySlot(*folder_, kUnfinishedFolder, key).contents : Loaded<Replay>{};
}

Loaded<Replay> PlayerFolder::keptBest(const std::string& key) const {
  return folder_ ? replaySlot(*folder_, kBestFolder, key).contents : Loaded<Replay>{};
}

void PlayerFolder::post(Job job, Report report) {
  if (!queue_) {
    return;
  }
  const auto outcome = std::make_shared<Outcome>();
  posted_.push_back({outcome, std::move(report)});
  queue_->post([job = std::move(job), folder = *folder_, outcome] {
    try {
      outcome->problem = job(folder);
    } catch (const std::exception& error) {
      outcome->problem = {.file = pathText(folder), .message = error.what()};
    }
    outcome->known = true;
  });
}

void PlayerFolder::update(std::chrono::milliseconds budget) {
  sliceFor(budget, [this] {
    if (!chores_.empty() && !chores_.front().work()) {
      chores_.pop_front();
    }
    return !chores_.empty();
  });
  hearReports();
  postChanges();
}

bool PlayerFolder::busy() const { return !chores_.empty() || !posted_.empty(); }

void PlayerFolder::finish() {
  update({});
  while (busy()) {
    if (queue_) {
      queue_->finish();
    }
    update(std::chrono::seconds(1));
  }
}

void PlayerFolder::postChanges() {
  // What changes in every frame, as loops do under a drag, must not pile up behind a slow disk.
  constexpr std::size_t kMostJobsWaiting = 8;
  if (posted_.size() > kMostJobsWaiting) {
    return;
  }
  if (std::exchange(progressChanged_, false)) {
    postProgress();
  }
  for (auto& waiting : unwritten_) {
    if (std::exchange(waiting.second.posted, true)) {
      continue;
    }
    post([key = waiting.first, loops = waiting.second.loops](
             const std::filesystem::path& folder) { return writeLoops(folder, key, *loops); },
         [this, key = waiting.first,
          loops = waiting.second.loops](const std::optional<Problem>& problem) {
           if (problem) {
             failed_(*problem);
           } else if (unwritten_[key].loops == loops) {
             unwritten_.erase(key);
           }
         });
  }
}

/// All of it each time, so that one write makes up for any that failed.
void PlayerFolder::postProgress() {
  post([progress = progress_](const std::filesystem::path& folder) {
    return saveProgress(folder, progress);
  });
  refresh();
}

void PlayerFolder::hearReports() {
  while (!posted_.empty() && posted_.front().outcome->known) {
    const Posted heard = std::move(posted_.front());
    posted_.pop_front();
    if (heard.report) {
      heard.report(heard.outcome->problem);
    } else if (heard.outcome->problem) {
      failed_(*heard.outcome->problem);
    }
  }
}

}  // namespace yesterself
