#include "audit/report/report_formats.hpp"
#include "audit/report/report_words.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

using namespace report_words;

std::string checks_text(const Report& report, bool color) {
  const std::size_t width =
      std::to_string(report.findings.failed).size() + std::size(" failed") - 1;
  std::string text;
  for (std::size_t index = 0; index < report.checks.size(); ++index) {
    if (!report.lists_check(index)) continue;
    const std::uint64_t failed = report.findings.failed_by_check[index];
    const bool ran = report.ran_check(index);
    const std::string outcome = failed > 0 ? std::to_string(failed) + " failed"
                                : ran      ? "passed"
                                           : "not run";
    const Report::NamedCheck& check = report.checks[index];
    text += "  " +
            tinted(right_aligned(outcome, report.findings.failed > 0 ? width : 0),
                   failed > 0 ? red
                   : ran      ? ""
                              : yellow,
                   color) +
            "  " + printable(check.name);
    if (check.origin.line > 0)
      text += "  (" + place_text(check.origin.file, check.origin.line) + ')';
    text += '\n';
    if (index > 0) continue;
    for (const LineTable::Row& row : report.ungenerated_lines()) {
      text += right_aligned(std::to_string(row.cost.ended_attempts) + " at", width + 2) + "    " +
              line_text(row) + '\n';
    }
  }
  return text;
}

