#pragma once

namespace yesterself {

/// Whether part of `dataFolder` has yet to arrive. A browser shows the title before it has the
/// levels and their art, which `web/assemble_site.js` lists. Elsewhere this is always false.
bool dataIsComing();

}  // namespace yesterself
