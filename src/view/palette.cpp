#include "view/palette.hpp"

#include <array>

namespace yesterself {
namespace {

// Neighbours differ in brightness as well as hue. None is red, or as bright as the live self.
constexpr std::array kSelfColours{rgb(0x5cc8f0), rgb(0xe070c0), rgb(0x9be06a), rgb(0x9486f5),
                                  rgb(0xf5a860), rgb(0x2fb5a0), rgb(0xd4b8f7), rgb(0x5590ee)};

// Eleven colours to twelve symbols, so that no pair comes round again for 132 signals.
constexpr std::array kSignalColours{rgb(0x9be85f), rgb(0x4fc3ff), rgb(0xffd84d), rgb(0xe583ff),
                                    rgb(0xffa347), rgb(0x4fe8c8), rgb(0x9d9bff), rgb(0xffb3dc),
                                    rgb(0xe6ecf5), rgb(0xc9c45a), rgb(0x5fbf7f)};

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