std::string picture_text(const Explanation& explanation, bool flooded, bool color) {
  const FloodedPicture& picture = *explanation.picture;
  std::string text = "\n";
  Point cell = picture.window.corner();
  const bool has_arc = picture.shows_reach && explanation.quest && explanation.quest->flight;
  for (const std::string& whole_row : picture.rows) {
    std::string_view row = whole_row;
    row = row.substr(0, row.find_last_not_of(' ') + 1);
    if (!row.empty()) text += "  ";
    for (cell.x = picture.window.x; !row.empty(); ++cell.x) {
      const std::string glyph = to_utf8(take_character(row));
      const bool is_at_fault = (explanation.pocket && explanation.pocket->box.contains(cell)) ||
                               ((explanation.occurrence || has_arc) && glyph == "!");
      text += tinted(printable(glyph),
                     flooded && glyph == "x" ? blue
                     : is_at_fault           ? red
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
  const bool shows_win =
      explanation.quest && explanation.quest->problem == QuestFailure::Problem::not_needed;
  if (picture.shows_reach && shows_win) return text + "  The way round is drawn with x.\n";
  if (has_arc)
    return text + "  Where the walker can still rest is marked with x, and its flight with !.\n";
  if (picture.shows_reach)
    return text + "  All that the walker can still reach is flooded with x.\n";
  if (picture.shows_way) return text + "  A way that should not be there is marked with x.\n";
  if (flooded) text += "  The main region is flooded with x.\n";
  return text;
}

std::string pocket_text(const Pocket& pocket) {
  return "  Cut off: " + counted(pocket.cells, "cell") + " at " + point_text(pocket.box.corner()) +
         ", behind a barrier " + counted(pocket.thickness, "cell") + " thick.\n";
}

std::string blame_text(const BlamedLine& line) {
  const char* const action = line.role == "barrier"      ? " painted the barrier"
                             : line.role == "pocket"     ? " painted the pocket"
                             : line.role == "shortcut"   ? " opened a shortcut"
                             : line.role == "way"        ? " painted the way"
                             : line.role == "occurrence" ? " painted the occurrence"
                                                         : " failed";
  return "  " + place_text(line.file, line.line) + ": " + printable(line.structure) + action +
         (line.holder.empty() ? ""
                              : ", in the " + printable(line.holder) + " placed at " +
                                    place_text(line.holder_origin.file, line.holder_origin.line));
}

std::string painted_over_text(const PaintedOver& lost) {
  const std::string place =
      lost.origin.line > 0 ? place_text(lost.origin.file, lost.origin.line) + ": " : "";
  return "  " + place + printable(lost.by) + " painted over " + printable(lost.name) + " at " +
         point_text(lost.cell) + '\n';
}

std::string causes_text(const Explanation& explanation) {
  std::string text;
  for (const std::string& part : explanation.failed_parts) {
    text += "  The part that fails is " + printable(part) + '\n';
  }
  for (const PaintedOver& lost : explanation.painted_over) text += painted_over_text(lost);
  if (const std::optional<Occurrence>& found = explanation.occurrence) {
    text += "  " + printable(found->name) + " first occurs at " + point_text(found->box.corner()) +
            (explanation.picture ? ", marked with !\n" : "\n");
  }
  for (const BlamedLine& line : explanation.blame) {
    if (line.role == "event" || line.role == "key" || line.role == "stop") break;  // told below
    text += blame_text(line) +
            (explanation.error.empty() ? "" : ": " + printable(explanation.error)) + '\n';
    // The likeliest line is enough to tell whether a later failure is the same fault.
    if (!explanation.picture) break;
  }
  if (explanation.quest)
    text += quest_failure_text(*explanation.quest, explanation.picture.has_value());
  return text;
}

std::string headline_text(const Report& report, const FailedMap& failure) {
  std::string text = label_text(failure.map) + " fails ";
  for (const int& check : failure.checks) {
    text += (&check == failure.checks.data() ? "" : "; ") + printable(report.checks[check].name);
    const int level = failure.levels.empty() ? 0 : failure.levels[&check - failure.checks.data()];
    if (level > 0) text += " on level " + std::to_string(level);
  }
  std::string facts = failure.regions.value_or(1) == 1 ? "" : counted(*failure.regions, "region");
  for (const auto& [name, value] : failure.explanation.measures) {
    const bool is_undecided = std::ranges::count(failure.explanation.undecided, name) > 0;
    // The headline already names these as failed.
    if (value == 0 && (name == "winnable" || name == "never_stuck" || name == "explorable" ||
                       name == "graph_kept"))
      continue;
    facts += (facts.empty() ? "" : ", ") + printable(name) + " is " +
             (value          ? std::to_string(*value)
              : is_undecided ? "undecided"
                             : "undefined");
  }
  return facts.empty() ? text : text + " (" + facts + ')';
}

}  // namespace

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
  return text;
}

std::string error_headline(const Report& report) {
  // Warnings may come before the first error.
  const std::string_view text = report.error;
  const std::size_t mark = text.find(": error: ");
  const std::size_t first = mark == text.npos ? 0 : text.rfind('\n', mark) + 1;
  return printable(text.substr(first, text.find('\n', first) - first));
}

std::string failure_rate_text(const Report& report, std::uint64_t failed) {
  const std::uint64_t checked = report.findings.checked;
  return std::to_string(failed) + " of " +
         counted(checked, report.is_of_seeds()                 ? "seed"
                          : report.findings.measured > checked ? "stack"
                                                               : "map") +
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
    if (explanation.level > 0) text += "\n  Level " + std::to_string(explanation.level) + ":\n";
    const FloodedPicture& picture = *explanation.picture;
    text += picture_text(explanation,
                         failure.regions > 1 || picture.shows_reach || picture.shows_way, color);
    if (explanation.pocket) text += pocket_text(*explanation.pocket);
    if (explanation.has_outside) {
      text += "  Blanks around the map count as floor; --outside makes them void.\n";
    }
  }
  return text + causes_text(explanation);
}

std::string seed_verdict_text(const Report& report, bool color) {
  if (report.findings.failed > 0) {
    const FailedMap& failure = report.findings.failures.front();
    const Explanation& explanation = failure.explanation;
    return tinted("FAIL ", red, color) + headline_text(report, failure) + '\n' +
           (explanation.pocket ? pocket_text(*explanation.pocket) : "") + causes_text(explanation);
  }
  std::string text = tinted("PASS ", green, color) + "seed " + report.seeds.text();
  for (std::size_t index = 1; index < report.checks.size(); ++index) {
    text += (index == 1 ? ": " : "; ") + printable(report.checks[index].name);
  }
  return text + '\n';
}

std::string text_report(const Report& report, bool color) {
  if (!report.error.empty()) {
    return tinted("ERROR", red, color) + (report.is_of_seeds() ? " " : "") +
           printable(report.definition) + ": not checked\n  " + error_headline(report) + '\n';
  }
  const Findings& findings = report.findings;
  std::string text =
      verdict_text(report, color) + '\n' + checks_text(report, color) + stop_text(report);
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
  return text + statistics_text(report) + profile_text(report);
}

}  // namespace mapgen
