#pragma once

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

  /// Calls `paint(size)` for its `Image` if it is not kept. The result holds until the next call.
  template <class Paint>
  const Picture& get(ArtName name, PixelSize size, const Paint& paint) {
    const Picture* kept = find(name, size);
    return kept != nullptr ? *kept : make(name, size, paint);
  }

  /// From the first call on, a picture of another size may stand in for the one that is asked for.
  /// A size is painted once it has held for two frames, and only a few in each, so that a zoom
  /// never stalls.
  void startFrame();
  /// Something stood in during this frame, so the next will be sharper.
  bool rough() const { return rough_; }

  std::size_t bytes() const { return bytes_; }
  void setBudget(std::size_t bytes) { budget_ = bytes; }

 private:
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
  };
  struct Sizes {
    std::vector<Made> made;
    std::vector<Wish> wishes;
  };

  const Picture* find(ArtName name, PixelSize size);
  bool heldStill(Sizes& sizes, PixelSize size) const;
  const Picture& make(ArtName name, PixelSize size, const std::function<Image(PixelSize)>& paint);
  void trim();

  std::unordered_map<Key, Sizes, Hash, Same> kept_;
  std::size_t budget_;
  std::size_t bytes_ = 0;
  std::uint64_t uses_ = 0;
  std::uint64_t frame_ = 0;
  std::size_t painted_ = 0;  ///< Pixels' worth of work in this frame.
  bool painting_ = false;    ///< Nothing stands in within a picture that will be kept.
  bool rough_ = false;
};

}  // namespace yesterself
