#include "audio/mixer.hpp"

#include <algorithm>
#include <utility>

namespace yesterself {

static_assert(std::atomic<float>::is_always_lock_free &&
              std::atomic<std::size_t>::is_always_lock_free);

void Mixer::play(std::span<const float> mono, float gain, float pan) {
  // With no room, more is about to sound than there are channels for.
  clips_.post({mono, gain * std::min(1 - pan, 1.0F), gain * std::min(1 + pan, 1.0F)});
}

void Mixer::put(std::shared_ptr<const Piece> piece) {
  if (piece) {
    lent_.push_back(piece);
  }
  waiting_ = std::move(piece);
  skipped_ = 0;
  tidy();
}

void Mixer::tidy() {
  if (waiting_ && pieces_.post(*waiting_)) {
    waiting_.reset();
  }
  std::erase_if(lent_, [](const auto& piece) { return piece.use_count() == 1; });
}

void Mixer::takeOrders() {
  while (auto piece = pieces_.take()) {
    turntable_.put(std::move(*piece));
  }
  turntable_.skip(static_cast<double>(skipped_.exchange(0)) / kTicksPerSecond);
  turntable_.setRate(rate_);
  turntable_.setPastSelves(pastSelves_);
  turntable_.setVolume(musicVolume_);
  while (const std::optional<Channel> clip = clips_.take()) {
    *std::ranges::max_element(channels_, {}, [](const Channel& channel) {
      return std::pair(channel.rest.empty(), channel.played);
    }) = *clip;
  }
}

void Mixer::mixInto(std::span<float> stereo) {
  takeOrders();
  turntable_.mixInto(stereo);
  for (Channel& channel : channels_) {
    const std::size_t count = std::min(channel.rest.size(), stereo.size() / 2);
    for (std::size_t i = 0; i < count; ++i) {
      stereo[2 * i] += channel.rest[i] * channel.left;
      stereo[2 * i + 1] += channel.rest[i] * channel.right;
    }
    channel.rest = channel.rest.subspan(count);
    channel.played += count;
  }
  mastering_.apply(stereo);
}

}  // namespace yesterself
