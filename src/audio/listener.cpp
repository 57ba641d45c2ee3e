#include "audio/listener.hpp"

#include <algorithm>
#include <cmath>

namespace yesterself {
namespace {

constexpr float kPastSelfGain = 0.45F;
constexpr float kWidestPan = 0.7F;
/// Half-views beyond the edge of the view at which a sound has faded away.
constexpr float kEarshot = 1.5F;
constexpr Subpixels kHardLanding = 5_px;

/// What ends a loop is heard in full, whoever it happens to and however far away.
bool demandsAttention(EventKind kind) {
  return kind == EventKind::died || kind == EventKind::paradox || kind == EventKind::won;
}

HeardEvent heardAlone(const Listener& listener, const Event& event) {
  const Subpixels halfView = std::max((listener.right - listener.left) / 2, kTile);
  const float across = static_cast<float>((event.at.x - listener.left - halfView).count) /
                       static_cast<float>(halfView.count);
  HeardEvent heard{.kind = event.kind, .pan = kWidestPan * std::clamp(across, -1.0F, 1.0F)};
  if (demandsAttention(event.kind)) {
    return heard;
  }
  heard.gain = std::clamp(1 - (std::abs(across) - 1) / kEarshot, 0.0F, 1.0F);
  if (event.self && event.self != listener.live) {
    heard.gain *= kPastSelfGain;
  }
  if (event.kind == EventKind::landed || event.kind == EventKind::loadLanded) {
    heard.gain *= std::clamp(
        static_cast<float>(abs(event.speed).count) / static_cast<float>(kHardLanding.count), 0.35F,
        1.0F);
  }
  return heard;
}

}  // namespace

std::vector<HeardEvent> heardBy(const Listener& listener, std::span<const Event> events) {
  std::vector<HeardEvent> loudest;
  for (const Event& event : events) {
    const HeardEvent heard = heardAlone(listener, event);
    const auto rival = std::ranges::find(loudest, event.kind, &HeardEvent::kind);
    if (rival == loudest.end() && heard.gain > 0) {
      loudest.push_back(heard);
    } else if (rival != loudest.end() && heard.gain > rival->gain) {
      *rival = heard;
    }
  }
  return loudest;
}

}  // namespace yesterself
