#include <SDL.h>

#include <memory>

#include "platform/gpu/gpu_painter.hpp"
#include "platform/presenter.hpp"

namespace yesterself {
namespace {

class GpuPresenter : public Presenter {
 public:
  explicit GpuPresenter(const Card& card) : card_(card), painter_(card) {
    // A card that cannot blend as we need says so now.
    card.newTexture({1, 1}, SDL_TEXTUREACCESS_TARGET);
  }

  PixelSize size() const override { return card_.outputSize(); }

  void show(const DrawList& frame) override {
    painter_.paint(frame);
    SDL_RenderPresent(card_.renderer());
  }

 private:
  const Card& card_;
  GpuPainter painter_;
};

}  // namespace

std::unique_ptr<Presenter> gpuPresenter(const Card& card) {
  return std::make_unique<GpuPresenter>(card);
}

}  // namespace yesterself
