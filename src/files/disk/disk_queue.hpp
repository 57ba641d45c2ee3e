#pragma once

#include <filesystem>
#include <functional>
#include <memory>

namespace yesterself {

/// Carries out work on the player's folder outside the frame, in the order that it was posted.
/// While a job runs, the folder holds all that other windows have saved, and none of them changes
/// it: so a job can read, merge and write. Each platform does this in a file of its own.
class DiskQueue {
 public:
  explicit DiskQueue(std::filesystem::path folder);
  /// Finishes the jobs first.
  ~DiskQueue();
  DiskQueue(const DiskQueue&) = delete;
  DiskQueue& operator=(const DiskQueue&) = delete;

  /// Returns at once. The job may run on another thread, and must not throw.
  void post(std::function<void()> job);
  /// Returns when every job has run. For the end of the program, and for tests.
  void finish();

 private:
  struct Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace yesterself
