#include "platform/system/file_exchange.hpp"

namespace yesterself {

bool exchangesFiles() { return false; }

bool offerDownload(const std::string& /*name*/, std::string_view /*bytes*/) { return false; }

bool chooseFile() { return false; }

bool chooseFolder() { return false; }

}  // namespace yesterself
