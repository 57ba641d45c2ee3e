#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "audio/source_line.hpp"

namespace yesterself {

enum class Wave : std::uint8_t { sine, triangle, saw, square, noise, pluck };

/// One oscillator with its envelope and filter. Times are seconds, and frequencies hertz.
struct Oscillator {
  Wave wave = Wave::sine;
  float pitch = 0;  ///< 0 follows the note played.
  float ratio = 1;
  float gain = 1;
  float at = 0;
  float attack = 0.003F;
  float decay = 0.3F;    ///< The time to fade by 60 dB after the attack.
  float release = 0.3F;  ///< The time to fade once a note is let go.
  float bend = 0;        ///< Semitones, reached after `glide`.
  float glide = 0.1F;
  float vibrato = 0;  ///< Semitones, `wobble` times a second.
  float wobble = 5;
  float fm = 1;     ///< The modulator's frequency, as a ratio.
  float depth = 0;  ///< Radians of modulation, which fade by 60 dB over `mellow`.
  float mellow = 1;
  float low = 0;    ///< A low-pass filter's cutoff, or 0.
  float band = 0;   ///< A band-pass filter's centre, or 0.
  float sweep = 0;  ///< Semitones that the filter moves over `glide`.
};

/// An effect or an instrument: oscillators heard together.
using Patch = std::vector<Oscillator>;
using Patches = std::map<std::string, Patch, std::less<>>;

Patches parsePatches(const SourceLines& lines);

/// Of a MIDI note.
float hertzOf(int note);

}  // namespace yesterself
