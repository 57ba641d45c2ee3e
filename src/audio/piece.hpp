#pragma once

#include <cstdint>
#include <vector>

#include "audio/score.hpp"

namespace yesterself {

/// Half the mixer's rate: ample for these instruments, at half the memory and rendering time.
inline constexpr int kStemRate = 24000;
inline constexpr int kMostJoiningVoices = 15;

/// One way of hearing a stem.
struct MusicVoice {
  std::size_t stem = 0;
  std::size_t delay = 0;  ///< Samples.
  float gain = 0;         ///< From the stem's samples to the mix's.
  float pan = 0;
  int pastSelves = 0;  ///< How many it takes to bring this voice in.
};

/// A score as sound: a mono stem for each part, all of one length. What rings past the end is
/// laid over the start, so each is a seamless loop.
struct Piece {
  std::size_t length = 0;
  std::vector<std::vector<std::int16_t>> stems;
  std::vector<MusicVoice> voices;
};

/// Renders a score one note at a time, so that the work can be spread over frames.
class PieceRenderer {
 public:
  explicit PieceRenderer(MusicScore score);

  bool done() const { return part_ == score_.parts.size(); }
  void step();
  /// Once it is done.
  Piece take();

 private:
  MusicScore score_;
  Piece piece_;
  std::size_t part_ = 0;
  std::size_t note_ = 0;
  std::vector<float> tone_;  ///< The sound of the note before `note_`.
};

}  // namespace yesterself
