#include "platform/picture.hpp"

#include <optional>

#include "platform/draw_list.hpp"
#include "platform/software/software_painter.hpp"

namespace yesterself {

struct Picture::Content {
  std::optional<DrawList> list;
  mutable std::optional<Image> image;
};

Picture::Picture(Image image)
    : size_(image.size()),
      content_(std::make_shared<const Content>(Content{std::nullopt, std::move(image)})) {}

Picture::Picture(DrawList list)
    : size_(list.size),
      content_(std::make_shared<const Content>(Content{std::move(list), std::nullopt})) {}

const DrawList* Picture::list() const { return content_->list ? &*content_->list : nullptr; }

const Image& Picture::image() const {
  if (!content_->image) {
    content_->image = paintedImage(*content_->list);
  }
  return *content_->image;
}

}  // namespace yesterself
