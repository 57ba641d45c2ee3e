#include "view/palette.hpp"

#include <algorithm>
#include <array>

namespace yesterself {
namespace {

// clang-format off
constexpr auto kThemes = std::to_array<Theme>({
    // name       skyTop         skyMiddle      horizon        light
    //            farLine        nearLine       rock           rockDetail     edge           accent
    {"echoes",    rgb(0x23225c), rgb(0x4a3d86), rgb(0xb8689a), rgb(0xffd9c4),
                  rgb(0x4d3a7e), rgb(0x2f2760), rgb(0x121229), rgb(0x2a2a55), rgb(0xf7bf9f), rgb(0xb79cf5)},
    {"weight",    rgb(0x0f2f4d), rgb(0x1f6480), rgb(0xd1975f), rgb(0xffeec2),
                  rgb(0x2a5f75), rgb(0x14384e), rgb(0x0c1822), rgb(0x1e3748), rgb(0xf5d590), rgb(0xe8b45e)},
    {"clockwork", rgb(0x2c1d3d), rgb(0x553442), rgb(0xb8763d), rgb(0xffd98f),
                  rgb(0x573333), rgb(0x301d27), rgb(0x170f14), rgb(0x382426), rgb(0xeec36e), rgb(0xd99a4e)},
    {"stillness", rgb(0x0d1b42), rgb(0x24497f), rgb(0x76aecf), rgb(0xd8f4ff),
                  rgb(0x36609a), rgb(0x183364), rgb(0x0b132a), rgb(0x1f3259), rgb(0xb9dcf7), rgb(0x9fd4f5)},
    {"keepsakes", rgb(0x0f2f36), rgb(0x235c52), rgb(0x9bb56e), rgb(0xf6f7bd),
                  rgb(0x265c50), rgb(0x123a38), rgb(0x0b1a19), rgb(0x1d3833), rgb(0xbfe394), rgb(0x7fc782)},
    {"paradox",   rgb(0x220d47), rgb(0x472383), rgb(0x339fb5), rgb(0xe9c4ff),
                  rgb(0x2f1c69), rgb(0x20164f), rgb(0x0b0718), rgb(0x271845), rgb(0xe6a8f5), rgb(0xd47cf0)},
});
// clang-format on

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

std::span<const Theme> allThemes() { return kThemes; }

const Theme& themeNamed(std::string_view name) {
  const auto found = std::ranges::find(kThemes, name, &Theme::name);
  return found == kThemes.end() ? kThemes.front() : *found;
}

std::uint64_t variantOf(const Theme& theme, std::uint32_t detail) {
  return (static_cast<std::uint64_t>(&theme - allThemes().data()) << 32U) | detail;
}

Colour selfColour(SelfId id) { return kSelfColours[indexOf(id) % kSelfColours.size()]; }

Colour selfColour(SelfId id, SelfId live) { return id == live ? kGold : selfColour(id); }

Colour signalColour(SignalId id) { return kSignalColours[indexOf(id) % kSignalColours.size()]; }

std::string_view signalSymbol(SignalId id) {
  return kSignalSymbols[indexOf(id) % kSignalSymbols.size()];
}

}  // namespace yesterself
