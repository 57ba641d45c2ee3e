#include "editor/saving/filing.hpp"

#include <system_error>
#include <utility>

#include "editor/cards/file_browser.hpp"
#include "editor/cards/text_prompt.hpp"
#include "editor/model/empty_room.hpp"
#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/level/level_file.hpp"
#include "files/level/level_problems.hpp"
#include "files/pack/theme_choice.hpp"
#include "files/replay/replay_edits.hpp"
#include "files/saves/save_paths.hpp"
#include "files/share/share_code.hpp"
#include "files/wording.hpp"
#include "platform/system/file_exchange.hpp"

namespace yesterself {
namespace {

constexpr float kSecondsBetweenCopies = 0.25F;

bool isOnDisk(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::exists(file, ignored);
}

void warnOfFirst(Context& context, const Problems& problems) {
  if (!problems.empty()) {
    context.toasts.show(describe(problems.front()), Tone::warning);
  }
}

/// Makes a level's name fit for a file: "Hold the Door" is `hold-the-door`.
std::string fileNameFor(std::string_view levelName) {
  std::string name;
  for (const unsigned char byte : levelName) {
    if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte >= 0x80) {
      name += static_cast<char>(byte);
    } else if (byte >= 'A' && byte <= 'Z') {
      name += static_cast<char>(byte - 'A' + 'a');
    } else if (byte == ' ' || byte == '-') {
      name += '-';
    }
  }
  return name;
}

}  // namespace

Filing::Filing(Context& context, Workbench& bench, std::function<void(std::string)> announce,
               std::function<void()> started)
    : context_(context),
      bench_(bench),
      announce_(std::move(announce)),
      started_(std::move(started)),
      recovery_(context.saves) {}

void Filing::begin(const std::filesystem::path& file) {
  if (const auto shared =
          isShareCode(file) ? loadLevel(file, Readiness::draft).value : std::nullopt) {
    start(LevelStore(std::filesystem::path()), {shared->blueprint});
  } else if (!isOnDisk(file)) {
    start(LevelStore(file), emptyRoom(pathText(file.stem())));
  } else {
    open(file);
  }
}

std::string Filing::fileName() const {
  return file().empty() ? context_.text("editor.untitled") : pathText(file().filename());
}

bool Filing::update(float seconds) {
  if (!std::exchange(leftoverSought_, true) && offerLeftover()) {
    return true;
  }
  if (bench_.gesture()) {
    return false;
  }
  sinceCopy_ += seconds;
  if (sinceCopy_ >= kSecondsBetweenCopies) {
    sinceCopy_ = 0;
    safeguard();
  }
  return store_.noticeChange(seconds) && followDisk();
}

void Filing::safeguard() {
  if (!unsaved()) {
    recovery_.discard();
    return;
  }
  recovery_.keep(bench_.document().draft(), file(),
                 [&context = context_, told = copyFailed_](const std::optional<Problem>& problem) {
                   if (problem && !std::exchange(*told, true)) {
                     context.toasts.show(
                         context.text("editor.recovery.failed", {{"problem", describe(*problem)}}),
                         Tone::warning);
                   }
                 });
}

void Filing::create() {
  beforeLeaving([this] { start(LevelStore(), emptyRoom()); });
}

void Filing::browse() {
  browseForLevel(context_, folder(), [this](const std::filesystem::path& chosen) {
    beforeLeaving([this, chosen] { open(chosen); });
  });
}

void Filing::save(const Next& next) {
  const Phrasebook& text = context_.text;
  const Next overwrite = [this, next] { write(store_, next); };
  const auto warn = [&](const std::string& key) {
    context_.ask(text(key), text(key + ".text", {{"file", fileName()}}),
                 {{text(key + ".yes"), overwrite},
                  {text("editor.command.save_as"), [this, next] { saveAs(next); }},
                  {text("editor.cancel")}});
  };
  if (file().empty() || !lasts(file())) {
    saveAs(next);
  } else if (store_.changedOnDisk() && isOnDisk(file())) {
    warn("editor.overwrite");
  } else if (store_.wouldDropComments(bench_.document().draft())) {
    warn("editor.comments");
  } else {
    overwrite();
  }
}

void Filing::saveAs(const Next& next) {
  const Phrasebook& text = context_.text;
  const auto refusalOf = [this](std::string_view typed) -> std::optional<std::string> {
    const std::filesystem::path path = levelPathTyped(typed, folder());
    if (!lasts(path)) {
      return context_.text("editor.save_as.not_kept");
    }
    if (roleOf(path) == FileRole::level && !pathText(path.filename()).starts_with('.')) {
      return std::nullopt;
    }
    return context_.text("editor.save_as.bad_name");
  };
  promptForText(
      context_,
      {text("editor.save_as"), text("editor.path.help", {{"folder", pathText(folder())}}),
       file().empty() ? fileNameFor(bench_.level().name) : pathText(file().stem()), refusalOf,
       [this, next](std::string_view typed) { saveTo(levelPathTyped(typed, folder()), next); }});
}

void Filing::beforeLeaving(const Next& next) {
  bench_.cancel();
  if (!unsaved()) {
    next();
    return;
  }
  safeguard();
  const Phrasebook& text = context_.text;
  context_.ask(text("editor.leaving"), text("editor.leaving.text", {{"file", fileName()}}),
               {{text("editor.command.save"), [this, next] { save(next); }},
                {text("editor.leaving.discard"), next},
                {text("editor.cancel")}});
}

