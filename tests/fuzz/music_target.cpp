#include <ogg/ogg.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "audio/sound_library.hpp"
#include "audio/source_line.hpp"
#include "fuzz/targets.hpp"

namespace yesterself {
namespace {

/// Enough for a few seconds of Ogg, and for the waves of a short score.
constexpr int kMostOggSlices = 200;
constexpr int kMostScoreSlices = 6;

/// A checksum stops nearly every change to a page, so each page is given its right one.
std::string withOggChecksums(std::string_view file) {
  constexpr std::size_t kFixedHeader = 27;
  std::vector<unsigned char> bytes(file.begin(), file.end());
  for (std::span rest{bytes}; rest.size() >= kFixedHeader;) {
    const std::size_t header = kFixedHeader + rest[kFixedHeader - 1];
    if (header > rest.size()) {
      break;
    }
    const std::size_t body =
        std::accumulate(rest.data() + kFixedHeader, rest.data() + header, std::size_t{0});
    if (header + body > rest.size()) {
      break;
    }
    ogg_page page{rest.data(), static_cast<long>(header), rest.data() + header,
                  static_cast<long>(body)};
    ogg_page_checksum_set(&page);
    rest = rest.subspan(header + body);
  }
  return {bytes.begin(), bytes.end()};
}

void playAcrossTheEnd(const Piece& piece) {
  std::vector<float> stereo(512);
  for (const MusicVoice& voice : piece.voices) {
    addVoice(piece, voice, piece.length - 128, stereo);
  }
  promise(std::ranges::all_of(stereo, [](float sample) { return std::isfinite(sample); }),
          "music is numbers");
}

bool startsToPlay(std::string bytes, const std::string& name, int slices) {
  static const Patches instruments =
      parsePatches(readSource(YESTERSELF_SOURCE_DIR "/assets/music/instruments.sounds"));
  try {
    Sliced<Piece> piece = pieceFrom(std::move(bytes), name, instruments);
    while (slices-- > 0 && piece.work()) {
    }
    if (piece.done()) {
      playAcrossTheEnd(piece.result());
    }
    return true;
  } catch (const std::runtime_error& refusal) {
    promise(std::string_view(refusal.what()).starts_with(name), "a refusal names the file");
    return false;
  }
}

}  // namespace

bool fuzzMusic(std::string_view bytes) {
  return startsToPlay(std::string(bytes), "a.score", kMostScoreSlices) ||
         startsToPlay(withOggChecksums(bytes), "a.ogg", kMostOggSlices);
}

}  // namespace yesterself
