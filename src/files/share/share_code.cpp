#include "files/share/share_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>
#include <vector>

#include "files/disk/disk.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"
#include "files/share/share_packing.hpp"
#include "files/share/share_tapes.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kCodePrefix = "ys1.";
constexpr std::size_t kShownOfCode = 12;

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

/// `ys`, a version and a dot.
bool startsCode(std::string_view text) {
  return text.size() >= kCodePrefix.size() && text.starts_with("ys") && isDigit(text[2]) &&
         text[3] == '.';
}

std::string startOfCode(std::string_view code) {
  const std::string_view word = code.substr(0, code.find_first_of(" \t\r\n"));
  const std::string_view start = firstCharacters(word, kShownOfCode);
  return std::string(start) + (start.size() < word.size() ? "..." : "");
}

std::string messageOfFault(UnpackFault fault) {
  switch (fault) {
    case UnpackFault::cutOff:
      return "this code is cut off; copy all of it, to its very end";
    case UnpackFault::tooLarge:
      return fmt::format("this code holds more than {} MiB, which is the limit for a file",
                         kMaxFileBytes >> 20U);
    default:
      return "this code is damaged: some of it was changed or lost on the way; copy it again";
  }
}

}  // namespace

std::string levelCode(const Blueprint& level) {
  return std::string(kCodePrefix) + packed(nlohmann::ordered_json::parse(levelText(level)).dump());
}

std::string replayCode(Blueprint level, std::span<const Tape> tapes) {
  level.hints.clear();
  auto head = nlohmann::ordered_json::parse(replayText({.level = std::move(level)}));
  head.erase("loops");
  return std::string(kCodePrefix) + packed(head.dump() + '\0', tapeBytes(tapes));
}

std::optional<std::string_view> findShareCode(std::string_view text) {
  constexpr std::string_view kBeforeCode = "# \t\r\n\"'`<([:*";
  for (std::size_t at = text.find("ys"); at != std::string_view::npos;
       at = text.find("ys", at + 1)) {
    const bool apart = at == 0 || kBeforeCode.find(text[at - 1]) != std::string_view::npos ||
                       static_cast<unsigned char>(text[at - 1]) > '~';
    if (apart && startsCode(text.substr(at))) {
      return text.substr(at);
    }
  }
  return std::nullopt;
}

bool isShareCode(const std::filesystem::path& path) {
  const std::string text = pathText(path);
  std::error_code ignored;
  return findShareCode(text) && !lowerCase(text).ends_with(".json") &&
         !std::filesystem::exists(path, ignored);
}

std::filesystem::path pathOfShareCode(std::string_view text) {
  const std::string_view code = findShareCode(text).value_or("");
  const std::size_t prefix = std::min(code.size(), kCodePrefix.size());
  return pathFromText(code.substr(0, prefix + packedLength(code.substr(prefix))));
}

std::string shownName(const std::filesystem::path& path) {
  const std::string text = pathText(path);
  return isShareCode(path) ? startOfCode(findShareCode(text).value_or("")) : text;
}

Loaded<std::string> readShareCode(std::string_view text) {
  const std::string_view code = findShareCode(text).value_or("");
  const auto refusal = [&](std::string message) {
    return Loaded<std::string>{std::nullopt,
                               {{.file = startOfCode(code), .message = std::move(message)}}};
  };
  if (!code.starts_with(kCodePrefix)) {
    return refusal(code.empty() ? "there is no code here; one starts with ys1."
                                : "this code is from a newer version of the game");
  }
  Unpacked content = unpacked(code.substr(kCodePrefix.size()), kMaxFileBytes);
  const std::size_t end = content.bytes.find('\0');
  if (!content.fault && end != std::string::npos) {
    const Unpacked loops =
        loopsJson(std::string_view(content.bytes).substr(end + 1), kMaxFileBytes - end);
    // In place of the brace that closes the rest.
    content.bytes.resize(std::max<std::size_t>(end, 1) - 1);
    content = {fmt::format("{},\"loops\":{}}}", content.bytes, loops.bytes), loops.fault};
  }
  if (content.fault) {
    return refusal(messageOfFault(*content.fault));
  }
  return {std::move(content.bytes), {}};
}

}  // namespace yesterself
