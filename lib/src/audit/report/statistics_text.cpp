#include <algorithm>
#include <array>

#include "audit/report/report_formats.hpp"
#include "audit/report/report_words.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

using namespace report_words;

// A histogram's bar, measured in eighths of a column, and at least one eighth long.
std::string bar_text(std::uint64_t count, std::uint64_t fullest, int columns) {
  constexpr std::array<std::string_view, 8> ends = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const double length = static_cast<double>(count) * columns * 8 / static_cast<double>(fullest);
  const int eighths = std::max(static_cast<int>(length), 1);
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

}  // namespace

std::string statistics_text(const Report& report) {
  const char* noun = report.findings.measured > report.findings.checked ? "level"
                     : report.is_of_seeds()                             ? "seed"
                                                                        : "map";
  std::string text;
  for (std::size_t index = 0; index < report.stats.size(); ++index) {
    const Statistic& stat = report.findings.stats[index];
    text += '\n' + printable(report.stats[index]) + ": " +
            range_text(stat, report.findings.measured, noun) + '\n' + histogram_text(stat);
  }
  return text;
}

}  // namespace mapgen
