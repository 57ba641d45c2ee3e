#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace yesterself {

/// Changes whenever a file is saved. Of a file that is missing, both are their error values.
struct FileStamp {
  std::filesystem::file_time_type written;
  std::uintmax_t size = 0;
  bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const std::filesystem::path& file);

/// Notices when any of some files is saved. It goes by path, so saving by renaming counts too.
class FileWatch {
 public:
  explicit FileWatch(std::vector<std::filesystem::path> files = {});

  /// Looks a few times a second. True once for each change, when that has come to rest.
  bool update(float seconds);

 private:
  std::vector<FileStamp> look() const;

  std::vector<std::filesystem::path> files_;
  std::vector<FileStamp> seen_;
  std::vector<FileStamp> reported_;
  float sinceLook_ = 0;
};

}  // namespace yesterself
