#pragma once

#include <filesystem>
#include <string>

#include "game/context.hpp"

namespace yesterself {

/// Puts a link to a share code on the clipboard, or with no page to link to, the code. Says which.
void copyLink(Context& context, const std::string& code);

/// Opens what the player has brought, or says why it cannot.
void openOrReport(Context& context, const std::filesystem::path& file);
/// Opens the level or the replay of a link or a code in the text, or says why it cannot.
void openSharedText(Context& context, const std::string& text);
/// The same for the clipboard, if the player has just pressed the keys for pasting.
void openPastedLink(Context& context);

}  // namespace yesterself
