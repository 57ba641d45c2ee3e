#include "cli/thread_crew.hpp"

#include <system_error>
#include <utility>

namespace yesterself {

ThreadCrew::ThreadCrew(std::size_t size) {
  while (threads_.size() + 1 < size) {
    try {
      threads_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      break;
    }
  }
}

ThreadCrew::~ThreadCrew() {
  {
    const std::scoped_lock lock{mutex_};
    dismissed_ = true;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) {
    thread.join();
  }
}

void ThreadCrew::run(std::size_t count, const Job& job) {
  std::unique_lock lock{mutex_};
  job_ = &job;
  untaken_ = unfinished_ = count;
  posted_.notify_all();
  takeJobs(lock);
  finished_.wait(lock, [this] { return unfinished_ == 0; });
  if (thrown_) {
    std::rethrow_exception(std::exchange(thrown_, nullptr));
  }
}

void ThreadCrew::serve() {
  std::unique_lock lock{mutex_};
  while (!dismissed_) {
    posted_.wait(lock, [this] { return untaken_ > 0 || dismissed_; });
    takeJobs(lock);
  }
}

void ThreadCrew::takeJobs(std::unique_lock<std::mutex>& lock) {
  while (untaken_ > 0) {
    const std::size_t number = --untaken_;
    lock.unlock();
    try {
      (*job_)(number);
      lock.lock();
    } catch (...) {
      lock.lock();
      thrown_ = std::current_exception();
    }
    if (--unfinished_ == 0) {
      finished_.notify_one();
    }
  }
}

}  // namespace yesterself
