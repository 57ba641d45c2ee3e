#pragma once

#include <string_view>

// Each of these takes any bytes, runs what loads for a short while, and throws `std::logic_error`
// if a promise of the files is broken. Each returns whether the bytes loaded.

namespace yesterself {

void promise(bool kept, const char* what);

bool fuzzLevel(std::string_view bytes);
bool fuzzReplay(std::string_view bytes);
/// A step a line, and an empty line between loops.
bool fuzzPlan(std::string_view bytes);
/// As progress, as settings and as a pack's description.
bool fuzzSave(std::string_view bytes);
/// As a share code, and since a checksum stops most changes to one, as what a code has packed.
bool fuzzCode(std::string_view bytes);
/// As a zip, and as the pack that is in it.
bool fuzzZip(std::string_view bytes);
/// As a translator's PO file, and as text to put in a template.
bool fuzzText(std::string_view bytes);
/// A line at a time, as what a bot sends to `drive`.
bool fuzzBot(std::string_view bytes);
/// As exported saves, and as a theme.
bool fuzzBundle(std::string_view bytes);
/// As a score, and as Ogg Vorbis. Not in a headless build.
bool fuzzMusic(std::string_view bytes);

}  // namespace yesterself
