#include "audio/ogg.hpp"

// The header's own callbacks are for a FILE, and unused ones are a warning.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <fmt/format.h>
#include <vorbis/vorbisfile.h>
#include <algorithm>
#include <cstdio>
#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace yesterself {
namespace {

constexpr int kLowestOggRate = 8000;
/// A file at -18 LUFS is then as loud as the game's own music.
constexpr float kOggGain = 1.75F / INT16_MAX;

/// libvorbisfile, reading from memory.
class VorbisStream {
 public:
  VorbisStream(std::string_view bytes, std::string name) : bytes_(bytes), name_(std::move(name)) {
    if (ov_open_callbacks(this, &file_, nullptr, 0, {read, seek, nullptr, tell}) != 0) {
      fail("this is not Ogg Vorbis, or its start is damaged");
    }
  }
  ~VorbisStream() { ov_clear(&file_); }
  VorbisStream(const VorbisStream&) = delete;
  VorbisStream& operator=(const VorbisStream&) = delete;

  OggVorbis_File* file() { return &file_; }

  [[noreturn]] void fail(std::string_view problem) const {
    throw std::runtime_error(fmt::format("{}: {}", name_, problem));
  }

 private:
  static VorbisStream& of(void* self) { return *static_cast<VorbisStream*>(self); }

  static std::size_t read(void* into, std::size_t size, std::size_t count, void* self) {
    const std::size_t copied =
        of(self).bytes_.copy(static_cast<char*>(into), size * count, of(self).at_);
    of(self).at_ += copied;
    return copied / size;
  }

  static int seek(void* self, ogg_int64_t offset, int whence) {
    const auto size = std::ssize(of(self).bytes_);
    const ogg_int64_t to = offset + (whence == SEEK_SET   ? 0
                                     : whence == SEEK_END ? size
                                                          : tell(self));
    if (to < 0 || to > size) {
      return -1;
    }
    of(self).at_ = static_cast<std::size_t>(to);
    return 0;
  }

  static long tell(void* self) { return static_cast<long>(of(self).at_); }

  std::string_view bytes_;
  std::string name_;
  std::size_t at_ = 0;
  OggVorbis_File file_{};
};

/// A note for each channel, with room for its recording.
Piece blankPieceFor(VorbisStream& stream) {
  const vorbis_info& info = *ov_info(stream.file(), 0);
  const ogg_int64_t length = ov_pcm_total(stream.file(), 0);
  if (ov_streams(stream.file()) != 1) {
    stream.fail("it has several streams, one after another; save it as one");
  }
  if (info.channels > 2) {
    stream.fail(fmt::format("it has {} channels, and must be mono or stereo", info.channels));
  }
  if (info.rate < kLowestOggRate || info.rate > kHighestPieceRate) {
    stream.fail(fmt::format("its rate is {} Hz, and must be from {} to {}", info.rate,
                            kLowestOggRate, kHighestPieceRate));
  }
  if (length < info.rate || length > kLongestOggSeconds * info.rate) {
    stream.fail(fmt::format("it must last from 1 to {} seconds", kLongestOggSeconds));
  }
  Piece piece{.rate = static_cast<int>(info.rate), .length = static_cast<int>(length)};
  piece.voices.emplace_back();
  MusicLayer& layer = piece.layers.emplace_back();
  layer.longest = piece.length;
  for (const float pan : info.channels == 1 ? std::vector{0.0F} : std::vector{-1.0F, 1.0F}) {
    layer.notes.push_back({.recording = piece.recordings.size(),
                           .length = piece.length,
                           .gain = kOggGain / static_cast<float>(info.channels),
                           .pan = pan});
    piece.recordings.emplace_back().reserve(static_cast<std::size_t>(length));
  }
  return piece;
}

Sliced<Piece> decodeVorbis(std::string bytes, std::string name) {
  VorbisStream stream(bytes, std::move(name));
  Piece piece = blankPieceFor(stream);
  for (int done = 0; done < piece.length;) {
    co_await kSliceEnd;
    float** channels = nullptr;
    const long count = ov_read_float(stream.file(), &channels, piece.length - done, nullptr);
    if (count <= 0) {
      stream.fail(fmt::format("it is damaged {} seconds in", done / piece.rate));
    }
    for (std::size_t channel = 0; channel < piece.recordings.size(); ++channel) {
      for (const float sample : std::span(channels[channel], static_cast<std::size_t>(count))) {
        // In this order, what is not a number comes out as one.
        const float bounded = std::min(1.0F, std::max(-1.0F, sample));
        piece.recordings[channel].push_back(static_cast<std::int16_t>(bounded * INT16_MAX));
      }
    }
    done += static_cast<int>(count);
  }
  co_return piece;
}

}  // namespace

Sliced<Piece> decodedOgg(std::string bytes, std::string name) {
  return decodeVorbis(std::move(bytes), std::move(name));
}

}  // namespace yesterself
