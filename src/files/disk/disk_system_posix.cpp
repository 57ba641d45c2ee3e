#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <charconv>
#include <optional>
#include <string>
#include <system_error>

#include "files/disk/disk_system.hpp"

namespace yesterself {
namespace {

class OpenFolder {
 public:
  explicit OpenFolder(const std::filesystem::path& folder)
      : descriptor_(open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC)) {}
  ~OpenFolder() {
    if (descriptor_ >= 0) {
      close(descriptor_);
    }
  }
  OpenFolder(const OpenFolder&) = delete;
  OpenFolder& operator=(const OpenFolder&) = delete;

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

/// The N of `/dev/fd/N`, for any name that leads there.
std::optional<int> descriptorNamed(std::filesystem::path path) {
  constexpr int kMostLinks = 8;
  std::error_code error;
  for (int links = 0; links < kMostLinks && !error; ++links) {
    if (std::filesystem::equivalent(path.parent_path(), "/dev/fd", error)) {
      const std::string name = path.filename().string();
      int descriptor = 0;
      const auto read = std::from_chars(name.data(), name.data() + name.size(), descriptor);
      return read.ec == std::errc{} ? std::optional(descriptor) : std::nullopt;
    }
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return std::nullopt;
}

}  // namespace

std::FILE* openNewFile(const std::filesystem::path& path) {
  return std::fopen(path.c_str(), "wbx");
}

std::FILE* openOwnStream(const std::filesystem::path& path) {
  const std::optional<int> descriptor = descriptorNamed(path);
  const int copy = descriptor ? dup(*descriptor) : -1;
  std::FILE* stream = copy < 0 ? nullptr : fdopen(copy, "wb");
  if (copy >= 0 && stream == nullptr) {
    close(copy);
  }
  return stream;
}

bool syncFile(std::FILE* file) { return fsync(fileno(file)) == 0; }

void syncFolder(const std::filesystem::path& folder) { fsync(OpenFolder(folder).descriptor()); }

void withFolderLocked(const std::filesystem::path& folder, const std::function<void()>& work) {
  const OpenFolder held(folder);
  flock(held.descriptor(), LOCK_EX);
  work();
}

}  // namespace yesterself
