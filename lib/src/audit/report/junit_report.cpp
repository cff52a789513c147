#include "audit/report/report_formats.hpp"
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

// Readers require a time, and a real one would keep reports from being compared.
constexpr const char* no_time = R"( time="0")";

// Jenkins takes what comes before a dot for a package, and would call every class "struct".
std::string class_name(std::string suite) {
  std::ranges::replace(suite, '.', '_');
  return suite;
}

// The test cases of a suite, or the suites of a document.
struct Tests {
  int count = 0;
  int failures = 0;
  int errors = 0;
  int skipped = 0;
  std::string xml;

  std::string attributes() const {
    return attribute("tests", std::to_string(count)) +
           attribute("failures", std::to_string(failures)) +
           attribute("errors", std::to_string(errors)) + no_time;
  }

  void add_case(const std::string& suite, const std::string& name, const std::string& outcome) {
    ++count;
    xml += "    <testcase" + attribute("classname", class_name(suite)) + attribute("name", name) +
           no_time + (outcome.empty() ? "/>\n" : ">\n      " + outcome + "\n    </testcase>\n");
  }

  void add_error(const std::string& suite, const std::string& type, const std::string& message,
                 const std::string& details) {
    ++errors;
    add_case(suite, "complete",
             "<error" + attribute("type", type) + attribute("message", message) + '>' +
                 escaped(details) + "</error>");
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
  const std::string name = report.is_of_seeds()   ? report.definition
                           : report.error.empty() ? "maps"
                                                  : "audit";
  Tests suite;
  // A definition always has the case `generated`, so that a server sees the same tests each time.
  const auto count = report.error.empty() ? std::ssize(report.checks) : 0;
  for (int check = report.is_of_seeds() ? 0 : 1; check < count; ++check) {
    std::string outcome;
    if (report.findings.failed_by_check[check] > 0) {
      ++suite.failures;
      outcome = failure_element(report, check);
    } else if (!report.ran_check(check)) {
      ++suite.skipped;
      outcome = "<skipped" + attribute("message", "not run: there was no map to check") + "/>";
    }
    suite.add_case(name, report.checks[check].name, outcome);
  }
  // An audit that was cut short, or never began, must not show as green.
  if (report.was_interrupted())
    suite.add_error(name, "interrupted", "interrupted", stop_text(report));
  if (!report.error.empty()) suite.add_error(name, "error", error_headline(report), report.error);
  const std::string shard = report.shard ? " shard " + report.shard->text() : "";
  const std::string summary =
      failure_rate_text(report, report.findings.failed) + '\n' + statistics_text(report);
  document.xml += "  <testsuite" + attribute("name", name + shard) + suite.attributes() +
                  attribute("skipped", std::to_string(suite.skipped)) + ">\n" + suite.xml +
                  "    <system-out>" + escaped(summary) + "</system-out>\n  </testsuite>\n";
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
