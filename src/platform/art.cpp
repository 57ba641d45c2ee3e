#include "platform/art.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace yesterself {
namespace {

/// About two milliseconds of painting.
constexpr std::size_t kPixelsPerFrame = 80'000;
/// What reading and parsing a sprite costs, whatever its size.
constexpr std::size_t kPixelsPerPicture = 5'000;
/// A stand-in that is this many times too small or large is replaced even in mid-zoom.
constexpr float kPoorestFit = 2;

/// 1 for the same size, and more for any other.
float misfit(PixelSize had, PixelSize wanted) {
  const float ratio = static_cast<float>(had.width + had.height + 1) /
                      static_cast<float>(wanted.width + wanted.height + 1);
  return std::max(ratio, 1 / ratio);
}

std::size_t bytesToKeep(const Picture& picture) {
  constexpr std::size_t kBookkeeping = 256;
  return picture.image().bytes() + kBookkeeping;
}

}  // namespace

std::size_t Art::Hash::operator()(ArtName name) const {
  return std::hash<std::string_view>{}(name.name) ^ std::hash<std::uint64_t>{}(name.variant);
}

bool Art::Same::operator()(ArtName a, ArtName b) const { return a == b; }

void Art::startFrame() {
  ++frame_;
  painted_ = 0;
  rough_ = false;
}

const Picture* Art::find(ArtName name, PixelSize size) {
  const auto found = kept_.find(name);
  if (found == kept_.end()) {
    return nullptr;
  }
  std::vector<Made>& made = found->second.made;
  auto best = std::ranges::find(made, size, &Made::size);
  if (best == made.end()) {
    if (frame_ == 0 || painting_) {
      return nullptr;
    }
    best =
        std::ranges::min_element(made, {}, [&](const Made& one) { return misfit(one.size, size); });
    const bool due = heldStill(found->second, size) || misfit(best->size, size) > kPoorestFit;
    if (due && painted_ < kPixelsPerFrame) {
      return nullptr;
    }
    rough_ = true;
  }
  best->used = ++uses_;
  return &best->picture;
}

bool Art::heldStill(Sizes& sizes, PixelSize size) const {
  std::erase_if(sizes.wishes, [&](const Wish& wish) { return wish.lastFrame + 1 < frame_; });
  const auto wish = std::ranges::find(sizes.wishes, size, &Wish::size);
  if (wish == sizes.wishes.end()) {
    sizes.wishes.push_back({size, frame_, frame_});
    return false;
  }
  wish->lastFrame = frame_;
  return wish->firstFrame < frame_;
}

const Picture& Art::make(ArtName name, PixelSize size,
                         const std::function<Image(PixelSize)>& paint) {
  struct Painting {
    bool& flag;
    bool before = std::exchange(flag, true);
    ~Painting() { flag = before; }
  } const painting{painting_};
  Picture picture(paint(size));
  painted_ += picture.image().bytes() / sizeof(Texel) + kPixelsPerPicture;
  bytes_ += bytesToKeep(picture);
  if (bytes_ > budget_) {
    trim();
  }
  Sizes& sizes = kept_[Key{std::string(name.name), name.variant}];
  sizes.made.push_back({size, std::move(picture), ++uses_});
  return sizes.made.back().picture;
}

void Art::trim() {
  std::vector<const Made*> byAge;
  for (const auto& [key, sizes] : kept_) {
    for (const Made& made : sizes.made) {
      byAge.push_back(&made);
    }
  }
  std::ranges::sort(byAge, {}, &Made::used);
  std::uint64_t lastDropped = 0;
  // Going well under the budget makes this rare.
  for (auto made = byAge.begin(); made != byAge.end() && bytes_ > budget_ / 8 * 7; ++made) {
    bytes_ -= bytesToKeep((*made)->picture);
    lastDropped = (*made)->used;
  }
  for (auto& [key, sizes] : kept_) {
    std::erase_if(sizes.made, [&](const Made& made) { return made.used <= lastDropped; });
  }
  std::erase_if(kept_, [](const auto& entry) { return entry.second.made.empty(); });
}

}  // namespace yesterself
