#include "files/disk/zip_folder.hpp"

#include <memory>
#include <mutex>
#include <set>
#include <system_error>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/disk/file_watch.hpp"
#include "files/disk/zip.hpp"

namespace yesterself {
namespace {

using SharedZip = std::shared_ptr<const Loaded<ZipArchive>>;

Loaded<ZipArchive> loadZip(const std::filesystem::path& zip) {
  Loaded<std::string> bytes = readFile(zip);
  return bytes.value ? ZipArchive::open(std::move(*bytes.value), pathText(zip))
                     : Loaded<ZipArchive>{std::nullopt, std::move(bytes.problems)};
}

/// The last zip stays open until it changes, since a pack is read a file at a time.
SharedZip openedZip(const std::filesystem::path& zip) {
  struct Opened {
    std::filesystem::path name;
    std::filesystem::path where;
    FileStamp stamp;
    bool operator==(const Opened&) const = default;
  };
  static std::mutex mutex;
  static Opened last;
  static SharedZip archive;
  std::error_code ignored;
  Opened wanted{zip, std::filesystem::absolute(zip, ignored), stampOf(zip)};
  const std::scoped_lock lock(mutex);
  if (wanted != last) {
    archive = std::make_shared<const Loaded<ZipArchive>>(loadZip(zip));
    last = std::move(wanted);
  }
  return archive;
}

std::string prefixInZip(const ZipPlace& place) {
  return place.name.empty() ? "" : place.name + '/';
}

}  // namespace

std::optional<ZipPlace> zipPlaceOf(const std::filesystem::path& path) {
  std::filesystem::path zip;
  for (auto part = path.begin(); part != path.end();) {
    zip /= *part++;
    if (std::error_code ignored;
        hasZipName(zip) && std::filesystem::is_regular_file(zip, ignored)) {
      std::filesystem::path inner;
      for (; part != path.end(); ++part) {
        inner /= *part;
      }
      const std::u8string name = (inner / "").lexically_normal().parent_path().generic_u8string();
      return ZipPlace{zip, name == u8"." ? "" : std::string(name.begin(), name.end())};
    }
  }
  return std::nullopt;
}

Loaded<std::string> readInZip(const ZipPlace& place) {
  const SharedZip zip = openedZip(place.zip);
  return zip->value ? zip->value->read(place.name)
                    : Loaded<std::string>{std::nullopt, zip->problems};
}

bool isFileInZip(const ZipPlace& place) {
  const SharedZip zip = openedZip(place.zip);
  return zip->value && zip->value->entries().contains(place.name);
}

bool isFolderInZip(const ZipPlace& place) {
  if (place.name.empty()) {
    return true;
  }
  const SharedZip zip = openedZip(place.zip);
  if (!zip->value) {
    return false;
  }
  const std::string prefix = prefixInZip(place);
  const auto first = zip->value->entries().lower_bound(prefix);
  return first != zip->value->entries().end() && first->first.starts_with(prefix);
}

Loaded<std::vector<std::string>> listInZip(const ZipPlace& place) {
  const SharedZip zip = openedZip(place.zip);
  if (!zip->value) {
    return {std::nullopt, zip->problems};
  }
  if (!isFolderInZip(place)) {
    return {std::nullopt,
            {{.file = pathText(place.zip) + '/' + place.name,
              .message = "cannot read: there is no such folder in the zip"}}};
  }
  const ZipArchive::Entries& entries = zip->value->entries();
  const std::string prefix = prefixInZip(place);
  std::set<std::string> names;
  for (auto entry = entries.lower_bound(prefix);
       entry != entries.end() && entry->first.starts_with(prefix); ++entry) {
    const std::string inner = entry->first.substr(prefix.size());
    names.insert(inner.substr(0, inner.find('/')));
  }
  return {std::vector<std::string>(names.begin(), names.end()), {}};
}

}  // namespace yesterself
