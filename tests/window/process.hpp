#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace yesterself {

/// Changes to the test's own environment. A variable with no value is taken out.
using Environment = std::map<std::string, std::optional<std::string>>;

/// A child program. It is killed if it outlives this.
class Process {
 public:
  /// Both of its output streams go to the file `log`, and it runs in that file's folder.
  Process(const std::vector<std::string>& command, const Environment& environment,
          std::filesystem::path log);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  bool running();
  /// Its exit status, or 128 plus the signal that ended it. Throws if it does not end.
  int wait();
  void askToEnd();
  std::string output() const;

 private:
  std::filesystem::path log_;
  pid_t id_;
  std::optional<int> status_;
};

/// Polls until the condition holds. Returns false after a time that a busy machine never needs.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace yesterself
