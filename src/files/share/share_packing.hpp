#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Bytes as the text of a share code: a zlib stream with the game's dictionary, in base64url.

namespace yesterself {

enum class UnpackFault : std::uint8_t { cutOff, damaged, tooLarge };

struct Unpacked {
  std::string bytes;
  std::optional<UnpackFault> fault;
};

/// Packs the two as one run of bytes. Told apart, each is compressed in the way that suits it.
std::string packed(std::string_view text, std::string_view numbers = {});
/// How much of the start of `text` could be packed bytes, with spaces and line breaks among them.
std::size_t packedLength(std::string_view text);
/// Passes over spaces and line breaks, and whatever follows the stream's end.
Unpacked unpacked(std::string_view code, std::size_t mostBytes);

}  // namespace yesterself
