#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "platform/gpu/card.hpp"
#include "platform/picture.hpp"

namespace yesterself {

/// Where a picture is on the card.
struct TexturePart {
  SDL_Texture* texture = nullptr;
  Rect uv;
};

/// The card's copies of pictures. Small ones share sheets, so that they can share draw calls.
class Textures {
 public:
  explicit Textures(const Card& card) : card_(card) {}

  /// Frees what is no longer needed. A part holds until the next call.
  void startFrame(PixelSize frame);

  TexturePart partOf(const Picture& picture);
  /// The picture's brightness alone.
  TexturePart greyPartOf(const Picture& picture);
  /// The texture that a picture made from a list is drawn into. It is null until it has been.
  SdlTexture& targetOf(const Picture& picture) { return targets_[picture]; }

  // Every sheet has these, so they are taken from the one that was used last.
  TexturePart white();
  TexturePart glow();
  TexturePart dots();

  /// Since the frame started.
  int uploads() const { return uploads_; }

 private:
  /// A row of a sheet, filled from the left.
  struct Shelf {
    int top = 0;
    int height = 0;
    int filled = 0;
  };
  struct Sheet {
    SdlTexture texture;
    std::vector<Shelf> shelves;
    TexturePart white;
    TexturePart glow;
    TexturePart dots;
  };
  struct Copy {
    TexturePart part;
    SdlTexture own;         ///< Of a large picture.
    std::size_t sheet = 0;  ///< Of a small one. Sheets are numbered from 1 as they are made.
  };

  void dropSheets(std::size_t count);
  bool holds(const Copy& copy);
  Copy upload(const Image& image);
  std::optional<TexturePart> place(Sheet& sheet, const Image& image);
  SdlTexture blankSheet() const;
  void addSheet();
  void update(SDL_Texture* texture, int x, int y, const Image& image);

  const Card& card_;
  PerPicture<Copy> copies_;
  PerPicture<Copy> greys_;
  PerPicture<SdlTexture> targets_;
  std::vector<Sheet> sheets_;
  SdlTexture spare_;  ///< For the next sheet. A driver may take many frames' time to make one.
  std::size_t firstNumber_ = 1;
  std::size_t lastSheet_ = 0;
  std::size_t sheetsNeeded_ = 0;  ///< When they last held nothing stale. 0 until that is known.
  std::size_t retiring_ = 0;      ///< So many of the first sheets are being emptied,
  bool stillRetiring_ = false;    ///< and this frame has had to draw from them.
  std::size_t bytesUploaded_ = 0;
  int sheetSide_ = 0;
  int wipes_ = 0;
  int uploads_ = 0;
};

}  // namespace yesterself
