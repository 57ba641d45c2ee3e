#include "audio/piece.hpp"

#include <algorithm>

namespace yesterself {
namespace {

void addNote(const Recording& recording, const PlacedNote& note, const MusicVoice& voice, int first,
             std::span<float> stereo) {
  const float left = note.gain * voice.gain * (1 - note.pan * voice.side);
  const float right = note.gain * voice.gain * (1 + note.pan * voice.side);
  const float fadeStep = 1 / static_cast<float>(std::max(1, note.release));
  const int offset = first - note.start;
  const int end = std::min(note.length, offset + static_cast<int>(stereo.size() / 2));
  for (int at = std::max(0, offset); at < end; ++at) {
    const float fade = std::min(1.0F, static_cast<float>(note.length - at) * fadeStep);
    const float sample = static_cast<float>(recording[static_cast<std::size_t>(at)]) * fade * fade;
    const auto frame = static_cast<std::size_t>(at - offset);
    stereo[2 * frame] += sample * left;
    stereo[2 * frame + 1] += sample * right;
  }
}

}  // namespace

void addVoice(const Piece& piece, const MusicVoice& voice, int first, std::span<float> stereo) {
  const MusicLayer& layer = piece.layers[voice.layer];
  const int frames = static_cast<int>(stereo.size() / 2);
  const int inLoop = ((first - voice.delay) % piece.length + piece.length) % piece.length;
  // The lap before, which may still ring, then this one and any that the stretch reaches.
  for (int from = inLoop + piece.length; from + frames > 0; from -= piece.length) {
    for (auto note =
             std::ranges::upper_bound(layer.notes, from - layer.longest, {}, &PlacedNote::start);
         note != layer.notes.end() && note->start < from + frames; ++note) {
      addNote(piece.recordings[note->recording], *note, voice, from, stereo);
    }
  }
}

}  // namespace yesterself
