#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// JSON laid out as a person would: the caller chooses what shares a line. Every value handed to
// these is JSON text already.

namespace yesterself {

/// The version of every file format, in its `format` field.
inline constexpr int kFileFormat = 1;

using JsonItems = std::vector<std::string>;
using JsonMembers = std::vector<std::pair<std::string, std::string>>;

/// Bytes that are not UTF-8 become U+FFFD.
std::string jsonString(std::string_view text);
/// The same mend, for text that is not written as JSON.
std::string validUtf8(std::string_view text);
/// In ASCII, as `\u00a0` and the like, with no quotes.
std::string jsonEscapes(std::string_view text);

std::string jsonFlag(bool value);
JsonItems jsonStrings(std::span<const std::string> texts);

/// On one line.
std::string inlineList(const JsonItems& items);
std::string inlineObject(const JsonMembers& members);
/// One item or member a line.
std::string blockList(const JsonItems& items);
std::string blockObject(const JsonMembers& members);

/// Any of these, made one line.
std::string unwrapped(std::string_view json);

/// A whole file: a block, and the end of its last line.
std::string jsonFile(const JsonMembers& members);

}  // namespace yesterself
