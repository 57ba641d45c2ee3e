#include "files/problem.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace yesterself {

std::string describe(const Problem& problem) {
  std::string text = problem.file;
  if (problem.line > 0) {
    text += fmt::format(":{}:{}", problem.line, problem.column);
  }
  if (!text.empty()) {
    text += ": ";
  }
  if (!problem.place.empty()) {
    text += problem.place + ": ";
  }
  if (problem.severity == Severity::warning) {
    text += "warning: ";
  }
  return text + problem.message;
}

std::string describe(std::span<const Problem> problems) {
  std::string text;
  for (const Problem& problem : problems) {
    text += describe(problem) + '\n';
  }
  return text;
}

bool hasErrors(std::span<const Problem> problems) {
  return std::ranges::any_of(
      problems, [](const Problem& problem) { return problem.severity == Severity::error; });
}

}  // namespace yesterself
