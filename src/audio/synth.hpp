#pragma once

#include <vector>

#include "audio/patch.hpp"

namespace yesterself {

/// A key played on a patch. The default suits an effect, which has its own pitches and rings out.
struct PlayedKey {
  float hertz = 440;
  float seconds = 8;
};

/// Mono samples that start and end at silence. The same arguments give the same samples.
std::vector<float> synthesise(const Patch& patch, PlayedKey key, int sampleRate);

/// One step of that. `mix` grows to hold it.
void addOscillator(const Oscillator& oscillator, PlayedKey key, int sampleRate,
                   std::vector<float>& mix);

}  // namespace yesterself
