#include "audit/report_formats.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

// For an attribute or an element. XML cannot hold most controls at all, so they become escapes.
std::string escaped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view rest = text;
    switch (const char32_t character = take_character(text)) {
      case '&':
        result += "&amp;";
        break;
      case '<':
        result += "&lt;";
        break;
      case '>':
        result += "&gt;";
        break;
      case '"':
        result += "&quot;";
        break;
      case '\n':
        result += '\n';
        break;
      default:
        result += character == 0xfffe || character == 0xffff
                      ? "\ufffd"
                      : printable(rest.substr(0, rest.size() - text.size()));
    }
  }
  return result;
}

std::string attribute(const std::string& name, std::string_view value) {
  return ' ' + name + "=\"" + escaped(printable(value)) + '"';
}

// The test cases of a suite, or the suites of a document.
struct Tests {
  int count = 0;
  int failures = 0;
  int errors = 0;
  std::string xml;

  std::string attributes() const {
    return attribute("tests", std::to_string(count)) +
           attribute("failures", std::to_string(failures)) +
           attribute("errors", std::to_string(errors));
  }

  void add_case(const std::string& suite, const std::string& name, const std::string& outcome) {
    ++count;
    xml += "    <testcase" + attribute("classname", suite) + attribute("name", name) +
           (outcome.empty() ? "/>\n" : ">\n      " + outcome + "\n    </testcase>\n");
  }
};

std::string failure_element(const Report& report, int check) {
  std::string details;
  for (const FailedMap& failure : report.findings.failures) {
    if (std::ranges::count(failure.checks, check) > 0) details += failure_text(report, failure);
  }
  if (details.empty())
    details = "None of these is among the failures shown; --show all lists them.\n";
  const std::string message = failure_rate_text(report, report.findings.failed_by_check[check]);
  return "<failure" + attribute("type", "check") + attribute("message", message) + '>' +
         escaped(details + stop_text(report)) + "</failure>";
}

void add_suite(const Report& report, Tests& document) {
  const std::string name = report.is_of_seeds() ? report.definition : "maps";
  Tests suite;
  // A definition always has the case `generated`, so that a server sees the same tests each time.
  for (int check = report.is_of_seeds() ? 0 : 1; check < std::ssize(report.checks); ++check) {
    const bool failed = report.findings.failed_by_check[check] > 0;
    suite.failures += failed ? 1 : 0;
    suite.add_case(name, report.checks[check].name, failed ? failure_element(report, check) : "");
  }
  // An audit that was cut short must not show as green.
  if (report.was_interrupted()) {
    ++suite.errors;
    suite.add_case(name, "complete",
                   "<error" + attribute("type", "interrupted") +
                       attribute("message", "interrupted") + '>' + escaped(stop_text(report)) +
                       "</error>");
  }
  const std::string shard = report.shard ? " shard " + report.shard->text() : "";
  const std::string summary =
      failure_rate_text(report, report.findings.failed) + '\n' + statistics_text(report);
  document.xml += "  <testsuite" + attribute("name", name + shard) + suite.attributes() +
                  attribute("skipped", "0") + ">\n" + suite.xml + "    <system-out>" +
                  escaped(summary) + "</system-out>\n  </testsuite>\n";
  document.count += suite.count;
  document.failures += suite.failures;
  document.errors += suite.errors;
}

}  // namespace

std::string junit_report(std::span<const Report> reports) {
  Tests document;
  for (const Report& report : reports) add_suite(report, document);
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"mapgen audit\"" +
         document.attributes() + ">\n" + document.xml + "</testsuites>\n";
}

}  // namespace mapgen
