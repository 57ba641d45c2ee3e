#include "files/disk/disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>

#include "files/disk/disk_system.hpp"
#include "files/disk/zip_folder.hpp"

namespace yesterself {
namespace {

namespace fs = std::filesystem;

Problem diskProblem(const fs::path& path, std::string_view verb, std::error_code error) {
  return {.file = pathText(path), .message = fmt::format("cannot {}: {}", verb, error.message())};
}

std::error_code lastSystemError() { return {errno, std::generic_category()}; }

bool putBytes(std::FILE* file, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
}

/// Leaves a whole file or none.
std::error_code createSynced(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) {
    fs::create_directories(path.parent_path(), error);
  }
  if (error) {
    return error;
  }
  std::FILE* file = openNewFile(path);
  if (file == nullptr) {
    return lastSystemError();
  }
  if (!putBytes(file, bytes) || !syncFile(file)) {
    error = lastSystemError();
  }
  if (std::fclose(file) != 0 && !error) {
    error = lastSystemError();
  }
  if (error) {
    std::error_code ignored;
    fs::remove(path, ignored);
  }
  return error;
}

std::error_code replaceSynced(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    return std::make_error_code(std::errc::permission_denied);
  }
  // A link stays a link: the file behind it is the one replaced.
  const fs::path target = fs::exists(old) ? fs::canonical(path, error) : path;
  const fs::path beside = target.parent_path() / fmt::format(".{:08x}.tmp", std::random_device{}());
  if (!error) {
    error = createSynced(beside, bytes);
  }
  if (error) {
    return error;
  }
  if (fs::is_regular_file(old)) {
    fs::permissions(beside, old.permissions(), ignored);
  }
  fs::rename(beside, target, error);
  if (error) {
    fs::remove(beside, ignored);
  } else {
    syncFolder(target.parent_path());
  }
  return error;
}

std::error_code streamInto(const fs::path& path, std::string_view bytes) {
  std::ofstream stream(path, std::ios::binary);
  return stream << bytes << std::flush ? std::error_code{} : lastSystemError();
}

std::error_code continueOwnStream(std::FILE* stream, std::string_view bytes) {
  // What was printed before comes first.
  const bool written = std::fflush(nullptr) == 0 && putBytes(stream, bytes);
  return std::fclose(stream) == 0 && written ? std::error_code{} : lastSystemError();
}

/// None for a zip itself.
std::optional<ZipPlace> placeWithinZip(const fs::path& path) {
  std::optional<ZipPlace> place = zipPlaceOf(path);
  return place && !place->name.empty() ? place : std::nullopt;
}

Loaded<std::vector<fs::path>> listZipFolder(const fs::path& folder, const ZipPlace& place) {
  const auto names = listInZip(place);
  if (!names.value) {
    return {std::nullopt, names.problems};
  }
  std::vector<fs::path> paths;
  for (const std::string& name : *names.value) {
    paths.push_back(folder / pathFromText(name));
  }
  return {std::move(paths), {}};
}

}  // namespace

