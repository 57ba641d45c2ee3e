#include "editor/saving/filing.hpp"

#include <system_error>
#include <utility>

#include "editor/cards/file_browser.hpp"
#include "editor/cards/text_prompt.hpp"
#include "editor/model/empty_room.hpp"
#include "files/disk.hpp"
#include "files/file_names.hpp"
#include "files/level_file.hpp"
#include "files/level_problems.hpp"
#include "files/share_code.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr float kSecondsBetweenChores = 0.25F;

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

Filing::Filing(Context& context, Workbench& bench, const std::filesystem::path& file,
               std::function<void(std::string)> announce, std::function<void()> started)
    : context_(context),
      bench_(bench),
      announce_(std::move(announce)),
      started_(std::move(started)),
      recovery_(context.folder) {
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
  sinceLook_ += seconds;
  if (sinceLook_ < kSecondsBetweenChores || bench_.gesture()) {
    return false;
  }
  sinceLook_ = 0;
  safeguard();
  return store_.noticeChange() && followDisk();
}

void Filing::safeguard() {
  if (!unsaved()) {
    recovery_.discard();
  } else if (const auto problem = recovery_.keep(bench_.document().draft(), file());
             problem && !std::exchange(copyFailed_, true)) {
    context_.toasts.show(context_.text("editor.recovery.failed", {{"problem", describe(*problem)}}),
                         Tone::warning);
  }
}

void Filing::create() {
  beforeLeaving([this] { start(LevelStore(), emptyRoom()); });
}

void Filing::browse() {
  browseForLevel(context_, folder(), [this](const std::filesystem::path& chosen) {
    beforeLeaving([this, chosen] { leftoverSought_ = !open(chosen); });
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
  if (file().empty()) {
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

std::filesystem::path Filing::folder() const {
  return file().empty() ? context_.ownLevelsFolder().value_or(".") : file().parent_path();
}

bool Filing::open(const std::filesystem::path& file) {
  LevelStore store(file);
  Loaded<LevelDraft> draft = store.read();
  if (!draft.value) {
    context_.report(context_.text("common.cannot_open"), draft.problems);
    return false;
  }
  warnOfFirst(context_, draft.problems);
  start(std::move(store), std::move(*draft.value));
  return true;
}

void Filing::start(LevelStore store, LevelDraft draft) {
  store_ = std::move(store);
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
  } else if (!bench_.document().changed()) {
    reload();
  } else {
    context_.ask(
        text("editor.overwrite"), text("editor.changed.text", {{"file", fileName()}}),
        {{text("editor.changed.load"), [this] { reload(); }}, {text("editor.changed.keep")}});
    return true;
  }
  return false;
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
  context_.ask(text("editor.recovery"),
               text(work->originIsNewer ? "editor.recovery.older" : "editor.recovery.text",
                    {{"file", name}}),
               {{text("editor.recovery.yes"), [this, work] { recover(*work); }},
                {text("editor.recovery.discard"), [work] { discardLeftover(*work); }},
                {text("editor.recovery.later")}});
  return true;
}

void Filing::recover(const RescuedWork& work) {
  LevelStore store(work.origin);
  LevelDraft saved = store.read().value.value_or(emptyRoom());
  start(std::move(store), std::move(saved));
  bench_.replace(work.draft);
  if (!recovery_.keep(work.draft, file())) {
    discardLeftover(work);
  }
}

}  // namespace yesterself
