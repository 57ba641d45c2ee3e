#include "view/palette.hpp"

#include <array>

namespace yesterself {
namespace {

// Selves are blue, violet and pink; signals are green, yellow and orange. Neighbours differ in
// brightness as well as hue. None is red, or as bright as the live self.
constexpr std::array kSelfColours{rgb(0x5cc8f0), rgb(0xe070c0), rgb(0xbca4fa), rgb(0x5585ee),
                                  rgb(0xf8a8c8), rgb(0xa868e8), rgb(0xa8dcf8), rgb(0x7f78f0)};

// Eleven colours to twelve symbols, so that no pair comes round again for 132 signals.
constexpr std::array kSignalColours{rgb(0x9be85f), rgb(0xffa347), rgb(0x4fe8b8), rgb(0xf5e24d),
                                    rgb(0xe8dcc0), rgb(0x45b860), rgb(0xd09060), rgb(0xb8f0c0),
                                    rgb(0xb8b84a), rgb(0xffc898), rgb(0x6fb89f)};
constexpr auto kSignalSymbols = std::to_array<std::string_view>(
    {"triangle", "circle", "square", "diamond", "star", "cross", "pentagon", "down-triangle",
     "moon", "bolt", "hourglass", "drop"});

}  // namespace

std::uint64_t variantOf(const Theme& theme, std::uint32_t detail) {
  return (std::uint64_t{theme.number} << 32U) | detail;
}

Colour selfColour(SelfId id) { return kSelfColours[indexOf(id) % kSelfColours.size()]; }

Colour selfColour(SelfId id, SelfId live) { return id == live ? kGold : selfColour(id); }

Colour signalColour(SignalId id) { return kSignalColours[indexOf(id) % kSignalColours.size()]; }

std::string_view signalSymbol(SignalId id) {
  return kSignalSymbols[indexOf(id) % kSignalSymbols.size()];
}

}  // namespace yesterself
