#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>

#include "platform/image.hpp"

namespace yesterself {

/// Keeps recently used pictures in about `budget` bytes. When half of that has been used, whatever
/// was not asked for since the last such time is dropped.
class ImageCache {
 public:
  explicit ImageCache(std::size_t budget) : budget_(budget) {}

  /// Calls `make` if the picture is not kept. The reference holds until the next call.
  template <class Make>
  const Image& get(const std::string& key, Make make) {
    if (const auto found = recent_.find(key); found != recent_.end()) {
      return found->second;
    }
    auto older = older_.extract(key);
    Image image = older ? std::move(older.mapped()) : make();
    if (recentBytes_ > budget_ / 2) {
      older_ = std::exchange(recent_, {});
      recentBytes_ = 0;
    }
    recentBytes_ += image.bytes() + key.size() + sizeof(Image);
    return recent_.emplace(key, std::move(image)).first->second;
  }

  std::size_t bytes() const {
    std::size_t total = recentBytes_;
    for (const auto& [key, image] : older_) {
      total += image.bytes();
    }
    return total;
  }

 private:
  std::size_t budget_;
  std::size_t recentBytes_ = 0;
  std::unordered_map<std::string, Image> recent_;
  std::unordered_map<std::string, Image> older_;
};

}  // namespace yesterself
