#include "platform/gpu/textures.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

#include "platform/draw_list.hpp"
#include "platform/gpu/dots.hpp"
#include "platform/software/software_painter.hpp"
#include "platform/sprites.hpp"

namespace yesterself {
namespace {

constexpr int kSheetGlowRadius = 63;
constexpr std::size_t kBytesMovedPerFrame = 2'000'000;

/// With its outermost texels repeated once, so that smoothing never reaches a neighbour's.
Image bordered(const Image& image) {
  Image larger = padded(image, 1);
  for (int y = 1; y <= image.height(); ++y) {
    larger.row(y).front() = image.row(y - 1).front();
    larger.row(y).back() = image.row(y - 1).back();
  }
  std::ranges::copy(larger.row(1), larger.row(0).begin());
  std::ranges::copy(larger.row(image.height()), larger.row(image.height() + 1).begin());
  return larger;
}

Image greyImage(Image image) {
  for (int y = 0; y < image.height(); ++y) {
    for (Texel& texel : image.row(y)) {
      texel = greyOf(texel) * 0x010101U;
    }
  }
  return image;
}

Image squeezed(const Image& image, int longestSide) {
  const Rect area =
      rectOf({std::min(image.width(), longestSide), std::min(image.height(), longestSide)});
  const Stamp stamp{Picture(image), rectOf(image.size()), {}, {area.w, 0}, {0, area.h}};
  return paintedImage({wholeSize(area.size()), {{stamp, area}}});
}

}  // namespace

void Textures::startFrame(PixelSize frame) {
  uploads_ = 0;
  bytesUploaded_ = 0;
  if (std::exchange(wipes_, card_.wipes()) != card_.wipes()) {
    targets_.clear();
  }
  copies_.sweep();
  greys_.sweep();
  targets_.sweep();

  const int side =
      std::min(std::max(frame.width, frame.height) > 2048 ? 4096 : 2048, card_.largestTexture());
  if (std::exchange(sheetSide_, side) != side || sheets_.empty()) {
    dropSheets(sheets_.size());
    spare_.reset();
    addSheet();
    spare_ = blankSheet();
  } else if (retiring_ > 0 && !stillRetiring_) {
    spare_ = std::move(sheets_.front().texture);
    dropSheets(retiring_);
    sheetsNeeded_ = sheets_.size();
  } else if (sheetsNeeded_ == 0) {
    sheetsNeeded_ = sheets_.size();
  } else if (retiring_ == 0 && sheets_.size() > sheetsNeeded_) {
    // Nothing leaves a sheet. So once they overflow, what is still drawn moves to the newest.
    retiring_ = sheets_.size() - 1;
  }
  stillRetiring_ = false;
  lastSheet_ = sheets_.size() - 1;
}

void Textures::dropSheets(std::size_t count) {
  sheets_.erase(sheets_.begin(), sheets_.begin() + static_cast<std::ptrdiff_t>(count));
  firstNumber_ += count;
  retiring_ = sheetsNeeded_ = 0;
}

bool Textures::holds(const Copy& copy) {
  if (copy.sheet < firstNumber_) {
    return copy.own != nullptr;
  }
  const std::size_t index = copy.sheet - firstNumber_;
  if (index < retiring_) {
    if (bytesUploaded_ < kBytesMovedPerFrame) {
      return false;
    }
    stillRetiring_ = true;
  }
  lastSheet_ = index;
  return true;
}

TexturePart Textures::partOf(const Picture& picture) {
  Copy& copy = copies_[picture];
  if (!holds(copy)) {
    copy = upload(picture.image());
  }
  return copy.part;
}

TexturePart Textures::greyPartOf(const Picture& picture) {
  Copy& copy = greys_[picture];
  if (!holds(copy)) {
    copy = upload(greyImage(picture.image()));
  }
  return copy.part;
}

TexturePart Textures::white() { return sheets_[lastSheet_].white; }
TexturePart Textures::glow() { return sheets_[lastSheet_].glow; }

TexturePart Textures::dots() { return sheets_[lastSheet_].dots; }

Textures::Copy Textures::upload(const Image& image) {
  if (std::max(image.width(), image.height()) > card_.largestTexture()) {
    return upload(squeezed(image, card_.largestTexture()));
  }
  if (image.width() > sheetSide_ / 2 || image.height() > sheetSide_ / 6) {
    SdlTexture own = card_.newTexture(image.size(), SDL_TEXTUREACCESS_STATIC);
    update(own.get(), 0, 0, image);
    const TexturePart whole{own.get(), {0, 0, 1, 1}};
    return {whole, std::move(own)};
  }
  std::optional<TexturePart> part = place(sheets_.back(), image);
  if (!part) {
    addSheet();
    part = place(sheets_.back(), image);
  }
  lastSheet_ = sheets_.size() - 1;
  return {.part = part.value(), .sheet = firstNumber_ + lastSheet_};
}

std::optional<TexturePart> Textures::place(Sheet& sheet, const Image& image) {
  const PixelSize room{image.width() + 2, image.height() + 2};
  auto shelf = std::ranges::find_if(sheet.shelves, [&](const Shelf& one) {
    return one.height >= room.height && one.height <= room.height * 3 / 2 + 8 &&
           one.filled + room.width <= sheetSide_;
  });
  if (shelf == sheet.shelves.end()) {
    const int top = sheet.shelves.empty() ? 0 : shelf[-1].top + shelf[-1].height;
    const int height = (room.height + 7) / 8 * 8;
    if (top + height > sheetSide_) {
      return std::nullopt;
    }
    shelf = sheet.shelves.insert(shelf, {top, height});
  }
  update(sheet.texture.get(), shelf->filled, shelf->top, bordered(image));
  const Rect texels = rectOf(image.size()).moved(vec2(shelf->filled + 1, shelf->top + 1));
  shelf->filled += room.width;
  const auto side = static_cast<float>(sheetSide_);
  return TexturePart{sheet.texture.get(),
                     {texels.x / side, texels.y / side, texels.w / side, texels.h / side}};
}

SdlTexture Textures::blankSheet() const {
  return card_.newTexture({sheetSide_, sheetSide_}, SDL_TEXTUREACCESS_STATIC);
}

void Textures::addSheet() {
  Sheet sheet{spare_ ? std::move(spare_) : blankSheet()};
  Image dot({1, 1});
  dot.row(0)[0] = kWhiteTexel;
  sheet.white = place(sheet, dot).value();
  sheet.glow = place(sheet, glowImage(kSheetGlowRadius)).value();
  sheet.dots = place(sheet, dotsImage()).value();
  sheets_.push_back(std::move(sheet));
}

void Textures::update(SDL_Texture* texture, int x, int y, const Image& image) {
  const SDL_Rect area{x, y, image.width(), image.height()};
  checkCard(SDL_UpdateTexture(texture, &area, image.row(0).data(),
                              static_cast<int>(image.row(0).size_bytes())));
  ++uploads_;
  bytesUploaded_ += image.bytes();
}

}  // namespace yesterself
