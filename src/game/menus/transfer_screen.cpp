#include "game/menus/transfer_screen.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "files/disk/disk.hpp"
#include "files/saves/save_paths.hpp"
#include "files/saves/saves_bundle.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/system/file_exchange.hpp"
#include "platform/text.hpp"

namespace yesterself {
namespace {

bool hasSavesToMove(Context& context) {
  if (!context.saves.path()) {
    context.toasts.show(context.text("saves.no_folder"), Tone::warning);
  }
  return context.saves.path().has_value();
}

void handOver(Context& context, const std::filesystem::path& file, const Bundle& bundle) {
  const Phrasebook& text = context.text;
  const std::string name = pathText(file.filename());
  std::string news = offerDownload(name, bundle.text)
                         ? text("transfer.downloaded", {{"file", name}})
                         : text("transfer.written", {{"file", pathText(file)}});
  if (bundle.leftOut > 0) {
    news += "\n" + text("transfer.left_out", {{"count", bundle.leftOut}});
  }
  context.cue(Cue::saved);
  context.ask(text("transfer.exported"), news, {{text("common.ok")}});
}

void exportSaves(Context& context) {
  if (!hasSavesToMove(context)) {
    return;
  }
  const std::time_t now = std::time(nullptr);
  const std::filesystem::path file =
      *context.saves.path(kBundlesFolder) /
      fmt::format("yesterself-{:%Y-%m-%d-%H%M%S}{}", *std::localtime(&now), kBundleEnding);
  const auto bundle = std::make_shared<Bundle>();
  context.keepSettings();
  context.saves.post(
      [bundle, file, download = exchangesFiles()](const std::filesystem::path& folder) {
        *bundle = bundleOf(folder);
        return download ? std::nullopt : writeFile(file, bundle->text);
      },
      [&context, bundle, file](const std::optional<Problem>& problem) {
        if (problem) {
          context.report(context.text("transfer.not_exported"), {*problem});
        } else {
          handOver(context, file, *bundle);
        }
      });
}

class TransferScreen : public CardScreen {
 public:
  explicit TransferScreen(Context& context) : context_(context) { resumed(); }

  std::string_view name() const override { return "transfer"; }

  void resumed() override {
    const Phrasebook& text = context_.text;
    std::vector<MenuRow> rows{
        {.label = text("transfer.export"), .choose = [this] { exportSaves(context_); }}};
    if (exchangesFiles()) {
      rows.push_back({.label = text("transfer.choose"), .choose = [] { chooseFile(); }});
    }
    for (const std::filesystem::path& file : filesToImport()) {
      rows.push_back({.label = text("transfer.import", {{"file", pathText(file.filename())}}),
                      .choose = [this, file] { importSaves(context_, file); }});
    }
    menu_.setRows(std::move(rows));
  }

  void update(float /*seconds*/) override {
    if (context_.controls.any) {
      resumed();  // A file may have been put there meanwhile.
    }
    if (!popOnBack(context_)) {
      menu_.update(context_.ui);
    }
  }

  void arrange() override {
    const Ui& ui = context_.ui;
    card_ = {ui, {760, 440}};
    Rect inside = card_.inside;
    aboutArea_ = cutBottom(inside, ui.em(150)).inset(ui.px(10), 0);
    cutBottom(inside, ui.px(12));
    menu_.arrange(ui, inside);
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const Phrasebook& text = context_.text;
    drawCard(ui, card_, text("screen.transfer"));
    const std::string folder = pathText(context_.saves.path(kBundlesFolder).value_or(""));
    const std::string how = exchangesFiles() ? text("transfer.how_browser")
                                             : text("transfer.how", {{"folder", folder}});
    drawParagraph(ui.canvas, text("transfer.about") + "\n" + how, aboutArea_,
                  {ui.em(16), kUiMuted});
    menu_.draw(ui);
    drawFooter(context_, text("common.prompts"));
  }

 private:
  /// The newest first.
  std::vector<std::filesystem::path> filesToImport() const {
    std::vector<std::filesystem::path> files;
    if (const auto folder = context_.saves.path(kBundlesFolder)) {
      files = listFolder(*folder).value.value_or(files);
    }
    std::erase_if(files, [](const auto& file) { return file.extension() != kBundleEnding; });
    std::ranges::reverse(files);
    return files;
  }

  Context& context_;
  Menu menu_{44};
  CardLayout card_;
  Rect aboutArea_;
};

}  // namespace

std::unique_ptr<Screen> transferScreen(Context& context) {
  return std::make_unique<TransferScreen>(context);
}

void importSaves(Context& context, const std::filesystem::path& file) {
  if (!hasSavesToMove(context)) {
    return;
  }
  struct Result {
    Loaded<Imported> imported;
    Settings settings;
  };
  const auto result = std::make_shared<Result>();
  context.saves.post(
      [result, file](const std::filesystem::path& folder) {
        result->imported = importBundle(file, folder);
        result->settings = *loadSettings(folder).value;
        return result->imported.value ? std::nullopt
                                      : std::optional(result->imported.problems.front());
      },
      [&context, result](const std::optional<Problem>& problem) {
        const Phrasebook& text = context.text;
        if (problem) {
          context.report(text("transfer.not_imported"), {*problem});
          return;
        }
        if (context.settings == Settings{}) {
          context.settings = result->settings;
          context.applySettings();
        }
        const auto [scores, files] = *result->imported.value;
        context.cue(Cue::saved);
        context.ask(text("transfer.imported"),
                    text(scores + files == 0 ? "transfer.nothing_new" : "transfer.added",
                         {{"scores", scores}, {"files", files}}),
                    {{text("common.ok")}});
      });
  context.saves.refresh();
}

}  // namespace yesterself
