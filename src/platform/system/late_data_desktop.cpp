#include "platform/system/late_data.hpp"

namespace yesterself {

bool dataIsComing() { return false; }

bool fetchData(const std::string& /*path*/) { return true; }

}  // namespace yesterself
