#include "files/disk/zip.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/json/json_text.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr unsigned kZipEncrypted = 1;
constexpr unsigned kZipUtf8Names = 1U << 11U;
constexpr unsigned kZipMadeOnUnix = 3U << 8U;
// A Unix mode, as it lies in an entry's attributes.
constexpr uLong kZipTypeBits = 0170000UL << 16U;
constexpr uLong kZipLink = 0120000UL << 16U;
constexpr uLong kZipPlainFile = 0100644UL << 16U;

constexpr std::string_view kDamagedZip = "not a zip, or a damaged one; fetch or make it again";

/// What minizip takes for a file.
struct ZipMemory {
  std::string_view bytes;
  std::string* sink = nullptr;  ///< If it is being written: what `bytes` views.
  std::size_t at = 0;

  static ZipMemory& of(voidpf stream) { return *static_cast<ZipMemory*>(stream); }

  static uLong read(voidpf /*unused*/, voidpf stream, void* into, uLong size) {
    ZipMemory& memory = of(stream);
    const std::size_t count = memory.bytes.copy(static_cast<char*>(into), size, memory.at);
    memory.at += count;
    return static_cast<uLong>(count);
  }

  static uLong write(voidpf /*unused*/, voidpf stream, const void* from, uLong size) {
    ZipMemory& memory = of(stream);
    memory.bytes = memory.sink->replace(memory.at, size, static_cast<const char*>(from), size);
    memory.at += size;
    return size;
  }

  static long seek(voidpf /*unused*/, voidpf stream, ZPOS64_T offset, int origin) {
    ZipMemory& memory = of(stream);
    const ZPOS64_T to = offset + (origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? memory.at
                                                                     : memory.bytes.size());
    if (to > memory.bytes.size()) {
      return -1;
    }
    memory.at = static_cast<std::size_t>(to);
    return 0;
  }

  zlib_filefunc64_def calls() {
    const auto noError = [](voidpf, voidpf) { return 0; };
    return {.zopen64_file = [](voidpf memory, const void*, int) { return memory; },
            .zread_file = read,
            .zwrite_file = write,
            .ztell64_file = [](voidpf, voidpf stream) -> ZPOS64_T { return of(stream).at; },
            .zseek64_file = seek,
            .zclose_file = noError,
            .zerror_file = noError,
            .opaque = this};
  }
};

using Unzipper = std::unique_ptr<void, int (*)(unzFile)>;

Unzipper unzipperOf(ZipMemory& memory) {
  zlib_filefunc64_def calls = memory.calls();
  return {unzOpen2_64("", &calls), unzClose};
}

bool leadsOutOfZip(const std::string& name) {
  return name.starts_with('/') || name.find(':') == 1 ||
         ('/' + name + '/').find("/../") != std::string::npos;
}

/// Folders, and what macOS and git leave about.
bool isZipClutter(const std::string& name) {
  return name.empty() || name.ends_with('/') || name.starts_with("__MACOSX/") ||
         ('/' + name).find("/.") != std::string::npos;
}

/// As Windows and `zip -r . ./` write names too.
std::string plainZipName(std::string_view written) {
  std::string name = validUtf8(written);
  std::ranges::replace(name, '\\', '/');
  while (name.starts_with("./")) {
    name.erase(0, 2);
  }
  return name;
}

std::optional<std::string> faultOfZipEntry(const std::string& name, const unz_file_info64& info) {
  if (leadsOutOfZip(name) || name.find("//") != std::string::npos) {
    return "leads out of the zip";
  }
  if (isZipClutter(name)) {
    return std::nullopt;
  }
  if ((info.external_fa & kZipTypeBits) == kZipLink) {
    return "is a link; a pack holds only its own files";
  }
  if ((info.flag & kZipEncrypted) != 0) {
    return "has a password; make the zip without one";
  }
  if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
    return "is not compressed in the usual way, Deflate; make the zip with \"yesterself pack\"";
  }
  if (info.uncompressed_size > kMaxFileBytes) {
    return fmt::format("unpacks to more than the limit of {} MiB", kMaxFileBytes >> 20U);
  }
  return std::nullopt;
}

