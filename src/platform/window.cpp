#include "platform/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "platform/gpu/card.hpp"
#include "platform/platform_error.hpp"
#include "platform/presenter.hpp"
#include "platform/sprites.hpp"
#include "platform/surface.hpp"
#include "platform/system/fullscreen.hpp"

namespace yesterself {
namespace {

constexpr PixelSize kSmallestWindow{320, 240};
constexpr PixelSize kWindowIconSize{128, 128};

/// So many frames in a row may fail, each on a card that was started anew, before it is given up.
constexpr int kMostFailedFrames = 3;

bool unseen(std::string_view driver) { return driver == "offscreen" || driver == "dummy"; }

/// X11 offers OpenGL even without a graphics card, and is slow to load it.
bool surelyHasNoCard() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  std::error_code ignored;
  return unseen(driver) ||
         (driver == "x11" &&
          std::ranges::none_of(
              std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"},
              [&](const char* device) { return std::filesystem::exists(device, ignored); }));
}

std::optional<Renderer> forcedRenderer() {
  const char* value = SDL_getenv("YESTERSELF_RENDERER");
  if (value == nullptr || *value == '\0' || SDL_strcasecmp(value, "auto") == 0) {
    return std::nullopt;
  }
  if (SDL_strcasecmp(value, "gpu") == 0) {
    return Renderer::gpu;
  }
  if (SDL_strcasecmp(value, "software") == 0) {
    return Renderer::software;
  }
  throw PlatformError(std::string("YESTERSELF_RENDERER is \"") + value +
                      "\", but must be gpu, software or auto");
}

PixelSize fittedToDisplay(PixelSize size) {
  if (SDL_Rect room;
      !unseen(SDL_GetCurrentVideoDriver()) && SDL_GetDisplayUsableBounds(0, &room) == 0) {
    size = {std::min(size.width, room.w), std::min(size.height, room.h)};
  }
  return size;
}

/// Hidden, since starting a card may make SDL open it again.
SDL_Window* openWindow(const char* title, const SDL_Rect& place) {
  SDL_Window* window =
      SDL_CreateWindow(title, place.x, place.y, place.w, place.h,
                       SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window == nullptr) {
    throw PlatformError(std::string("cannot open a window: ") + SDL_GetError());
  }
  SDL_SetWindowMinimumSize(window, kSmallestWindow.width, kSmallestWindow.height);
  SDL_SetWindowIcon(window, surfaceOf(spriteImage("icon", kWindowIconSize, kWhite)).get());
  return window;
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    throw PlatformError(std::string("there is no display to open a window on: ") + SDL_GetError());
  }
  // With no display, SDL falls back on a driver that shows nothing.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* asked = SDL_GetHint("SDL_VIDEODRIVER");
  if (unseen(driver) && (asked == nullptr || *asked == '\0')) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw PlatformError("there is no display to open a window on");
  }
  // The window's own pixels are used only where there is no card worth using.
  if (unseen(driver) || driver == "x11") {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
}

Window::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Window::Window(const std::string& title, PixelSize size)
    : forced_(forcedRenderer()),
      window_(nullptr, SDL_DestroyWindow),
      wanted_(forced_.value_or(Renderer::automatic)) {
  size = fittedToDisplay(size);
  window_.reset(openWindow(
      title.c_str(), {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height}));
  connect();
  canvas();
}

Window::~Window() = default;

void Window::choose(Renderer wanted) {
  wanted = forced_.value_or(wanted);
  if (std::exchange(wanted_, wanted) != wanted && wanted != inUse_) {
    failedFrames_ = 0;
    connect();
  }
}

void Window::connect() {
  const bool tryCard =
      failedFrames_ < kMostFailedFrames && (wanted_ == Renderer::gpu || !surelyHasNoCard());
  const bool hadOwnPixels = presenter_ && !card_;
  presenter_.reset();
  card_.reset();
  inUse_ = Renderer::software;
  if (tryCard) {
    if (hadOwnPixels) {
      reopen();
    }
    try {
      connectToCard();
    } catch (const PlatformError& error) {
      card_.reset();
      cardFailure_ = wanted_ == Renderer::software ? cardFailure_ : error.what();
    }
  }
  if (!presenter_) {
    presenter_ = softwarePresenter(handle());
  }
  SDL_ShowWindow(handle());
}

void Window::connectToCard() {
  card_ = std::make_unique<Card>(handle());
  if (wanted_ == Renderer::gpu || (wanted_ == Renderer::automatic && !card_->emulated())) {
    presenter_ = gpuPresenter(*card_);
    inUse_ = Renderer::gpu;
  } else if (card_->emulated() && SDL_GetCurrentVideoDriver() == std::string_view("x11")) {
    card_.reset();
  } else {
    // Elsewhere SDL would go through a card anyway, and not at the display's full density.
    presenter_ = softwarePresenter(*card_);
  }
}

/// SDL gives no card to a window whose own pixels have been used.
void Window::reopen() {
  const bool wasFullscreen = fullscreen();
  setFullscreen(false);
  SDL_Rect place{};
  SDL_GetWindowPosition(handle(), &place.x, &place.y);
  SDL_GetWindowSize(handle(), &place.w, &place.h);
  const std::string title = SDL_GetWindowTitle(handle());
  window_.reset();
  window_.reset(openWindow(title.c_str(), place));
  setFullscreen(wasFullscreen);
}

void Window::recoverFrom(const std::string& failure) {
  if (++failedFrames_ == kMostFailedFrames && inUse_ == Renderer::gpu) {
    cardFailure_ = failure;
  }
  connect();
}

Canvas& Window::canvas() {
  if (card_ && card_->lost()) {
    connect();
  }
  const PixelSize real = presenter_->size();
  const int factor = presenter_->coarseness();
  const PixelSize size{(real.width + factor - 1) / factor, (real.height + factor - 1) / factor};
  if (size != canvas_.size()) {
    canvas_.resize(size);
  }
  int units = 0;
  SDL_GetWindowSize(handle(), &units, nullptr);
  density_ = static_cast<float>(real.width) / static_cast<float>(std::max(units, 1) * factor);
  return canvas_;
}

void Window::startFrame() {
  canvas().clear(kClear);
  canvas_.art().startFrame();
}

void Window::present() {
  if (canvas_.bounds().empty()) {
    return;
  }
  try {
    presenter_->show(canvas_.list());
    failedFrames_ = 0;
  } catch (const PlatformError& error) {
    if (!card_) {
      throw;
    }
    recoverFrom(error.what());
  }
}

std::chrono::microseconds Window::framePeriod() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
  return framePeriodFor(mode.refresh_rate, card_ && card_->synced() && !card_->emulated());
}

std::chrono::microseconds framePeriodFor(int refreshRate, bool synced) {
  constexpr int kUsualRate = 60;
  const std::chrono::microseconds period(1'000'000 / (refreshRate > 0 ? refreshRate : kUsualRate));
  return synced ? period * 3 / 4 : period;
}

bool Window::fullscreen() const {
  return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::setFullscreen(bool on) { askForFullscreen(window_.get(), on); }

void Window::setTitle(const std::string& title) {
  SDL_SetWindowTitle(window_.get(), title.c_str());
}

void showPointer(bool shown) { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }

}  // namespace yesterself
