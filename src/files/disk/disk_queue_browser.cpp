#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <deque>
#include <utility>

#include "files/disk/disk_queue.hpp"

// The folder is in memory. The page brings it up to date from the browser's storage, has the jobs
// run, and stores the result, all in one transaction: see web/page/saves.js.

namespace yesterself {
namespace {

std::deque<std::function<void()>>& waitingDiskJobs() {
  static std::deque<std::function<void()>> jobs;
  return jobs;
}

void runDiskJobs() {
  for (auto& jobs = waitingDiskJobs(); !jobs.empty();) {
    const std::function<void()> job = std::move(jobs.front());
    jobs.pop_front();
    job();
  }
}

}  // namespace

struct DiskQueue::Worker {};

DiskQueue::DiskQueue(std::filesystem::path /*folder*/) {}

DiskQueue::~DiskQueue() { finish(); }

void DiskQueue::post(std::function<void()> job) {
  waitingDiskJobs().push_back(std::move(job));
  emscripten::val::module_property("page").call<void>("synchronise");
}

void DiskQueue::finish() { runDiskJobs(); }

EMSCRIPTEN_BINDINGS(disk_queue) { emscripten::function("runDiskJobs", &runDiskJobs); }

}  // namespace yesterself