std::string pathText(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

fs::path pathFromText(std::string_view text) { return std::u8string(text.begin(), text.end()); }

bool isFile(const fs::path& path) {
  std::error_code ignored;
  const std::optional<ZipPlace> place = placeWithinZip(path);
  return place ? isFileInZip(*place) : fs::is_regular_file(path, ignored);
}

bool isFolder(const fs::path& path) {
  std::error_code ignored;
  const std::optional<ZipPlace> place = zipPlaceOf(path);
  return place ? isFolderInZip(*place) : fs::is_directory(path, ignored);
}

bool liesIn(const fs::path& folder, const fs::path& path) {
  const auto real = [](const fs::path& named) {
    std::error_code ignored;
    const std::optional<ZipPlace> place = zipPlaceOf(named);
    const fs::path outer = place ? place->zip : named.empty() ? "." : named;
    return (fs::weakly_canonical(fs::absolute(outer, ignored), ignored) /
            pathFromText(place ? place->name : ""))
        .lexically_normal();
  };
  const fs::path way = real(path).lexically_relative(real(folder));
  return !way.empty() && *way.begin() != "..";
}

Loaded<std::string> readFile(const fs::path& path) {
  if (const std::optional<ZipPlace> place = placeWithinZip(path)) {
    return readInZip(*place);
  }
  std::ifstream stream(path, std::ios::binary);
  std::error_code unsized;
  const std::uintmax_t size = fs::file_size(path, unsized);
  // A pipe has no size, so the limit is kept while reading too.
  bool tooLarge = !unsized && size > kMaxFileBytes;
  std::string bytes;
  std::string block(std::size_t{1} << 16U, '\0');
  while (stream && !tooLarge) {
    stream.read(block.data(), static_cast<std::streamsize>(block.size()));
    const auto count = static_cast<std::size_t>(stream.gcount());
    tooLarge = bytes.size() + count > kMaxFileBytes;
    bytes.append(block, 0, tooLarge ? 0 : count);
  }
  if (tooLarge) {
    return {std::nullopt,
            {{.file = pathText(path),
              .message = fmt::format("larger than the limit of {} MiB", kMaxFileBytes >> 20U)}}};
  }
  if (!stream.eof()) {
    return {std::nullopt, {diskProblem(path, "read", unsized ? unsized : lastSystemError())}};
  }
  return {std::move(bytes), {}};
}

std::optional<Problem> writeFile(const fs::path& path, std::string_view bytes) {
  if (placeWithinZip(path)) {
    return Problem{.file = pathText(path), .message = "cannot write in a zip; unpack it first"};
  }
  std::error_code error;
  // A stream, a pipe or a device is written into, since a rename would do away with it.
  if (std::FILE* stream = openOwnStream(path)) {
    error = continueOwnStream(stream, bytes);
  } else {
    error = fs::is_other(path, error) ? streamInto(path, bytes) : replaceSynced(path, bytes);
  }
  return error ? std::optional{diskProblem(path, "write", error)} : std::nullopt;
}

std::optional<Problem> writeNewFile(const fs::path& path, std::string_view bytes) {
  const std::error_code error = createSynced(path, bytes);
  if (error == std::errc::file_exists) {
    return Problem{.file = pathText(path), .message = "already exists; choose another name"};
  }
  syncFolder(path.parent_path());
  return error ? std::optional{diskProblem(path, "write", error)} : std::nullopt;
}

std::optional<Problem> removeFile(const fs::path& path) {
  std::error_code error;
  fs::remove(path, error);
  return error ? std::optional{diskProblem(path, "delete", error)} : std::nullopt;
}

Loaded<std::vector<fs::path>> listFolder(const fs::path& folder) {
  if (const std::optional<ZipPlace> place = zipPlaceOf(folder)) {
    return listZipFolder(folder, *place);
  }
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
       !error && entry != fs::directory_iterator{}; entry.increment(error)) {
    const fs::path name = entry->path().filename();
    if (!pathText(name).starts_with('.')) {
      paths.push_back(folder / name);
    }
  }
  if (error) {
    return {std::nullopt, {diskProblem(folder, "read", error)}};
  }
  std::ranges::sort(paths);
  return {std::move(paths), {}};
}

Loaded<std::vector<fs::path>> filesBelow(const fs::path& folder) {
  auto listed = listFolder(folder);
  if (!listed.value) {
    return listed;
  }
  std::vector<fs::path> files;
  for (const auto& path : *listed.value) {
    std::error_code ignored;
    if (isFile(path) || !isFolder(path)) {
      files.push_back(path);
    } else if (!fs::is_symlink(path, ignored)) {
      auto inner = filesBelow(path);
      if (!inner.value) {
        return inner;
      }
      files.insert(files.end(), inner.value->begin(), inner.value->end());
    }
  }
  return {std::move(files), {}};
}

}  // namespace yesterself
