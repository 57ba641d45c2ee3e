#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <functional>
#include "audio/cue.hpp"
#include "audio/listener.hpp"
#include "sim/event.hpp"

namespace yesterself {

/// Each from 0 (silent) to 1.
struct Volumes {
  float music = 1;
  float effects = 1;
  bool operator==(const Volumes&) const = default;
};

/// All that the game sounds like. There is one at a time. It starts SDL's audio itself, and with
/// no sound card every call works and is silent.
class Soundtrack {
 public:
  /// Gives the bytes at a path in UTF-8, which may lead into a zip, or throws `std::runtime_error`.
  using PackReader = std::function<std::string(const std::string& path)>;

  Soundtrack(const std::filesystem::path& assets, PackReader readFromPack);
  ~Soundtrack();

  /// Whether there is a sound device at the moment.
  bool audible() const;
  /// What could not be read from `assets` or a pack, and so is silent. Each is given once.
  std::vector<std::string> takeWarnings();
  Volumes volumes() const;
  void setVolumes(Volumes volumes);

  /// Follows the sound devices, and renders a few milliseconds' worth of the chosen piece. Call it
  /// once a frame; it returns true while there is more to do, so that an idle screen knows to keep
  /// its frames coming.
  bool work();

  /// Fades to a piece of the game's own, by name, or to a pack's `.score` or `.ogg`, by path. The
  /// one already playing carries on. One that cannot be read is silence and a warning.
  void choosePiece(std::string_view music);

  /// Each frame of play. `rate` is inner seconds a second: 0 paused, negative in a rewind. The
  /// music runs at that rate, so when a new loop sets `now` back to 0 it carries on unbroken.
  void follow(Ticks now, double rate, int pastSelves);
  /// Instead of `follow` in menus and while a loop waits for its first key: the music plays on.
  void drift(int pastSelves = 0);
  /// Inner time jumped here from the last `follow`. The music crossfades as far, and effects are
  /// silent for this frame and the next.
  void seek(Ticks to);

  /// The events that inner time passed this frame. A rewind's are not heard.
  void hear(std::span<const Event> events, const Listener& listener);
  void play(Cue cue);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace yesterself
