// The game as the page sees it. page/engine.d.ts describes the same calls for the scripts.

#include <SDL.h>
#include <emscripten/bind.h>

#include <algorithm>
#include <string>
#include <utility>

#include "app/app.hpp"
#include "editor/editor_screen.hpp"
#include "files/disk/disk.hpp"
#include "game/menus/title_screen.hpp"
#include "platform/devices/speaker.hpp"
#include "platform/system/locale.hpp"
#include "platform/system/paths.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

/// The page's style sheet decides the real size.
constexpr PixelSize kNominalSize{1280, 720};
constexpr float kLongestRest = 0.5F;

void pushEvent(SDL_Event event) { SDL_PushEvent(&event); }

void pushWindowEvent(SDL_WindowEventID event) {
  pushEvent({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(event)}});
}

void pushDrop(Uint32 type, const std::string& text) {
  pushEvent({.drop = {.type = type, .file = SDL_strdup(text.c_str())}});
}

class BrowserGame {
 public:
  explicit BrowserGame(const std::string& playerFolder)
      : window_("Yesterself", kNominalSize),
        app_(window_, pathFromText(playerFolder), preferredLanguages()) {
    Context& context = app_.context();
    context.settings.fullscreen = false;  // No page may start in full screen.
    context.screens.push(titleScreen(context, dataFolder() / "levels", [&context] {
      context.screens.push(editorScreen(context, {}));
    }));
    app_.start();
  }

  void frame(float seconds) {
    rested_ += seconds;
    const bool resting = app_.idle() && rested_ < kLongestRest && SDL_PollEvent(nullptr) == 0;
    if (app_.running() && !resting) {
      app_.frame(std::exchange(rested_, 0));
    }
  }

  void interrupt() { pushWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST); }

  /// A page that is going away cannot ask the player anything.
  void close() {
    app_.context().screens.rescue();
    app_.context().saves.finish();
  }

  bool editing() {
    return std::ranges::any_of(app_.context().screens.open(),
                               [](const auto& screen) { return screen->name() == "editor"; });
  }

  void followFullscreen(bool on) {
    app_.context().settings.fullscreen = on;
    pushWindowEvent(SDL_WINDOWEVENT_EXPOSED);
  }

  /// SDL does not notice by itself that WebGL has come back without its textures.
  void resetGraphics() {
    pushEvent({.type = SDL_RENDER_DEVICE_RESET});
    pushWindowEvent(SDL_WINDOWEVENT_EXPOSED);
  }

 private:
  Window window_;
  App app_;
  float rested_ = 0;
};

/// A page may read the clipboard only as the player pastes, so the key follows the text.
void paste(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
  const auto key = [](Uint32 type, SDL_Keymod modifiers) {
    pushEvent({.key = {.type = type,
                       .keysym = {SDL_SCANCODE_V, SDLK_v, static_cast<Uint16>(modifiers)}}});
  };
  key(SDL_KEYDOWN, KMOD_LCTRL);
  key(SDL_KEYUP, SDL_GetModState());
}

/// SDL's events hold only a few letters each.
void pushText(Uint32 type, std::string_view text) {
  constexpr std::size_t kLettersInAnEvent = 7;
  Sint32 start = 0;
  do {
    SDL_Event event{.type = type};
    const std::string_view part = firstCharacters(text, kLettersInAnEvent);
    if (type == SDL_TEXTEDITING) {
      part.copy(event.edit.text, part.size());
      event.edit.start = std::exchange(start, start + Sint32{kLettersInAnEvent});
    } else {
      part.copy(event.text.text, part.size());
    }
    pushEvent(event);
    text.remove_prefix(part.size());
  } while (!text.empty());
}

void compose(const std::string& text) { pushText(SDL_TEXTEDITING, text); }
void typeText(const std::string& text) { pushText(SDL_TEXTINPUT, text); }

void dropFile(const std::string& path) { pushDrop(SDL_DROPFILE, path); }

void dropText(const std::string& text) { pushDrop(SDL_DROPTEXT, text); }

/// A lone lifted finger does nothing but bring up the touch controls.
void expectTouch() { pushEvent({.type = SDL_FINGERUP}); }

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::class_<BrowserGame>("Game")
      .constructor<std::string>()
      .function("frame", &BrowserGame::frame)
      .function("interrupt", &BrowserGame::interrupt)
      .function("close", &BrowserGame::close)
      .function("editing", &BrowserGame::editing)
      .function("followFullscreen", &BrowserGame::followFullscreen)
      .function("resetGraphics", &BrowserGame::resetGraphics);
  emscripten::constant("sampleRate", Speaker::kSampleRate);
  emscripten::function("paste", &paste);
  emscripten::function("compose", &compose);
  emscripten::function("type", &typeText);
  emscripten::function("dropFile", &dropFile);
  emscripten::function("dropText", &dropText);
  emscripten::function("expectTouch", &expectTouch);
}

}  // namespace yesterself
