#include "editor/editor.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "editor/cards/command_cards.hpp"
#include "editor/editor_screen.hpp"
#include "files/level/level_file.hpp"
#include "files/share/share_code.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/sharing.hpp"
#include "view/theme.hpp"

namespace yesterself {
namespace {

constexpr float kNewsSeconds = 3;

struct NewsItem {
  Cue cue;
  std::string_view key;  ///< Empty if the picture says enough.
};

/// In the order of `EditNews`.
constexpr auto kEditNews = std::to_array<NewsItem>({{Cue::place},
                                                    {Cue::erase},
                                                    {Cue::confirm, "editor.news.wired"},
                                                    {Cue::confirm, "editor.news.joined"},
                                                    {Cue::move, "editor.news.already_wired"},
                                                    {Cue::refuse, "editor.news.not_wirable"},
                                                    {Cue::refuse, "editor.news.not_resizable"},
                                                    {Cue::refuse, "editor.news.no_path"},
                                                    {Cue::refuse, "editor.news.no_room"},
                                                    {Cue::refuse, "editor.news.in_the_way"},
                                                    {Cue::refuse, "editor.news.no_area"},
                                                    {Cue::move, "editor.news.copied"}});
static_assert(kEditNews.size() == indexOf(EditNews::copied) + 1);

Hotspots hotspotsOf(const PanelSubject& subject) {
  Hotspots hotspots;
  for (const auto add : {addToolbar, addPalette, addInspector, addProblemList}) {
    add(hotspots, subject);
  }
  return hotspots;
}

}  // namespace

std::unique_ptr<Screen> editorScreen(Context& context, const std::filesystem::path& file) {
  return std::make_unique<Editor>(context, file);
}

Editor::Editor(Context& context, std::filesystem::path file)
    : context_(context),
      firstFile_(std::move(file)),
      filing_(
          context, bench_, [this](std::string news) { announce(std::move(news)); },
          [this] { map_.fit(); }) {}

void Editor::opened() {
  filing_.begin(firstFile_);
  trials_.update();
}

std::string Editor::caption() const {
  return context_.text(
      filing_.unsaved() ? "editor.caption.unsaved" : "editor.caption",
      {{"file", filing_.fileName()}, {"tool", toolCaption(bench_, context_.text)}});
}

void Editor::update(float seconds) {
  Ui& ui = context_.ui;
  const Controls& controls = context_.controls;
  const bool onMap = focus_.zone() == Zone::map;
  newsAge_ += seconds;
  playMenuMusic(context_, themeOf(bench_.level()).name);
  // Each of these may open a card, and no two may do so in one frame.
  if (trials_.followUp() || filing_.update(seconds)) {
    return;
  }

  if (const auto tool = toolIn(controls, bench_.tool())) {
    bench_.choose(*tool);
    focus_.returnToMap();
    newsAge_ = kNewsSeconds;
  }
  map_.update(ui, EditorLayout(ui).map, onMap);
  if (const auto command = commandIn(controls)) {
    perform(*command);
  } else if (onMap && controls.nav.has(Nav::back)) {
    stepBack();
  } else if (!bench_.gesture() || bench_.gesture()->drag == Drag::wire) {
    const PanelSubject shown = subject();
    focus_.update(ui, shown.layout, hotspotsOf(shown));
  }
  tellNews();
  trials_.update();
}

void Editor::arrange() {
  arranged_.emplace(subject());
  map_.arrange(context_.ui, arranged_->layout.map, arranged_->review);
}

void Editor::draw() const {
  Ui& ui = context_.ui;
  const PanelSubject& shown = *arranged_;
  map_.draw(ui, shown.review, {context_.settings.reducedMotion, context_.settings.reducedFlashing},
            focus_.zone() == Zone::map);
  drawPanelFrames(shown);
  drawTitleStrip(shown, filing_.fileName(), filing_.unsaved());
  drawStatusStrip(shown, focus_.zone(), newsAge_ < kNewsSeconds ? news_ : "");
  const bool inFront = context_.screens.open().back().get() == this;
  focus_.draw(ui, shown.layout, hotspotsOf(shown), inFront && !bench_.gesture());
}

bool Editor::mayQuit() {
  bench_.cancel();
  if (quitting_ || !filing_.unsaved()) {
    return true;
  }
  filing_.beforeLeaving([this] {
    quitting_ = true;
    context_.screens.quit();
  });
  return false;
}

std::optional<Rect> Editor::placeOf(std::string_view name) {
  const PanelSubject shown = subject();
  const Hotspots hotspots = hotspotsOf(shown);
  const auto found = std::ranges::find(hotspots, name, &Hotspot::name);
  return found == hotspots.end() ? std::nullopt : std::optional(focus_.placed(*found));
}

void Editor::perform(EditorCommand command) {
  using enum EditorCommand;
  const bool onlyLooks = command == zoomIn || command == zoomOut || command == fit;
  if (!onlyLooks && command != undo) {
    bench_.cancel();
  }
  switch (command) {
    case menu:
      return showMenu();
    case save:
      return filing_.save();
    case saveAs:
      return filing_.saveAs();
    case open:
      return filing_.browse();
    case create:
      return filing_.create();
    case keys:
      return showKeyList(context_);
    case leave:
      return filing_.beforeLeaving([this] { context_.screens.pop(); });
    case undo:
    case redo:
      return travel(command);
    case cut:
      return bench_.cut();
    case copy:
      return bench_.copy();
    case paste:
      return bench_.paste();
    case duplicate:
      return bench_.duplicate();
    case remove:
      return bench_.removeSelection();
    case selectAll:
      return bench_.selectAll();
    case deselect:
      return bench_.select({});
    case pick:
      return bench_.pickBrush();
    case invert:
      return bench_.invertSelection();
    case flip:
      return bench_.flipArea(&Tile::x);
    case flipOver:
      return bench_.flipArea(&Tile::y);
    case zoomOut:
      return map_.zoom(-1);
    case fit:
      return map_.fit();
    case zoomIn:
      return map_.zoom(1);
    case solve:
      filing_.safeguard();
      return trials_.solve();
    case watch:
      filing_.safeguard();
      return trials_.watchSolution();
    case copyLink:
      return share();
    case download:
      return filing_.download();
    case play:
      filing_.safeguard();
      return trials_.play();
  }
}

void Editor::share() {
  // Nobody could open a level that has errors.
  if (const Problems problems = parseLevel(levelText(bench_.level()), "").problems;
      hasErrors(problems)) {
    context_.report(context_.text("share.has_errors"), problems);
  } else {
    copyLink(context_, levelCode(bench_.level()));
  }
}

void Editor::stepBack() {
  context_.cue(Cue::back);
  if (bench_.gesture()) {
    bench_.cancel();
  } else if (bench_.selecting()) {
    bench_.select({});
  } else {
    showMenu();
  }
}

void Editor::showMenu() {
  using enum EditorCommand;
  const bool selecting = bench_.selecting();
  filing_.safeguard();
  showCommandMenu(context_,
                  {{save},
                   {saveAs},
                   {download},
                   {open},
                   {create},
                   {cut, selecting},
                   {copy, selecting},
                   {paste, bench_.canPaste()},
                   {watch, bench_.document().draft().solution() != nullptr},
                   {copyLink},
                   {keys},
                   {leave}},
                  [this](EditorCommand command) { perform(command); });
}

void Editor::travel(EditorCommand direction) {
  const Document& document = bench_.document();
  if (direction == EditorCommand::undo) {
    context_.cue(document.canUndo() ? Cue::undo : Cue::refuse);
    bench_.undo();
  } else {
    context_.cue(document.canRedo() ? Cue::redo : Cue::refuse);
    bench_.redo();
  }
}

void Editor::announce(std::string news) {
  news_ = std::move(news);
  newsAge_ = 0;
}

void Editor::tellNews() {
  if (const auto news = bench_.takeNews()) {
    const NewsItem& item = kEditNews[indexOf(*news)];
    context_.cue(item.cue);
    announce(item.key.empty() ? "" : context_.text(item.key));
  }
}

PanelSubject Editor::subject() {
  const LevelDraft& draft = bench_.document().draft();
  if (!review_ || reviewed_ != draft.level) {
    reviewed_ = draft.level;
    review_.emplace(reviewed_);
  }
  return {
      context_,
      bench_,
      *review_,
      trials_.verdict(),
      EditorLayout(context_.ui, !review_->problems.empty() || !trials_.verdict().problems.empty()),
      [this](EditorCommand command) { perform(command); },
      [this](Tile tile) { map_.reveal(tile); }};
}

}  // namespace yesterself
