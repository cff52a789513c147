#include <algorithm>

#include "audit/compare/comparison.hpp"
#include "audit/report/report_words.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

using namespace report_words;

constexpr OldAndNew<const char*> side_names = {"old", "new"};

std::string summary_text(const Comparison& comparison, bool color) {
  std::string text = comparison.differs()    ? tinted("CHANGED", yellow, color)
                     : comparison.complete() ? tinted("SAME", green, color)
                                             : tinted("INCOMPLETE", yellow, color);
  text += ": " + std::to_string(comparison.changed) + " of " + counted(comparison.checked, "map") +
          " changed";
  if (comparison.changed > 0)
    text += " (" + percentage(comparison.changed, comparison.checked) + ')';
  text += ", in seeds " + brief_text(comparison.seeds) + '\n';
  for (const int side : {0, 1}) {
    text += std::string("  ") + side_names[side] + "  " +
            printable(comparison.sides[side].definition) + ": " +
            std::to_string(comparison.sides[side].failed) + " failed\n";
  }
  if (comparison.changed_unseen > 0) {
    text += "  In " + std::to_string(comparison.changed_unseen) +
            " of the changed maps, every cell shows the same tile as before.\n";
  }
  if (comparison.complete()) return text;
  return text + "Interrupted. Not compared: --seeds " +
         comparison.seeds.slice(comparison.checked).text() + '\n';
}

// A character that neither picture has.
std::string mark_for(const PairPicture& picture) {
  for (const char* mark : {"X", "!", "?"}) {
    const auto has_it = [&](const std::string& row) { return row.find(mark) != row.npos; };
    if (std::ranges::none_of(picture.new_rows, has_it)) return mark;
  }
  return "█";
}

// A title and the rows, all as wide as `width`. A changed cell gets the tint, and the mark if any.
std::vector<std::string> panel_of(const PairPicture& picture, const std::vector<std::string>& rows,
                                  const std::string& title, int width, const std::string& mark,
                                  std::string_view tint) {
  std::vector<std::string> lines = {title + std::string(width - title.size(), ' ')};
  auto changed = picture.changed.begin();
  Point cell = picture.window.corner();
  for (std::string_view row : rows) {
    std::string& line = lines.emplace_back();
    for (cell.x = picture.window.x; !row.empty(); ++cell.x) {
      const std::string glyph = to_utf8(take_character(row));
      const bool is_changed = changed != picture.changed.end() && *changed == cell;
      line += is_changed ? tinted(mark.empty() ? glyph : mark, tint, true) : glyph;
      if (is_changed) ++changed;
    }
    line.append(width - picture.window.width, ' ');
    ++cell.y;
  }
  return lines;
}

std::string pair_text(const PairPicture& picture, bool color) {
  constexpr int widest_beside = 36;
  constexpr int widest_title = 9;
  const int width = std::max(picture.window.width, widest_title);
  const std::string mark = mark_for(picture);
  const std::array panels = {
      panel_of(picture, picture.old_rows, "old", width, "", color ? red : ""),
      panel_of(picture, picture.new_rows, "new", width, "", color ? green : ""),
      panel_of(picture, picture.new_rows, "changed " + mark, width + 2, mark, color ? yellow : "")};
  std::string text;
  const auto add = [&](const std::string& line) {
    const std::size_t length = line.find_last_not_of(' ') + 1;
    text += (length > 0 ? "  " : "") + line.substr(0, length) + '\n';
  };
  if (width <= widest_beside) {
    text += '\n';
    for (std::size_t row = 0; row < panels[0].size(); ++row) {
      add(panels[0][row] + "   " + panels[1][row] + "   " + panels[2][row]);
    }
  } else {
    for (const std::vector<std::string>& panel : panels) {
      text += '\n';
      std::ranges::for_each(panel, add);
    }
  }
  while (text.ends_with("\n\n")) text.pop_back();
  return text;
}

std::string first_change_text(const Comparison::FirstChange& first, bool color) {
  const std::string opening = "\nThe first is seed " + std::to_string(first.seed) +
                              (first.level > 0 ? ", level " + std::to_string(first.level) : "") +
                              ": ";
  if (first.what == "generated") {
    const int side = first.errors[0].empty() ? 1 : 0;
    return opening + "the " + side_names[side] + " definition gives no map, as " +
           printable(first.errors[side]) + ".\n";
  }
  if (first.what != "tiles") return opening + "it differs in " + first.what + ".\n";
  const PairPicture& picture = first.picture;
  return opening + counted(picture.changed_count, "cell") + " changed. This is " +
         size_text(picture.window.size()) + " from " + point_text(picture.window.corner()) + ".\n" +
         pair_text(picture, color);
}

std::string changed_verdicts_text(const ChangedVerdicts& seeds, const std::string& title,
                                  const char* verb) {
  if (seeds.count == 0) return "";
  std::string text = '\n' + title + ": " + counted(seeds.count, "seed") + '\n';
  for (const ChangedVerdicts::Seed& seed : seeds.listed) {
    text += "  seed " + std::to_string(seed.number) + verb;
    for (const std::string& check : seed.checks) {
      text += (&check == seed.checks.data() ? "" : "; ") + printable(check);
    }
    text += '\n';
  }
  if (seeds.listed.empty() || seeds.listed.size() == seeds.count) return text;
  return text + "  and " + std::to_string(seeds.count - seeds.listed.size()) +
         " more, which --show all lists\n";
}

}  // namespace

std::string comparison_text(const Comparison& comparison, bool color) {
  std::string text = summary_text(comparison, color);
  if (comparison.first) text += first_change_text(*comparison.first, color);
  text += changed_verdicts_text(comparison.newly_failing(), tinted("Newly failing", red, color),
                                " fails ");
  text += changed_verdicts_text(comparison.newly_passing(), tinted("Newly passing", green, color),
                                " failed ");
  for (std::size_t index = 0; index < comparison.stats.size(); ++index) {
    text += '\n' + printable(comparison.stats[index]) + '\n';
    for (const int side : {0, 1}) {
      const std::uint64_t measured = comparison.sides[side].measured;
      const std::optional<Statistic>& stat = comparison.sides[side].stats[index];
      text += std::string("  ") + side_names[side] + "  " +
              (stat ? range_text(*stat, measured, measured > comparison.checked ? "level" : "seed")
                    : "has no such thing to measure") +
              '\n';
    }
  }
  return text;
}

}  // namespace mapgen
