#include <array>
#include <cstdio>

#include "audit/report_formats.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

constexpr std::string_view red = "\x1b[1;31m";
constexpr std::string_view green = "\x1b[1;32m";
constexpr std::string_view yellow = "\x1b[1;33m";
constexpr std::string_view blue = "\x1b[34m";

std::string tinted(std::string_view text, std::string_view tint, bool color) {
  if (!color || tint.empty()) return std::string(text);
  return std::string(tint) + std::string(text) + "\x1b[0m";
}

std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string decimal(double number, int places) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%.*f", places, number);
  return text.data();
}

// With enough places that a rare thing is not 0%, nor a nearly certain one 100%.
std::string percentage(std::uint64_t part, std::uint64_t whole) {
  const double percent = 100.0 * static_cast<double>(part) / static_cast<double>(whole);
  if (part == 0 || part == whole) return decimal(percent, 0) + '%';
  int places = 1;
  for (double margin = std::min(percent, 100 - percent); margin < 1 && places < 12; margin *= 10)
    ++places;
  return decimal(percent, places) + '%';
}

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string place_text(const std::string& file, std::int64_t line) {
  return printable(file) + ':' + std::to_string(line);
}

std::string label_text(const MapLabel& map) {
  std::string seed = map.seed ? "seed " + printable(*map.seed) : "";
  if (map.file.empty()) return seed;
  const std::string place = place_text(map.file == "-" ? "<stdin>" : map.file, map.line);
  return map.seed ? seed + " at " + place : place;
}

// A list from standard input can be very long.
std::string brief_text(const SeedRange& seeds) {
  constexpr std::size_t most_spans = 6;
  if (seeds.spans().size() <= most_spans) return seeds.text();
  return "listed from " + std::to_string(seeds.spans().front().first) + " to " +
         std::to_string(seeds.spans().back().last);
}

std::string verdict_text(const Report& report, bool color) {
  const std::uint64_t failed = report.findings.failed;
  std::string text = failed > 0        ? tinted("FAIL", red, color)
                     : report.complete ? tinted("PASS", green, color)
                                       : tinted("INCOMPLETE", yellow, color);
  if (report.is_of_seeds()) text += ' ' + printable(report.definition);
  text += ": " + failure_rate_text(report, failed);
  if (report.is_of_seeds()) {
    text += ", in " + (report.shard ? "shard " + report.shard->text() + " of " : "") + "seeds " +
            brief_text(report.seeds);
  }
  return text + '\n';
}

std::string checks_text(const Report& report, bool color) {
  const std::size_t width =
      std::to_string(report.findings.failed).size() + std::size(" failed") - 1;
  std::string text;
  for (std::size_t index = 0; index < report.checks.size(); ++index) {
    if (!report.lists_check(index)) continue;
    const std::uint64_t failed = report.findings.failed_by_check[index];
    const std::string outcome = failed > 0 ? std::to_string(failed) + " failed" : "passed";
    const Report::NamedCheck& check = report.checks[index];
    text += "  " +
            tinted(right_aligned(outcome, report.findings.failed > 0 ? width : 0),
                   failed > 0 ? red : "", color) +
            "  " + printable(check.name);
    if (check.origin.line > 0)
      text += "  (" + place_text(check.origin.file, check.origin.line) + ')';
    text += '\n';
  }
  return text;
}

std::string picture_text(const FloodedPicture& picture, bool flooded,
                         const std::optional<Pocket>& pocket, bool color) {
  std::string text = "\n";
  Point cell = picture.window.corner();
  for (const std::string& whole_row : picture.rows) {
    std::string_view row = whole_row;
    row = row.substr(0, row.find_last_not_of(' ') + 1);
    if (!row.empty()) text += "  ";
    for (cell.x = picture.window.x; !row.empty(); ++cell.x) {
      const std::string glyph = to_utf8(take_character(row));
      const bool in_pocket = pocket && pocket->box.contains(cell);
      text += tinted(printable(glyph),
                     flooded && glyph == "x" ? blue
                     : in_pocket             ? red
                                             : "",
                     color);
    }
    text += '\n';
    ++cell.y;
  }
  text += '\n';
  if (picture.window.size() != picture.map_size) {
    text += "  This is the " + size_text(picture.window.size()) + " window at " +
            point_text(picture.window.corner()) + " of a " + size_text(picture.map_size) +
            " map.\n";
  }
  if (flooded) text += "  The main region is flooded with x.\n";
  return text;
}

std::string pocket_text(const Pocket& pocket) {
  return "  Cut off: " + counted(pocket.cells, "cell") + " at " + point_text(pocket.box.corner()) +
         ", behind a barrier " + counted(pocket.thickness, "cell") + " thick.\n";
}

std::string blame_text(const BlamedLine& line) {
  const char* const deed = line.role == "barrier"  ? " painted the barrier"
                           : line.role == "pocket" ? " painted the pocket"
                                                   : " failed";
  return "  " + place_text(line.file, line.line) + ": " + printable(line.structure) + deed;
}

