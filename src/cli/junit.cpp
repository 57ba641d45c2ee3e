#include "cli/junit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files/json/json_text.hpp"

namespace yesterself {
namespace {

std::string xmlText(std::string_view text) {
  std::string escaped;
  for (const char letter : validUtf8(text)) {
    if (std::string_view{"<>&\"\t\n\r"}.find(letter) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(letter));
    } else if (static_cast<unsigned char>(letter) < ' ') {
      escaped += "\uFFFD";  // XML has no way to write other control characters.
    } else {
      escaped += letter;
    }
    if (escaped.ends_with("\uFFFE") || escaped.ends_with("\uFFFF")) {
      escaped.back() = '\xBD';  // Nor these two, which this makes U+FFFD.
    }
  }
  return escaped;
}

}  // namespace

std::string junitText(std::span<const TestReport> reports) {
  const auto count = [&](ExitStatus status) {
    return std::ranges::count(reports, status, &TestReport::status);
  };
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<testsuite name=\"yesterself\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n",
      reports.size(), count(ExitStatus::failure), count(ExitStatus::badInput));
  for (const TestReport& report : reports) {
    xml += fmt::format(R"(  <testcase classname="gameplay" name="{}" time="{:.3f}")",
                       xmlText(report.name), report.seconds);
    if (report.status == ExitStatus::success) {
      xml += "/>\n";
      continue;
    }
    xml += fmt::format(">\n    <{0} message=\"{1}\">{2}</{0}>\n  </testcase>\n",
                       report.status == ExitStatus::failure ? "failure" : "error",
                       xmlText(report.details.substr(0, report.details.find('\n'))),
                       xmlText(report.details));
  }
  return xml + "</testsuite>\n";
}

}  // namespace yesterself
