#include "process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <thread>
#include <utility>

namespace yesterself {
namespace {

[[noreturn]] void becomeProgram(std::vector<std::string> command, const Environment& environment,
                                int output, const std::filesystem::path& folder) {
#ifdef __linux__
  // A test that crashes or runs out of time must leave no display behind.
  prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
  for (const auto& [name, value] : environment) {
    value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
  }
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) {
    words.push_back(word.data());
  }
  words.push_back(nullptr);
  if (chdir(folder.c_str()) == 0) {
    execvp(words.front(), words.data());
  }
  std::perror(words.front());
  _exit(127);
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const Environment& environment,
                 std::filesystem::path log)
    : log_(std::move(log)) {
  const int output = open(log_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  id_ = output < 0 ? -1 : fork();
  if (id_ == 0) {
    becomeProgram(command, environment, output, log_.parent_path());
  }
  close(output);
  if (id_ < 0) {
    throw std::runtime_error("cannot start " + command.front());
  }
}

Process::~Process() {
  if (running()) {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

bool Process::running() {
  if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_) {
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  }
  return !status_;
}

int Process::wait() {
  if (!eventually([this] { return !running(); })) {
    throw std::runtime_error("a program did not end. It wrote: " + output());
  }
  return *status_;
}

void Process::askToEnd() {
  if (running()) {
    kill(id_, SIGTERM);
  }
}

std::string Process::output() const {
  std::ifstream file(log_);
  return {std::istreambuf_iterator<char>(file), {}};
}

bool eventually(const std::function<bool()>& condition) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(5ms);
  }
  return true;
}

}  // namespace yesterself
