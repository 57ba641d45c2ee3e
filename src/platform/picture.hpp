#pragma once

#include <memory>
#include <unordered_map>
#include <utility>

#include "platform/image.hpp"

namespace yesterself {

struct DrawList;

/// Pixels that never change, so that a back end may keep a copy of its own. It is cheap to copy.
class Picture {
 public:
  Picture() = default;
  explicit Picture(Image image);
  /// What the list draws. Each back end paints that for itself, once.
  explicit Picture(DrawList list);

  explicit operator bool() const { return content_ != nullptr; }
  PixelSize size() const { return size_; }
  /// Null unless it was made from a list.
  const DrawList* list() const;
  const Image& image() const;

 private:
  template <class Kept>
  friend class PerPicture;
  struct Content;

  PixelSize size_;
  std::shared_ptr<const Content> content_;
};

/// What a back end keeps for each picture, for as long as the picture lives.
template <class Kept>
class PerPicture {
 public:
  /// The reference holds until `sweep` or `clear`.
  Kept& operator[](const Picture& picture) {
    Entry& entry = entries_[picture.content_.get()];
    if (entry.picture.expired()) {
      entry = {picture.content_, Kept{}};
    }
    return entry.kept;
  }
  void sweep() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.picture.expired(); });
  }
  void clear() { entries_.clear(); }

 private:
  struct Entry {
    std::weak_ptr<const Picture::Content> picture;
    Kept kept;
  };

  std::unordered_map<const Picture::Content*, Entry> entries_;
};

}  // namespace yesterself
