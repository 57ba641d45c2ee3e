#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace yesterself {

inline constexpr std::size_t kMostVoices = 16;
inline constexpr int kHighestPieceRate = 48000;

/// Mono samples.
using Recording = std::vector<std::int16_t>;

/// A recording, played from its start. Times are in samples.
struct PlacedNote {
  std::size_t recording = 0;
  int start = 0;
  int length = 0;   ///< No more than the recording's or the piece's.
  int release = 0;  ///< How much of that is spent fading out.
  float gain = 0;   ///< From the recording's samples to the mix's.
  float pan = 0;
};

/// Notes that are heard together or not at all.
struct MusicLayer {
  std::vector<PlacedNote> notes;  ///< In the order of their starts.
  int longest = 0;
};

/// One way of hearing a layer.
struct MusicVoice {
  std::size_t layer = 0;
  int delay = 0;  ///< Samples.
  float gain = 1;
  float side = 1;      ///< -1 swaps left and right.
  int pastSelves = 0;  ///< How many it takes to bring this voice in.
};

/// Music that can be read from anywhere, in a loop. Each note refers to a recording that others
/// share, so its memory follows how many pitches it uses and not how long it is.
struct Piece {
  int rate = kHighestPieceRate;  ///< Samples a second.
  int length = 0;
  std::vector<Recording> recordings;
  std::vector<MusicLayer> layers;
  std::vector<MusicVoice> voices;
};

/// Adds the voice to interleaved stereo samples at the piece's rate, from sample `first` on, which
/// may be outside the piece. What rings past the end sounds over the start.
void addVoice(const Piece& piece, const MusicVoice& voice, int first, std::span<float> stereo);

}  // namespace yesterself
