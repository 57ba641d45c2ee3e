#include "game/sharing.hpp"

#include "files/disk/disk.hpp"
#include "files/share/share_code.hpp"
#include "game/launch.hpp"
#include "game/waiting.hpp"
#include "platform/system/clipboard.hpp"

namespace yesterself {

void copyLink(Context& context, const std::string& code) {
  const std::string page = pageAddress();
  setClipboardText(page.empty() ? code : page + '#' + code);
  context.toasts.show(context.text(page.empty() ? "share.code_copied" : "share.link_copied"));
}

void openOrReport(Context& context, const std::filesystem::path& file) {
  whenDataIsHere(context, [&context, file] {
    if (const Problems problems = openAnything(context, file); hasErrors(problems)) {
      context.report(context.text("common.cannot_open"), problems);
    }
  });
}

void openSharedText(Context& context, const std::string& text) {
  if (!findShareCode(text)) {
    context.cue(Cue::refuse);
    context.toasts.show(context.text("share.no_code"), Tone::warning);
    return;
  }
  openOrReport(context, pathOfShareCode(text));
}

void openPastedLink(Context& context) {
  if (context.controls.struck("V", kCtrl) || context.controls.struck("Insert", kShift)) {
    openSharedText(context, clipboardText());
  }
}

}  // namespace yesterself
