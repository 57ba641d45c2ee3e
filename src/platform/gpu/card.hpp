#pragma once

#include <memory>

#include "platform/rect.hpp"

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;
union SDL_Event;

namespace yesterself {

struct DestroyTexture {
  void operator()(SDL_Texture* texture) const;
};
using SdlTexture = std::unique_ptr<SDL_Texture, DestroyTexture>;

/// Throws `PlatformError` with SDL's reason if a call to the card did not return 0.
void checkCard(int result);

/// A window's graphics card, through whichever of Direct3D, Metal, OpenGL and WebGL SDL has.
/// Its textures must go before it does.
class Card {
 public:
  /// Throws `PlatformError` if there is none.
  explicit Card(SDL_Window* window);
  ~Card();
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;

  SDL_Renderer* renderer() const { return renderer_.get(); }
  /// The processor is only pretending to be a card, and is slower at it than at our own painting.
  bool emulated() const { return emulated_; }
  /// Showing a frame waits for the display.
  bool synced() const { return synced_; }
  /// The longest side that a texture may have.
  int largestTexture() const { return largestTexture_; }
  /// The window's, in real pixels.
  PixelSize outputSize() const;

  /// It holds texels, is laid over what is under it, and is stretched smoothly.
  /// `access` is an `SDL_TextureAccess`.
  SdlTexture newTexture(PixelSize size, int access) const;

  /// The system has taken the card away. Nothing that was made on it is of any more use.
  bool lost() const { return lost_; }
  /// How often the system has wiped the textures that were drawn into.
  int wipes() const { return wipes_; }

 private:
  static int watch(void* card, SDL_Event* event);

  std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
  int largestTexture_ = 0;
  int wipes_ = 0;
  bool emulated_ = false;
  bool synced_ = false;
  bool lost_ = false;
};

}  // namespace yesterself
