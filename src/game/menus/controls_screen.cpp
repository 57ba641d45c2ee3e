#include "game/menus/controls_screen.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "game/menus/help_pane.hpp"
#include "game/menus/menu_parts.hpp"
#include "input/prompts.hpp"

namespace yesterself {
namespace {

/// A pad has no button to spare for "never mind", so waiting gives up.
constexpr float kListenSeconds = 5;

class ControlsScreen : public CardScreen {
 public:
  explicit ControlsScreen(Context& context)
      : context_(context),
        device_(context.controls.device == Device::pad ? Device::pad : Device::keyboard) {}

  std::string_view name() const override { return "controls"; }
  bool idle() const override { return !listening_; }

  void update(float seconds) override {
    if (listening_) {
      listen(seconds);
    } else if (!popOnBack(context_)) {
      menu_.setRows(rows());
      menu_.update(context_.ui);
    }
  }

  void arrange() override {
    menu_.setRows(rows());
    arrangeWithHelp(context_.ui, menu_);
  }

  void draw() const override {
    const Phrasebook& text = context_.text;
    drawWithHelp(context_.ui, menu_, text("screen.controls"), text(helpPhrase()));
    drawFooter(context_, listening_ ? "" : text("controls.prompts"));
  }

 private:
  /// The actions' rows lie between the device's and the last.
  std::string helpPhrase() const {
    if (menu_.focus() == 0 || menu_.focus() > kActionNames.size()) {
      return menu_.focus() == 0 ? "controls.help.device" : "controls.help.reset";
    }
    return "controls.help." + std::string(kActionNames[menu_.focus() - 1]);
  }

  std::string actionName(Action action) const {
    return context_.text("action." + std::string(kActionNames[indexOf(action)]));
  }

  /// Where the same can be had without a binding.
  static std::string_view unboundPhrase(Action action) {
    switch (action) {
      case Action::restart:
        return "controls.in_menu";
      case Action::undo:
      case Action::redo:
      case Action::stepBack:
      case Action::stepOn:
        return "controls.in_timeline";
      case Action::fullscreen:
        return "controls.in_settings";
      default:
        return "controls.none";
    }
  }

  MenuRow actionRow(Action action) {
    MenuRow row{.label = actionName(action), .choose = [this, action] {
                  listening_ = action;
                  left_ = kListenSeconds;
                }};
    if (listening_ == action) {
      row.value =
          context_.text(device_ == Device::pad ? "controls.press_button" : "controls.press_key",
                        {{"seconds", ceilInt(left_)}});
      return row;
    }
    const auto names = context_.bindings.of(action, device_);
    for (const std::string& name : names.first(std::min<std::size_t>(names.size(), 2))) {
      row.caps.push_back(labelOf({device_, name}, context_.controls.padFamily));
    }
    if (names.empty()) {
      row.value = context_.text(unboundPhrase(action));
    }
    return row;
  }

  std::vector<MenuRow> rows() {
    const Phrasebook& text = context_.text;
    const bool pad = device_ == Device::pad;
    std::vector<MenuRow> rows{
        {.label = text("controls.device"),
         .value = text(pad ? "controls.pad" : "controls.keyboard"),
         .adjust = [this, pad](int) { device_ = pad ? Device::keyboard : Device::pad; }}};
    for (std::size_t index = 0; index < kActionNames.size(); ++index) {
      rows.push_back(actionRow(static_cast<Action>(index)));
    }
    rows.push_back({.label = text("controls.reset"),
                    .choose = [this] { keep({}); },
                    .enabled = !context_.bindings.changed(device_).empty()});
    return rows;
  }

  void listen(float seconds) {
    const Controls& controls = context_.controls;
    const Action action = *listening_;
    const bool escaped =
        controls.struck("Escape") && (action != Action::pause || device_ == Device::pad);
    left_ -= seconds;
    if (escaped || controls.mouse.left.pressed || controls.interrupted || left_ <= 0) {
      listening_.reset();
      context_.cue(Cue::back);
    } else if (controls.anyPress && controls.anyPress->device == device_) {
      listening_.reset();
      rebind(action, *controls.anyPress);
    }
  }

  void rebind(Action action, const Binding& binding) {
    Bindings bindings = context_.bindings;
    const std::optional<Action> owner = bindings.actionOf(binding);
    const bool done = bindings.rebind(action, binding);
    if (owner && *owner != action) {
      context_.toasts.show(context_.text(done ? "controls.taken" : "controls.needed",
                                         {{"action", actionName(*owner)}}));
    }
    context_.cue(done ? Cue::confirm : Cue::refuse);
    keep(bindings.changed(device_));
  }

  void keep(const BindingNames& names) {
    (device_ == Device::pad ? context_.settings.buttons : context_.settings.keys) = names;
    context_.applySettings();
    context_.keepSettings();
  }

  Context& context_;
  Device device_;
  Menu menu_{38};
  std::optional<Action> listening_;
  float left_ = 0;
};

}  // namespace

std::unique_ptr<Screen> controlsScreen(Context& context) {
  return std::make_unique<ControlsScreen>(context);
}

}  // namespace yesterself
