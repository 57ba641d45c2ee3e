#include "platform/gif.hpp"

#include <gif_lib.h>

#include <array>
#include <string_view>
#include <utility>

#include "platform/platform_error.hpp"

namespace yesterself {
namespace {

constexpr int kGifColourBits = 8;
constexpr std::uint8_t kUnchangedPixel = 255;

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
  return count;
}

/// It writes to memory, so only a lack of that can fail.
void requireOfGif(bool done) {
  if (!done) {
    throw PlatformError("cannot make the GIF");
  }
}

void putEndlessRepeat(GifFileType* file) {
  constexpr std::string_view kApplication = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  requireOfGif(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(file, kApplication.size(), kApplication.data()) == GIF_OK &&
               EGifPutExtensionBlock(file, kForEver.size(), kForEver.data()) == GIF_OK &&
               EGifPutExtensionTrailer(file) == GIF_OK);
}

}  // namespace

GifWriter::GifWriter(PixelSize size, ColourTable samples)
    : size_(size),
      table_(std::move(samples)),
      shown_(static_cast<std::size_t>(size.width) * size.height, kUnchangedPixel),
      file_(EGifOpen(&bytes_, appendGifBytes, nullptr)) {
  requireOfGif(file_ != nullptr);
  table_.choose(kUnchangedPixel);
  std::array<GifColorType, 1U << kGifColourBits> colours{};
  for (std::size_t index = 0; index < table_.colours().size(); ++index) {
    const Colour colour = table_.colours()[index];
    colours[index] = {colour.r, colour.g, colour.b};
  }
  const ColorMapObject map{colours.size(), kGifColourBits, false, colours.data()};
  EGifSetGifVersion(file_, true);
  requireOfGif(EGifPutScreenDesc(file_, size.width, size.height, kGifColourBits, 0, &map) ==
               GIF_OK);
  putEndlessRepeat(file_);
}

GifWriter::~GifWriter() {
  if (file_ != nullptr) {
    EGifCloseFile(file_, nullptr);
  }
}

void GifWriter::add(const Image& frame, int hundredths) {
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, kUnchangedPixel};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  requireOfGif(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(),
                                extension.data()) == GIF_OK &&
               EGifPutImageDesc(file_, 0, 0, size_.width, size_.height, false, nullptr) == GIF_OK);
  std::vector<GifPixelType> line(size_.width);
  auto shown = shown_.begin();
  for (int y = 0; y < size_.height; ++y) {
    auto pixel = line.begin();
    for (const Texel texel : frame.row(y)) {
      const std::uint8_t index = table_.nearest(texel);
      *pixel++ = std::exchange(*shown++, index) == index ? kUnchangedPixel : index;
    }
    requireOfGif(EGifPutLine(file_, line.data(), size_.width) == GIF_OK);
  }
}

std::string GifWriter::finish() {
  requireOfGif(EGifCloseFile(std::exchange(file_, nullptr), nullptr) == GIF_OK);
  return std::move(bytes_);
}

}  // namespace yesterself
