#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace yesterself {

/// Shares out numbered jobs among the caller's thread and some that it keeps waiting.
class ThreadCrew {
 public:
  using Job = std::function<void(std::size_t)>;

  /// `size` counts the caller. It makes do with fewer if the system has no more to give.
  explicit ThreadCrew(std::size_t size);
  ThreadCrew(const ThreadCrew&) = delete;
  ThreadCrew& operator=(const ThreadCrew&) = delete;
  ~ThreadCrew();

  /// Calls `job` once with each number below `count`, and then throws whatever one of them threw.
  void run(std::size_t count, const Job& job);

 private:
  void serve();
  void takeJobs(std::unique_lock<std::mutex>& lock);

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  const Job* job_ = nullptr;
  std::size_t untaken_ = 0;
  std::size_t unfinished_ = 0;
  std::exception_ptr thrown_;
  bool dismissed_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace yesterself
