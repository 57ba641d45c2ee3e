#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "files/disk/disk.hpp"
#include "files/pack/pack.hpp"
#include "files/pack/pack_contents.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

ExitStatus checkAndTest(const std::filesystem::path& folder, const PackContents& contents,
                        const Console& console) {
  ExitStatus status = checkCommand({.paths = {folder}}, console);
  Paths tests;
  for (const auto& [name, bytes] : contents.files) {
    if (roleOf(pathFromText(name)) == FileRole::test) {
      tests.push_back(folder / pathFromText(name));
    }
  }
  if (!tests.empty()) {
    worsen(status, testCommand({.paths = std::move(tests)}, console));
  }
  return status;
}

/// Whether the game would open these bytes. It says why not.
bool opensAsZip(const std::string& bytes, const std::filesystem::path& out,
                const Console& console) {
  if (bytes.size() > kMaxFileBytes) {
    console.err << fmt::format("{}: would be larger than the limit of {} MiB\n", pathText(out),
                               kMaxFileBytes >> 20U);
    return false;
  }
  return reported(ZipArchive::open(bytes, pathText(out)), console).has_value();
}

}  // namespace

ExitStatus packCommand(const PackOptions& options, const Console& console) {
  const std::filesystem::path& folder = options.folder;
  if (!hasZipName(options.out)) {
    console.err << "--out must name a .zip, not " << inQuotes(pathText(options.out)) << '\n';
    return ExitStatus::badInput;
  }
  const std::optional<PackContents> contents = reported(packContents(folder), console);
  if (!contents || wouldReplace(options.out, folder, "the pack itself", console)) {
    return ExitStatus::badInput;
  }
  // `check` reports what is wrong with pack.json.
  const std::optional<Pack> pack = loadPack(folder).value;
  if (pack && pack->levels.empty()) {
    console.err << pathText(folder) << ": there are no levels in this folder\n";
    return ExitStatus::badInput;
  }
  if (const ExitStatus status = checkAndTest(folder, *contents, console);
      status != ExitStatus::success) {
    console.err << pathText(options.out) << " was not written\n";
    return status;
  }
  const std::string bytes = zipBytes(contents->files);
  if (!pack || !opensAsZip(bytes, options.out, console) || !saved(options.out, bytes, console)) {
    return ExitStatus::badInput;
  }
  for (const std::filesystem::path& file : contents->leftOut) {
    if (!hasZipName(file)) {
      console.out << "left out " << pathText(file) << '\n';
    }
  }
  if (pack->id.empty()) {
    console.out << "Give pack.json an \"id\", and a new version will replace this one for those "
                   "who have it.\n";
  }
  console.out << fmt::format("wrote {}: {} in {}, {} KiB\n", pathText(options.out),
                             counted(pack->levels.size(), "level"),
                             counted(contents->files.size(), "file"), (bytes.size() + 1023) / 1024);
  return ExitStatus::success;
}

}  // namespace yesterself
