#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace yesterself {

inline constexpr int kMaxNesting = 32;
/// Field names count too. Sixteen hour-long loops at three presses a second need fewer.
inline constexpr std::size_t kMaxJsonValues = 1'000'000;
/// Room for that many values as replays write them. Indenting and comments are free.
inline constexpr std::size_t kMaxCompactBytes = std::size_t{8} << 20U;

/// Something wrong at a byte of the text.
struct TextFault {
  std::size_t offset = 0;
  std::string message;
};

/// What one quick pass learns of JSON text. Text that is within the limits on size could still
/// cost the parser seconds and gigabytes; what this lets through cannot.
struct JsonOutline {
  /// With one space for each run of spaces and comments, and no byte-order mark. It stops at the
  /// fault, if there is one.
  std::string compact;
  bool hadComments = false;
  std::optional<TextFault> fault;
  bool tooLarge = false;  ///< The fault is only that there is too much.
};

JsonOutline outlineJson(std::string_view text);

/// The byte of `text` that a byte of its outline's `compact` came from.
std::size_t offsetInOriginal(std::string_view text, std::size_t compactOffset);

/// Where a value is, so that it can be changed and the rest of the text left as it was written.
struct JsonExtent {
  /// From the top: the names of fields as they are written, and the indices of items.
  std::span<const std::string> path;
  std::size_t begin = 0;
  std::size_t end = 0;
  /// The same with the field's name, and the comma on one side of it.
  std::size_t memberBegin = 0;
  std::size_t memberEnd = 0;
};

/// Visits what is inside a list or an object before the whole. `text` must be well formed.
void forEachJsonValue(std::string_view text, const std::function<void(const JsonExtent&)>& visit);

}  // namespace yesterself
