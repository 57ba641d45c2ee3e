#include "platform/art.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace yesterself {
namespace {

/// A few milliseconds of painting.
constexpr std::size_t kPixelsPerFrame = 80'000;
/// What reading and parsing a sprite costs, whatever its size.
constexpr std::size_t kPixelsPerPicture = 5'000;
/// A stand-in that is this many times too small or large is replaced even in mid-zoom.
constexpr float kPoorestFit = 2;

/// The most that is spent on a picture that comes into view in mid-zoom.
constexpr float kSketchPixels = 16'000;
/// A larger picture is for a screen so fine that half its size will do for a moment.
constexpr float kHugePixels = 500'000;

std::size_t pixelsIn(PixelSize size) { return static_cast<std::size_t>(size.width) * size.height; }

/// 1 for the same size, and more for any other.
float misfit(PixelSize had, PixelSize wanted) {
  const float ratio = static_cast<float>(had.width + had.height + 1) /
                      static_cast<float>(wanted.width + wanted.height + 1);
  return std::max(ratio, 1 / ratio);
}

/// For a picture that has nothing to stand in for it.
PixelSize firstSizeFor(PixelSize size, bool zooming) {
  const auto pixels = static_cast<float>(pixelsIn(size));
  if (zooming && pixels > kSketchPixels) {
    return wholeSize(rectOf(size).size() * std::sqrt(kSketchPixels / pixels));
  }
  return pixels > kHugePixels ? wholeSize(rectOf(size).size() / 2) : size;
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
  wasRough_ = std::exchange(rough_, false);
  for (auto& [key, sizes] : kept_) {
    std::erase_if(sizes.wishes, [&](const Wish& wish) { return wish.lastFrame + 1 < frame_; });
  }
}

const Picture* Art::find(ArtName name, PixelSize size) {
  const auto found = kept_.find(name);
  if (found == kept_.end()) {
    return nullptr;
  }
  Sizes& sizes = found->second;
  if (const auto exact = std::ranges::find(sizes.made, size, &Made::size);
      exact != sizes.made.end()) {
    exact->used = ++uses_;
    return &exact->picture;
  }
  if (frame_ == 0 || painting_) {
    return nullptr;
  }
  const bool heldStill = wishFor(sizes, size).firstFrame < frame_;
  // A large picture would not be finished before the zoom had moved on.
  const bool urgent =
      pixelsIn(size) <= kPixelsPerFrame && std::ranges::all_of(sizes.made, [&](const Made& one) {
        return misfit(one.size, size) > kPoorestFit;
      });
  return (heldStill || urgent) && painted_ < kPixelsPerFrame ? nullptr : &standIn(sizes, size);
}

const Picture& Art::standIn(Sizes& sizes, PixelSize size) {
  const auto best = std::ranges::min_element(
      sizes.made, {}, [&](const Made& one) { return misfit(one.size, size); });
  best->used = ++uses_;
  rough_ = true;
  return best->picture;
}

Art::Wish& Art::wishFor(Sizes& sizes, PixelSize size) const {
  const auto found = std::ranges::find(sizes.wishes, size, &Wish::size);
  Wish& wish = found != sizes.wishes.end() ? *found : sizes.wishes.emplace_back(Wish{size, frame_});
  wish.lastFrame = frame_;
  return wish;
}

const Picture& Art::makeInBands(ArtName name, PixelSize size, const BandPainter& paint) {
  if (frame_ == 0 || painting_) {
    return keep(name, size, painted(paint, {size}));
  }
  const auto found = kept_.find(name);
  if (found == kept_.end()) {
    const PixelSize first = firstSizeFor(size, wasRough_);
    rough_ = rough_ || first != size;
    return keep(name, first, painted(paint, {first}));
  }
  Wish& wish = wishFor(found->second, size);
  const std::size_t share = std::max(kPixelsPerFrame - painted_, kPixelsPerFrame / 4);
  const int rows = std::max(1, static_cast<int>(share) / std::max(size.width, 1));
  const Band band{size, wish.rows, std::min(rows, size.height - wish.rows)};
  wish.draft.append(painted(paint, band));
  wish.rows += band.rows;
  return band.last() ? keep(name, size, std::move(wish.draft)) : standIn(found->second, size);
}

Image Art::painted(const BandPainter& paint, Band band) {
  struct Painting {
    bool& flag;
    bool before = std::exchange(flag, true);
    ~Painting() { flag = before; }
  } const painting{painting_};
  Image image = paint(band);
  painted_ += pixelsIn(image.size()) + kPixelsPerPicture;
  return image;
}

const Picture& Art::keep(ArtName name, PixelSize size, Image image) {
  Picture picture(std::move(image));
  bytes_ += bytesToKeep(picture);
  if (bytes_ > budget_) {
    trim();
  }
  Sizes& sizes = kept_[Key{std::string(name.name), name.variant}];
  std::erase_if(sizes.wishes, [&](const Wish& wish) { return wish.size == size; });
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
