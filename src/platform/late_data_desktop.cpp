#include "platform/late_data.hpp"

namespace yesterself {

bool dataIsComing() { return false; }

}  // namespace yesterself
