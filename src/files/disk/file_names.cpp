#include "files/disk/file_names.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/json/json_text.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

/// Of Latin-1, Greek and Cyrillic. `towlower` would give each locale its own order.
char32_t smallLetterOf(char32_t letter) {
  const auto within = [letter](char32_t first, char32_t last) {
    return letter >= first && letter <= last;
  };
  if (within('A', 'Z') || within(0xC0, 0xDE) || within(0x391, 0x3A9) || within(0x410, 0x42F)) {
    return letter + 0x20;
  }
  return within(0x400, 0x40F) ? letter + 0x50 : letter;
}

/// In small letters, with each number written as `0`, its length and its digits.
std::u32string sortingFormOf(std::string_view name) {
  const std::u32string letters = utf8::utf8to32(validUtf8(name));
  std::u32string form;
  for (std::size_t at = 0; at < letters.size();) {
    const std::size_t end = std::min(letters.size(), letters.find_first_not_of(U"0123456789", at));
    if (end == at) {
      form += smallLetterOf(letters[at++]);
      continue;
    }
    at = std::min(end, letters.find_first_not_of(U'0', at));
    form += {U'0', static_cast<char32_t>(end - at)};
    form.append(letters, at, end - at);
    at = end;
  }
  return form;
}

}  // namespace

bool comesBefore(std::string_view first, std::string_view second) {
  return std::pair(sortingFormOf(first), first) < std::pair(sortingFormOf(second), second);
}

FileRole roleOf(const std::filesystem::path& path) {
  const std::string name = lowerCase(pathText(path.filename()));
  if (!name.ends_with(".json") || name.ends_with(".schema.json")) {
    return FileRole::other;
  }
  if (name.ends_with(".test.json")) {
    return FileRole::test;
  }
  if (name.ends_with(".solution.json")) {
    return FileRole::solution;
  }
  if (name.ends_with(".replay.json")) {
    return FileRole::replay;
  }
  if (name.find(".bypass") != std::string::npos) {
    return FileRole::bypass;
  }
  if (name == "theme.json" &&
      lowerCase(pathText(path.parent_path().parent_path().filename())) == "themes") {
    return FileRole::theme;
  }
  return name == "pack.json" ? FileRole::pack : FileRole::level;
}

bool hasZipName(const std::filesystem::path& path) {
  return lowerCase(pathText(path.extension())) == ".zip";
}

std::filesystem::path solutionPathOf(const std::filesystem::path& level) {
  return std::filesystem::path(level).replace_extension(".solution.json");
}

std::filesystem::path levelPathOf(const std::filesystem::path& replay) {
  const std::string name = pathText(replay.filename());
  const char* ending = roleOf(replay) == FileRole::solution ? ".solution" : ".bypass";
  return replay.parent_path() /
         pathFromText(name.substr(0, lowerCase(name).rfind(ending)) + ".json");
}

std::vector<std::filesystem::path> bypassPathsOf(const std::filesystem::path& level) {
  std::vector<std::filesystem::path> bypasses;
  const std::string prefix = pathText(level.stem()) + ".bypass";
  if (const auto beside = listFolder(level.parent_path()); beside.value) {
    std::ranges::copy_if(*beside.value, std::back_inserter(bypasses), [&](const auto& path) {
      return roleOf(path) == FileRole::bypass && pathText(path.filename()).starts_with(prefix);
    });
  }
  return bypasses;
}

}  // namespace yesterself
