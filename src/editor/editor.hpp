#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "editor/map/map_view.hpp"
#include "editor/model/empty_room.hpp"
#include "editor/panels/panel_focus.hpp"
#include "editor/panels/panels.hpp"
#include "editor/saving/filing.hpp"
#include "editor/trials.hpp"

namespace yesterself {

/// The editor's screen. It hands input to the map or a panel, and carries out commands.
class Editor final : public Screen {
 public:
  Editor(Context& context, std::filesystem::path file);

  std::string_view name() const override { return "editor"; }
  std::string caption() const override;
  void update(float seconds) override;
  void arrange() override;
  void draw() const override;
  bool idle() const override { return trials_.verdict().solution != SolutionState::checking; }
  void opened() override;
  void resumed() override { trials_.update(); }
  bool mayQuit() override;
  void closing() override { filing_.close(); }
  void rescue() override { filing_.safeguard(); }

  const Workbench& bench() const { return bench_; }
  const Filing& filing() const { return filing_; }
  const DraftVerdict& verdict() const { return trials_.verdict(); }
  const Camera& camera() const { return map_.camera(); }
  /// Where the panels have the button or the row with this name.
  std::optional<Rect> placeOf(std::string_view name);

 private:
  void perform(EditorCommand command);
  void share();
  void stepBack();
  void showMenu();
  void travel(EditorCommand direction);
  void announce(std::string news);
  void tellNews();
  /// Brings the review up to date, and says what the panels are to show.
  PanelSubject subject();

  Context& context_;
  std::filesystem::path firstFile_;
  Workbench bench_{emptyRoom()};
  MapView map_{bench_};
  PanelFocus focus_;
  Filing filing_;
  Trials trials_{context_, bench_};

  std::optional<Review> review_;
  Blueprint reviewed_;
  std::optional<PanelSubject> arranged_;
  std::string news_;
  float newsAge_ = 0;
  bool quitting_ = false;  ///< The author has answered the question.
};

}  // namespace yesterself