void Filing::download() {
  const LevelDraft& draft = bench_.document().draft();
  const std::string named = fileNameFor(draft.level.name);
  const std::filesystem::path name = file().empty()
                                         ? pathFromText((named.empty() ? "level" : named) + ".json")
                                         : file().filename();
  offerDownload(pathText(name), levelText(draft.level));
  for (const Companion& companion : draft.companions) {
    offerDownload(pathText(companion.pathBeside(name)),
                  withLevelPath(companion.text, pathText(name)));
  }
}

bool Filing::lasts(const std::filesystem::path& file) const {
  const std::optional<std::filesystem::path> own = context_.saves.path(kOwnLevelsFolder);
  return !exchangesFiles() ||
         (own && !pathText(file.lexically_normal().lexically_relative(*own)).starts_with(".."));
}

std::filesystem::path Filing::folder() const {
  return file().empty() || !lasts(file()) ? context_.saves.path(kOwnLevelsFolder).value_or(".")
                                          : file().parent_path();
}

void Filing::open(const std::filesystem::path& file) {
  LevelStore store(file);
  Loaded<LevelDraft> draft = store.read();
  if (!draft.value) {
    context_.report(context_.text("common.cannot_open"), draft.problems);
    return;
  }
  warnOfFirst(context_, draft.problems);
  start(std::move(store), std::move(*draft.value));
  leftoverSought_ = false;
}

void Filing::start(LevelStore store, LevelDraft draft) {
  store_ = std::move(store);
  draft.level.home = file().empty() ? LevelHome{} : homeIn(file().parent_path());
  bench_.open(std::move(draft));
  recovery_.discard();
  started_();
}

void Filing::saveTo(const std::filesystem::path& file, const Next& next) {
  const Phrasebook& text = context_.text;
  const LevelStore moved = store_.movedTo(file);
  if (moved.file() == store_.file()) {
    save(next);
  } else if (isOnDisk(file)) {
    context_.ask(text("editor.replace"),
                 text("editor.replace.text", {{"file", pathText(file.filename())}}),
                 {{text("editor.replace.other"), [this, next] { saveAs(next); }},
                  {text("editor.replace.yes"), [this, moved, next] { write(moved, next); }},
                  {text("editor.cancel")}});
  } else {
    write(moved, next);
  }
}

void Filing::write(LevelStore store, const Next& next) {
  if (file().empty() && bench_.level().name.empty()) {
    Blueprint named = bench_.level();
    named.name = firstCharacters(pathText(store.file().stem()), kMaxNameLength);
    bench_.document().apply(std::move(named));
  }
  const auto problem = store.write(bench_.document().draft());
  if (!problem || store.file() == file()) {
    store_ = std::move(store);
  }
  if (problem) {
    context_.report(context_.text("editor.not_saved"), {*problem});
    return;
  }
  bench_.document().markSaved();
  recovery_.discard();
  context_.saves.refresh();  // A browser stores the folder only after a job.
  context_.cue(Cue::saved);
  announce_(context_.text("editor.saved", {{"file", pathText(file())}}));
  if (hasErrors(problemsOf(bench_.level()))) {
    context_.toasts.show(context_.text("editor.saved_with_errors"), Tone::warning);
  }
  if (next) {
    next();
  }
}

bool Filing::followDisk() {
  const Phrasebook& text = context_.text;
  if (store_.vanished()) {
    context_.toasts.show(text("editor.vanished", {{"file", fileName()}}), Tone::warning);
    return false;
  }
  if (!bench_.document().changed()) {
    reload();
  } else {
    context_.ask(
        text("editor.overwrite"), text("editor.changed.text", {{"file", fileName()}}),
        {{text("editor.changed.load"), [this] { reload(); }}, {text("editor.changed.keep")}});
  }
  return true;
}

void Filing::reload() {
  Loaded<LevelDraft> draft = store_.read();
  if (!draft.value) {
    context_.toasts.show(
        context_.text("editor.changed.unreadable", {{"problem", describe(draft.problems.front())}}),
        Tone::warning);
    return;
  }
  bench_.replace(std::move(*draft.value));
  bench_.document().markSaved();
  context_.toasts.show(context_.text("editor.changed.loaded", {{"file", fileName()}}));
  warnOfFirst(context_, draft.problems);
}

bool Filing::offerLeftover() {
  const std::optional<RescuedWork> work = recovery_.findLeftover(file());
  if (!work) {
    return false;
  }
  const Phrasebook& text = context_.text;
  const std::string name =
      work->origin.empty() ? text("editor.untitled") : pathText(work->origin.filename());
  context_.ask(
      text("editor.recovery"),
      text(work->originIsNewer ? "editor.recovery.older" : "editor.recovery.text",
           {{"file", name}}),
      {{text("editor.recovery.yes"), [this, work] { recover(*work); }},
       {text("editor.recovery.discard"), [this, work] { discardLeftover(context_.saves, *work); }},
       {text("editor.recovery.later")}});
  return true;
}

void Filing::recover(const RescuedWork& work) {
  LevelStore store(work.origin);
  const Loaded<LevelDraft> saved = store.read();
  start(std::move(store), saved.value.value_or(emptyRoom()));
  bench_.replace(work.draft);
  recovery_.keep(work.draft, file(),
                 [&saves = context_.saves, work](const std::optional<Problem>& problem) {
                   if (!problem) {
                     discardLeftover(saves, work);
                   }
                 });
}

}  // namespace yesterself
