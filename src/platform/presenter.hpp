#pragma once

#include <memory>

#include "platform/draw_list.hpp"

struct SDL_Window;

namespace yesterself {

class Card;

/// One way of getting frames into a window. Each call throws `PlatformError` if that way fails.
class Presenter {
 public:
  Presenter() = default;
  virtual ~Presenter() = default;
  Presenter(const Presenter&) = delete;
  Presenter& operator=(const Presenter&) = delete;

  /// The window's, in real pixels.
  virtual PixelSize size() const = 0;
  /// How many of those, each way, a pixel of the next frame is to cover.
  virtual int coarseness() const { return 1; }
  virtual void show(const DrawList& frame) = 0;
};

/// The card paints.
std::unique_ptr<Presenter> gpuPresenter(const Card& card);
/// The processor paints, and the card shows the result.
std::unique_ptr<Presenter> softwarePresenter(const Card& card);
/// The processor paints straight into the window.
std::unique_ptr<Presenter> softwarePresenter(SDL_Window* window);

}  // namespace yesterself
