#include <algorithm>
#include <array>

#include "audit/report/report_formats.hpp"
#include "audit/report/report_words.hpp"
#include "base/text.hpp"

namespace mapgen {

using namespace report_words;

std::string line_text(const LineTable::Row& row) {
  std::string names;
  for (const std::string& name : row.names) names += (names.empty() ? "" : ", ") + printable(name);
  return row.origin.line > 0 ? place_text(row.origin.file, row.origin.line) + ": " + names : names;
}

std::string profile_text(const Report& report) {
  const Findings& findings = report.findings;
  if (findings.profile.empty()) return "";
  const std::uint64_t work = findings.profile.total().work;
  using Cells = std::array<std::string, 5>;
  std::vector<Cells> table = {{"work", "runs", "failed", "attempts ended", "line"}};
  for (const LineTable::Row& row : findings.profile.dearest_first()) {
    const LineCost& cost = row.cost;
    const double share = static_cast<double>(cost.work) / std::max(static_cast<double>(work), 1.0);
    table.push_back({decimal(100 * share, 1) + '%', std::to_string(cost.runs),
                     std::to_string(cost.failed_runs), std::to_string(cost.ended_attempts),
                     line_text(row)});
  }
  std::array<std::size_t, 4> widths{};
  for (const Cells& cells : table) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      widths[column] = std::max(widths[column], cells[column].size());
    }
  }
  std::string text =
      "\nprofile: " + counted(work / std::max<std::uint64_t>(findings.checked, 1), "step") +
      " of work a seed\n";
  for (const Cells& cells : table) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      text += right_aligned(cells[column], widths[column] + 2);
    }
    text += "  " + cells.back() + '\n';
  }
  return text;
}

}  // namespace mapgen
