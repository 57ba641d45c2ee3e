#pragma once

#include <string>
#include <string_view>

// How files get in and out of a browser, where the player cannot reach the game's folders.
// On the desktop these do nothing, and return false.

namespace yesterself {

/// Whether the functions below do anything.
bool exchangesFiles();

bool offerDownload(const std::string& name, std::string_view bytes);

/// Opens the browser's chooser. What the player chooses arrives as if dropped on the window.
bool chooseFile();
bool chooseFolder();

}  // namespace yesterself
