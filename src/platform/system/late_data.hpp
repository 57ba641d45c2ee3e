#pragma once

#include <string>

namespace yesterself {

/// Whether part of `dataFolder` has yet to arrive. A browser shows the title before it has the
/// levels and their art, which `web/assemble_site.js` lists. Elsewhere this is always false.
bool dataIsComing();

/// Whether a language's words or font can be read now. A browser fetches each when it is first
/// asked for. `path` is in `dataFolder`.
bool fetchData(const std::string& path);

}  // namespace yesterself
