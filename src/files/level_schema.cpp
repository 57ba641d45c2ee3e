#include "files/level_schema.hpp"
namespace yesterself {
std::string levelSchema() { return "{}\n"; }
}  // namespace yesterself
