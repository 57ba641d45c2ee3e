#include "files/save_slot.hpp"

#include <fmt/format.h>

namespace yesterself {

SaveSlot findSaveSlot(const std::filesystem::path& first,
                      const std::function<Problems(const std::filesystem::path&)>& errorsIn) {
  SaveSlot slot{.path = first};
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(slot.path, ignored); ++number) {
    const Problems errors = errorsIn(slot.path);
    if (errors.empty()) {
      break;
    }
    const std::string next = fmt::format("{}-{}.json", pathText(first.stem()), number);
    slot.passedOver.push_back(errors.front());
    slot.passedOver.back().message +=
        fmt::format(" (the file is kept as it is, and {} is used instead)", next);
    slot.path.replace_filename(pathFromText(next));
  }
  return slot;
}

}  // namespace yesterself
