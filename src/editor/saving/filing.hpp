#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "editor/model/workbench.hpp"
#include "editor/saving/level_store.hpp"
#include "editor/saving/recovery.hpp"
#include "game/context.hpp"

namespace yesterself {

/// Opens and saves the workbench's level, and asks before anything could be lost.
class Filing {
 public:
  /// What to go on with, unless the author cancels or a write fails. May be empty.
  using Next = std::function<void()>;

  /// `announce` shows a line of good news. `started` is told when another level is on the bench.
  Filing(Context& context, Workbench& bench, std::function<void(std::string)> announce,
         std::function<void()> started);

  /// Opens the file, or if there is none, begins a level that is to be saved there.
  void begin(const std::filesystem::path& file);

  const std::filesystem::path& file() const { return store_.file(); }
  std::string fileName() const;
  bool unsaved() const { return bench_.document().changed() || store_.vanished(); }

  /// Offers what a crash left, keeps the recovery copy, and watches the file.
  /// Returns whether it asked a question.
  bool update(float seconds);
  /// Brings the recovery copy up to date now.
  void safeguard();
  /// The work is saved or given up, so its recovery copy can go.
  void close() { recovery_.discard(); }

  void create();
  void browse();
  void save(const Next& next = {});
  void saveAs(const Next& next = {});
  /// Hands the level and its companions to the browser.
  void download();
  /// Goes on at once if nothing is unsaved, and otherwise asks.
  void beforeLeaving(const Next& next);

 private:
  /// A browser keeps only what is among the player's own levels.
  bool lasts(const std::filesystem::path& file) const;
  std::filesystem::path folder() const;
  void open(const std::filesystem::path& file);
  void start(LevelStore store, LevelDraft draft);
  void saveTo(const std::filesystem::path& file, const Next& next);
  void write(LevelStore store, const Next& next);
  /// This and the next return whether they may have opened a card.
  bool followDisk();
  bool offerLeftover();
  void reload();
  void recover(const RescuedWork& work);

  Context& context_;
  Workbench& bench_;
  std::function<void(std::string)> announce_;
  std::function<void()> started_;
  LevelStore store_;
  RecoveryCopy recovery_;
  bool leftoverSought_ = false;
  std::shared_ptr<bool> copyFailed_ = std::make_shared<bool>();  ///< A write may outlive this.
  float sinceCopy_ = 0;
};

}  // namespace yesterself
