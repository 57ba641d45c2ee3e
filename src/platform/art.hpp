#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "platform/picture.hpp"

namespace yesterself {

/// Says what a picture shows, whatever its size.
struct ArtName {
  std::string_view name;
  std::uint64_t variant = 0;
  bool operator==(const ArtName&) const = default;
};

/// Pictures that are painted once for each size and kept. The least lately used go first.
class Art {
 public:
  explicit Art(std::size_t budget) : budget_(budget) {}

  /// Calls `paint` for its `Image` if it is not kept. The result holds until the next call.
  /// `paint` takes a `PixelSize`; or, for a picture that may be large, a `Band` of one, in which
  /// case it must not itself use this art.
  template <class Paint>
  const Picture& get(ArtName name, PixelSize size, const Paint& paint) {
    if (const Picture* kept = find(name, size)) {
      return *kept;
    }
    if constexpr (std::invocable<Paint, Band>) {
      return makeInBands(name, size, paint);
    } else {
      return keep(name, size, painted([&](Band band) { return paint(band.whole); }, {size}));
    }
  }

  /// From the first call on, a picture of another size may stand in for the one that is asked for.
  /// A size is painted once it has held for two frames, and only so many pixels in each, so that a
  /// zoom never stalls.
  void startFrame();
  /// Something stood in during this frame, so the next will be sharper.
  bool rough() const { return rough_; }

  std::size_t bytes() const { return bytes_; }
  void setBudget(std::size_t bytes) { budget_ = bytes; }

 private:
  using BandPainter = std::function<Image(Band)>;

  struct Key {
    std::string name;
    std::uint64_t variant = 0;
    operator ArtName() const { return {name, variant}; }
  };
  struct Hash {
    using is_transparent = void;
    std::size_t operator()(ArtName name) const;
  };
  struct Same {
    using is_transparent = void;
    bool operator()(ArtName a, ArtName b) const;
  };
  struct Made {
    PixelSize size;
    Picture picture;
    std::uint64_t used = 0;
  };
  struct Wish {
    PixelSize size;
    std::uint64_t firstFrame = 0;
    std::uint64_t lastFrame = 0;
    Image draft;   ///< The bands so far,
    int rows = 0;  ///< and how far down they reach.
  };
  struct Sizes {
    std::vector<Made> made;
    std::vector<Wish> wishes;
  };

  const Picture* find(ArtName name, PixelSize size);
  const Picture& standIn(Sizes& sizes, PixelSize size);
  Wish& wishFor(Sizes& sizes, PixelSize size) const;
  const Picture& makeInBands(ArtName name, PixelSize size, const BandPainter& paint);
  Image painted(const BandPainter& paint, Band band);
  const Picture& keep(ArtName name, PixelSize size, Image image);
  void trim();

  std::unordered_map<Key, Sizes, Hash, Same> kept_;
  std::size_t budget_;
  std::size_t bytes_ = 0;
  std::uint64_t uses_ = 0;
  std::uint64_t frame_ = 0;
  std::size_t painted_ = 0;  ///< Pixels' worth of work in this frame.
  bool painting_ = false;    ///< Nothing stands in within a picture that will be kept.
  bool rough_ = false;
  bool wasRough_ = false;
};

}  // namespace yesterself
