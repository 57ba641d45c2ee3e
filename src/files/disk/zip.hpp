#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "files/problem.hpp"

namespace yesterself {

// The zip itself is held to `kMaxFileBytes`, and so is each file in it.
inline constexpr std::size_t kMaxZipEntries = 4000;
inline constexpr std::size_t kMaxUnpackedBytes = std::size_t{64} << 20U;
inline constexpr std::size_t kMaxZipNameBytes = 255;

/// A zip in memory, whose files are unpacked as they are asked for. Their names have `/` between
/// folders. Hidden files are left out, and so is a folder that holds all the rest.
class ZipArchive {
 public:
  struct Entry {
    std::uint64_t listedAt = 0;  ///< Its place in the zip's own list, in bytes.
    std::size_t size = 0;
  };
  using Entries = std::map<std::string, Entry, std::less<>>;

  /// Refuses a zip that is past a limit, or that has a link or a name that leads out of it, without
  /// unpacking anything. `file` names it in messages.
  static Loaded<ZipArchive> open(std::string bytes, std::string file);

  const Entries& entries() const { return entries_; }
  Loaded<std::string> read(std::string_view name) const;

 private:
  std::string bytes_;
  std::string file_;
  Entries entries_;
};

/// The bytes of each file, by its name.
using ZipFiles = std::map<std::string, std::string>;

/// The same files always give the same bytes.
std::string zipBytes(const ZipFiles& files);

}  // namespace yesterself
