#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "files/disk/disk_queue.hpp"
#include "files/disk/disk_system.hpp"

namespace yesterself {

struct DiskQueue::Worker {
  std::filesystem::path folder;
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::function<void()>> jobs;  ///< The first stays in line while it runs.
  bool closing = false;
  std::thread thread;

  void run() {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [this] { return closing || !jobs.empty(); });
      if (jobs.empty()) {
        return;
      }
      const std::function<void()> job = std::move(jobs.front());
      lock.unlock();
      withFolderLocked(folder, job);
      lock.lock();
      jobs.pop_front();
      changed.notify_all();
    }
  }
};

DiskQueue::DiskQueue(std::filesystem::path folder) : worker_(std::make_unique<Worker>()) {
  worker_->folder = std::move(folder);
  worker_->thread = std::thread(&Worker::run, worker_.get());
}

DiskQueue::~DiskQueue() {
  {
    const std::scoped_lock lock(worker_->mutex);
    worker_->closing = true;
  }
  worker_->changed.notify_all();
  worker_->thread.join();
}

void DiskQueue::post(std::function<void()> job) {
  const std::scoped_lock lock(worker_->mutex);
  worker_->jobs.push_back(std::move(job));
  worker_->changed.notify_all();
}

void DiskQueue::finish() {
  std::unique_lock lock(worker_->mutex);
  worker_->changed.wait(lock, [this] { return worker_->jobs.empty(); });
}

}  // namespace yesterself