/// Returns why the zip is refused.
std::optional<std::string> listZip(unzFile zip, ZipArchive::Entries& entries) {
  unz_global_info64 whole{};
  if (zip == nullptr || unzGetGlobalInfo64(zip, &whole) != UNZ_OK) {
    return std::string(kDamagedZip);
  }
  if (whole.number_entry > kMaxZipEntries) {
    return fmt::format("holds {} files, and the limit is {}", whole.number_entry, kMaxZipEntries);
  }
  std::size_t unpacked = 0;
  for (ZPOS64_T index = 0; index < whole.number_entry; ++index) {
    unz_file_info64 info{};
    std::array<char, kMaxZipNameBytes + 1> written{};
    if ((index > 0 && unzGoToNextFile(zip) != UNZ_OK) ||
        unzGetCurrentFileInfo64(zip, &info, written.data(), kMaxZipNameBytes, nullptr, 0, nullptr,
                                0) != UNZ_OK) {
      return std::string(kDamagedZip);
    }
    const std::string name = plainZipName(written.data());
    if (info.size_filename > kMaxZipNameBytes) {
      return fmt::format("the name {} is longer than {} bytes", inQuotes(name), kMaxZipNameBytes);
    }
    if (const auto fault = faultOfZipEntry(name, info)) {
      return inQuotes(name) + " " + *fault;
    }
    if (isZipClutter(name)) {
      continue;
    }
    const auto size = static_cast<std::size_t>(info.uncompressed_size);
    if (unpacked += size; unpacked > kMaxUnpackedBytes) {
      return fmt::format("unpacks to more than the limit of {} MiB", kMaxUnpackedBytes >> 20U);
    }
    if (!entries.emplace(name, ZipArchive::Entry{unzGetOffset64(zip), size}).second) {
      return "holds two files named " + inQuotes(name);
    }
  }
  return std::nullopt;
}

/// People zip the folder as often as what is in it.
ZipArchive::Entries withoutOuterFolders(ZipArchive::Entries entries) {
  if (entries.empty()) {
    return entries;
  }
  const std::string& first = entries.begin()->first;
  const auto shared = std::ranges::mismatch(first, entries.rbegin()->first).in1;
  const std::size_t outer = std::string_view(first.begin(), shared).rfind('/') + 1;
  ZipArchive::Entries inner;
  for (const auto& [name, entry] : entries) {
    inner.emplace(name.substr(outer), entry);
  }
  return inner;
}

}  // namespace

Loaded<ZipArchive> ZipArchive::open(std::string bytes, std::string file) {
  ZipArchive archive;
  ZipMemory memory{bytes};
  if (auto fault = listZip(unzipperOf(memory).get(), archive.entries_)) {
    return {std::nullopt, {{.file = std::move(file), .message = std::move(*fault)}}};
  }
  archive.entries_ = withoutOuterFolders(std::move(archive.entries_));
  archive.bytes_ = std::move(bytes);
  archive.file_ = std::move(file);
  return {std::move(archive), {}};
}

Loaded<std::string> ZipArchive::read(std::string_view name) const {
  const auto refusal = [&](std::string why) -> Loaded<std::string> {
    return {std::nullopt, {{.file = fmt::format("{}/{}", file_, name), .message = std::move(why)}}};
  };
  const auto entry = entries_.find(name);
  if (entry == entries_.end()) {
    return refusal("cannot read: there is no such file in the zip");
  }
  ZipMemory memory{bytes_};
  const Unzipper zip = unzipperOf(memory);
  // No more is unpacked than the list owns up to, and closing compares the checksum.
  std::string text(entry->second.size, '\0');
  const bool whole =
      unzSetOffset64(zip.get(), entry->second.listedAt) == UNZ_OK &&
      unzOpenCurrentFile(zip.get()) == UNZ_OK &&
      std::cmp_equal(unzReadCurrentFile(zip.get(), text.data(), static_cast<unsigned>(text.size())),
                     text.size()) &&
      unzCloseCurrentFile(zip.get()) == UNZ_OK;
  if (!whole) {
    return refusal("cannot read: the zip is damaged; fetch or make it again");
  }
  return {std::move(text), {}};
}

std::string zipBytes(const ZipFiles& files) {
  constexpr int kMemoryLevel = 8;
  constexpr uLong kFirstDosDay = 0x21UL << 16U;
  std::string bytes;
  ZipMemory memory{.sink = &bytes};
  zlib_filefunc64_def calls = memory.calls();
  zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &calls);
  const zip_fileinfo info{.dosDate = kFirstDosDay, .external_fa = kZipPlainFile};
  const bool written = std::ranges::all_of(files, [&](const auto& file) {
    const auto& [name, text] = file;
    return zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_BEST_COMPRESSION, 0, -MAX_WBITS, kMemoryLevel,
                                Z_DEFAULT_STRATEGY, nullptr, 0, kZipMadeOnUnix,
                                kZipUtf8Names) == ZIP_OK &&
           zipWriteInFileInZip(zip, text.data(), static_cast<unsigned>(text.size())) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
  });
  if (zipClose(zip, nullptr) != ZIP_OK || !written) {
    throw std::runtime_error("there is not enough memory to make the zip");
  }
  return bytes;
}

}  // namespace yesterself