std::string headline_text(const Report& report, const FailedMap& failure) {
  std::string text = label_text(failure.map) + " fails ";
  for (const int& check : failure.checks) {
    text += (&check == failure.checks.data() ? "" : "; ") + printable(report.checks[check].name);
  }
  std::string facts = failure.regions.value_or(1) == 1 ? "" : counted(*failure.regions, "region");
  for (const auto& [name, value] : failure.explanation.measures) {
    facts += (facts.empty() ? "" : ", ") + printable(name) + " is " +
             (value ? std::to_string(*value) : "undefined");
  }
  return facts.empty() ? text : text + " (" + facts + ')';
}

// In eighths of a column, and never nothing for a bin that has something.
std::string bar_text(std::uint64_t count, std::uint64_t fullest, int columns) {
  constexpr std::array<std::string_view, 8> ends = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const int eighths = std::max(static_cast<int>(WideSum{count} * columns * 8 / fullest), 1);
  std::string bar;
  for (int column = 0; column < eighths / 8; ++column) bar += "█";
  return bar + std::string(ends[eighths % 8]);
}

std::string histogram_text(const Statistic& stat) {
  constexpr int most_rows = 20;
  constexpr int bar_columns = 40;
  const std::vector<Statistic::Bin> bins = stat.bins(most_rows);
  std::vector<std::string> names;
  std::size_t name_width = 0;
  std::uint64_t fullest = 0;
  for (const Statistic::Bin& bin : bins) {
    names.push_back(std::to_string(bin.from) +
                    (bin.to > bin.from ? ".." + std::to_string(bin.to) : ""));
    name_width = std::max(name_width, names.back().size());
    fullest = std::max(fullest, bin.count);
  }
  std::string text;
  for (std::size_t index = 0; index < bins.size(); ++index) {
    const std::uint64_t count = bins[index].count;
    text += "  " + right_aligned(names[index], name_width) + "  " +
            right_aligned(std::to_string(count), std::to_string(fullest).size());
    if (count > 0) {
      const double percent = 100.0 * static_cast<double>(count) / static_cast<double>(stat.count());
      text += right_aligned(percent < 0.05 ? "<0.1" : decimal(percent, 1), 7) + "%  " +
              bar_text(count, fullest, bar_columns);
    }
    text += '\n';
  }
  return text;
}

std::string extreme_text(const Statistic::Extreme& extreme) {
  return std::to_string(extreme.value) + " (" + label_text(extreme.map) + ')';
}

}  // namespace

std::string failure_rate_text(const Report& report, std::uint64_t failed) {
  const std::uint64_t checked = report.findings.checked;
  return std::to_string(failed) + " of " + counted(checked, report.is_of_seeds() ? "seed" : "map") +
         " failed" + (failed > 0 ? " (" + percentage(failed, checked) + ')' : "");
}

std::string stop_text(const Report& report) {
  if (report.complete) return "";
  const std::string why = report.was_interrupted() ? "Interrupted" : "Stopped at the first failure";
  if (!report.is_of_seeds()) return why + ". Any later maps were not checked.\n";
  return why + ". Not checked: --seeds " + report.remaining().text() + '\n';
}

std::string failure_text(const Report& report, const FailedMap& failure, bool color) {
  const Explanation& explanation = failure.explanation;
  std::string text = headline_text(report, failure) + '\n';
  if (!failure.reproduce.empty()) text += "  " + printable(failure.reproduce) + '\n';
  if (explanation.picture) {
    text += picture_text(*explanation.picture, failure.regions > 1, explanation.pocket, color);
    if (explanation.pocket) text += pocket_text(*explanation.pocket);
  }
  for (const BlamedLine& line : explanation.blame) {
    text += blame_text(line) +
            (explanation.error.empty() ? "" : ": " + printable(explanation.error)) + '\n';
    // The likeliest line is enough to tell whether a later failure is the same fault.
    if (!explanation.picture) break;
  }
  return text;
}

std::string statistics_text(const Report& report) {
  std::string text;
  for (std::size_t index = 0; index < report.stats.size(); ++index) {
    const Statistic& stat = report.findings.stats[index];
    const std::uint64_t undefined = report.findings.checked - stat.count();
    text += '\n' + printable(report.stats[index]) + ": ";
    if (stat.count() > 0) {
      text += "min " + extreme_text(stat.min()) + ", mean " + decimal(stat.mean(), 3) + ", max " +
              extreme_text(stat.max()) + (undefined > 0 ? "; " : "");
    }
    if (undefined > 0 || stat.count() == 0) {
      text += "undefined for " + counted(undefined, report.is_of_seeds() ? "seed" : "map");
    }
    text += '\n' + histogram_text(stat);
  }
  return text;
}

std::string text_report(const Report& report, bool color) {
  const Findings& findings = report.findings;
  std::string text = verdict_text(report, color) + checks_text(report, color) + stop_text(report);
  bool after_picture = true;
  for (const FailedMap& failure : findings.failures) {
    if (after_picture && !text.ends_with("\n\n")) text += '\n';
    text += failure_text(report, failure, color);
    after_picture = failure.explanation.picture.has_value();
  }
  if (text.ends_with("\n\n")) text.pop_back();
  if (!findings.failures.empty() && findings.failures.size() < findings.failed) {
    text += "\nand " + std::to_string(findings.failed - findings.failures.size()) +
            " more, which --show all lists\n";
  }
  return text + statistics_text(report);
}

}  // namespace mapgen
