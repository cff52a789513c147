#include "audit/report/report_words.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "base/text.hpp"

namespace mapgen::report_words {

std::string tinted(std::string_view text, std::string_view tint, bool color) {
  if (!color || tint.empty()) return std::string(text);
  return std::string(tint) + std::string(text) + "\x1b[0m";
}

std::string decimal(double number, int places) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%.*f", places, number);
  return text.data();
}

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
  if (map.level > 0) seed += (map.seed ? ", level " : "level ") + std::to_string(map.level);
  if (map.file.empty()) return seed;
  const std::string place = place_text(map.file == "-" ? "<stdin>" : map.file, map.line);
  if (!map.title.empty()) return in_quotes(map.title) + " at " + place;
  return seed.empty() ? place : seed + " at " + place;
}

std::string brief_text(const SeedRange& seeds) {
  constexpr std::size_t most_spans = 6;
  if (seeds.spans().size() <= most_spans) return seeds.text();
  return "listed from " + std::to_string(seeds.spans().front().first) + " to " +
         std::to_string(seeds.spans().back().last);
}

std::string range_text(const Statistic& stat, std::uint64_t checked, const std::string& noun) {
  const auto extreme_text = [](const Statistic::Extreme& extreme) {
    return std::to_string(extreme.value) + " (" + label_text(extreme.map) + ')';
  };
  std::string undefined = "undefined for " + counted(checked - stat.count(), noun);
  if (stat.count() == 0) return undefined;
  return "min " + extreme_text(stat.min()) + ", mean " + decimal(stat.mean(), 3) + ", max " +
         extreme_text(stat.max()) + (stat.count() < checked ? "; " + undefined : "");
}

}  // namespace mapgen::report_words
