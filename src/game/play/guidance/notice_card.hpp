#pragma once

#include <array>
#include <optional>

#include "game/play/guidance/notices.hpp"
#include "game/play/play_layout.hpp"
#include "view/camera.hpp"

namespace yesterself {

/// Puts a notice where it hides nothing, and keeps it there for as long as that holds.
class NoticeCard {
 public:
  /// Whether marks in the body, such as `{jump}`, become pictures.
  enum class Body : std::uint8_t { rich, plain };

  void arrange(Ui& ui, const Notice& notice, Body body, const Timeline& timeline,
               const Camera& camera, const PlayLayout& layout);
  void draw(Ui& ui, const Camera& camera) const;
  void forget() { placed_.reset(); }

 private:
  struct Placement {
    Notice notice;
    Camera camera;
    Rect area;
    bool overLiveSelf = false;
  };

  bool fits(const Notice& notice, const Camera& camera, Vec2 size, const Rect& live) const;

  std::optional<Placement> placed_;
  Body body_ = Body::rich;
  std::array<float, 3> heights_{};  ///< Of the heading, the body and the keys.
  float gap_ = 0;                   ///< Between them.
};

}  // namespace yesterself
