#include "files/disk/file_watch.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace yesterself {
namespace {

constexpr float kSecondsBetweenLooks = 0.1F;

}  // namespace

FileStamp stampOf(const std::filesystem::path& file) {
  std::error_code ignored;
  return {std::filesystem::last_write_time(file, ignored),
          std::filesystem::file_size(file, ignored)};
}

FileWatch::FileWatch(std::vector<std::filesystem::path> files)
    : files_(std::move(files)), seen_(look()), reported_(seen_) {}

bool FileWatch::update(float seconds) {
  sinceLook_ += seconds;
  if (sinceLook_ < kSecondsBetweenLooks) {
    return false;
  }
  sinceLook_ = 0;
  const std::vector<FileStamp> now = look();
  // They must look the same twice running, or one may be half saved.
  return std::exchange(seen_, now) == now && std::exchange(reported_, now) != now;
}

std::vector<FileStamp> FileWatch::look() const {
  std::vector<FileStamp> stamps(files_.size());
  std::ranges::transform(files_, stamps.begin(), stampOf);
  return stamps;
}

}  // namespace yesterself
