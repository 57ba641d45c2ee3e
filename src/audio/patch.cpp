#include "audio/patch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace yesterself {
namespace {

constexpr auto kWaveNames =
    std::to_array<std::string_view>({"sine", "triangle", "saw", "square", "noise", "pluck"});

struct Knob {
  std::string_view name;
  float Oscillator::* value;
  float least;
  float most;
};

constexpr auto kKnobs = std::to_array<Knob>({
    {"ratio", &Oscillator::ratio, 0.25F, 16},
    {"gain", &Oscillator::gain, 0, 4},
    {"at", &Oscillator::at, 0, 4},
    {"attack", &Oscillator::attack, 0.001F, 4},
    {"decay", &Oscillator::decay, 0.005F, 60},
    {"release", &Oscillator::release, 0.005F, 4},
    {"bend", &Oscillator::bend, -48, 48},
    {"glide", &Oscillator::glide, 0.005F, 8},
    {"vibrato", &Oscillator::vibrato, 0, 12},
    {"wobble", &Oscillator::wobble, 0, 60},
    {"fm", &Oscillator::fm, 0.25F, 16},
    {"depth", &Oscillator::depth, 0, 10},
    {"mellow", &Oscillator::mellow, 0.005F, 60},
    {"low", &Oscillator::low, 20, 14000},
    {"band", &Oscillator::band, 20, 14000},
    {"sweep", &Oscillator::sweep, -72, 72},
});

/// A line with several pitches stands for one oscillator each, `every` seconds apart.
void addOscillators(const SourceLine& line, Patch& patch) {
  const auto wave = std::ranges::find(kWaveNames, line.word(0));
  if (wave == kWaveNames.end()) {
    line.fail(fmt::format("expected 'sound' or a wave, not '{}'", line.word(0)));
  }
  Oscillator oscillator{.wave = static_cast<Wave>(wave - kWaveNames.begin())};
  std::vector<std::string> pitches;
  float every = 0;
  for (std::size_t i = 1; i < line.words.size(); i += 2) {
    const std::string& name = line.word(i);
    if (const auto knob = std::ranges::find(kKnobs, name, &Knob::name); knob != kKnobs.end()) {
      oscillator.*knob->value = line.number(line.word(i + 1), knob->least, knob->most);
    } else if (name == "pitch") {
      pitches = splitWord(line.word(i + 1), ',');
    } else if (name == "every") {
      every = line.number(line.word(i + 1), 0, 1);
    } else {
      line.fail(fmt::format("there is no setting '{}'", name));
    }
  }
  if (pitches.empty()) {
    patch.push_back(oscillator);
  }
  for (const std::string& pitch : pitches) {
    oscillator.pitch = hertzOf(line.note(pitch));
    patch.push_back(oscillator);
    oscillator.at += every;
  }
}

}  // namespace

Patches parsePatches(const SourceLines& lines) {
  Patches patches;
  for (auto line = lines.begin(); line != lines.end();) {
    const SourceLine& heading = *line++;
    if (heading.word(0) != "sound" || heading.words.size() != 2) {
      heading.fail("expected 'sound' and a name");
    }
    Patch& patch = patches[heading.word(1)];
    if (!patch.empty()) {
      heading.fail(fmt::format("there is already a sound '{}'", heading.word(1)));
    }
    for (; line != lines.end() && line->word(0) != "sound"; ++line) {
      addOscillators(*line, patch);
    }
    if (patch.empty()) {
      heading.fail(fmt::format("the sound '{}' has no waves", heading.word(1)));
    }
  }
  return patches;
}

float hertzOf(int note) { return 440 * std::exp2(static_cast<float>(note - 69) / 12); }

}  // namespace yesterself
