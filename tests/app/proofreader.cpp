#include "proofreader.hpp"

#include <gtest/gtest.h>

#include <utility>
#include <vector>

namespace yesterself {

Proofreader::Proofreader(PixelSize size, Device device)
    : canvas_(size), context_(canvas_, controls_, std::nullopt) {
  controls_.device = device;
  context_.settings.textSize = 150;
  context_.settings.reducedMotion = true;
  context_.applySettings();
}

void Proofreader::begin(const std::string& language) {
  closeAll();
  context_.settings.language = language;
  context_.followLanguage();
}

void Proofreader::open(std::unique_ptr<Screen> screen) {
  context_.screens.push(std::move(screen));
  context_.screens.settle();
}

void Proofreader::closeAll() {
  context_.screens.settle();
  context_.screens.pop(static_cast<int>(context_.screens.open().size()));
  context_.screens.settle();
}

void Proofreader::frame() {
  top().arrange();
  top().update(0.05F);
  context_.screens.settle();
  Controls next;
  next.device = controls_.device;
  controls_ = next;
}

void Proofreader::tap(Nav nav) {
  controls_.nav.add(nav);
  frame();
}

void Proofreader::tap(Action action) {
  controls_.pressed.add(action);
  controls_.changes = {{action, true}, {action, false}};
  frame();
}

void Proofreader::strike(std::string key) {
  controls_.strokes.push_back({std::move(key)});
  frame();
}

void Proofreader::read(std::string_view place) {
  context_.screens.settle();
  read(place, [this] {
    top().arrange();
    top().draw();
  });
}

void Proofreader::read(std::string_view place, const std::function<void()>& draw) {
  std::vector<std::string> misfits;
  canvas_.clear(kUiNight);
  canvas_.misfits = &misfits;
  const ClipScope clip(canvas_, withPictures ? canvas_.bounds() : Rect{});
  draw();
  canvas_.misfits = nullptr;
  for (const std::string& text : misfits) {
    if (reported_.insert(text).second) {
      ADD_FAILURE() << context_.settings.language << ", " << place << ": no room for " << text;
    }
  }
}

void Proofreader::readRows(std::string_view place, int rows) {
  for (int row = 0; row < rows; ++row) {
    read(place);
    tap(Nav::down);
  }
}

}  // namespace yesterself
