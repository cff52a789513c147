#include "map/tile.hpp"

#include <charconv>
#include <vector>

#include "base/text.hpp"

namespace mapgen {
namespace {

struct NamedColor {
  std::string_view name;
  Color color;
};

// Softer than the pure colours, so that they read on a dark terminal and in a picture.
constexpr auto named_colors = std::to_array<NamedColor>({
    {"black", 0x14141c},
    {"white", 0xf2f0e6},
    {"gray", 0x8b8f9a},
    {"grey", 0x8b8f9a},
    {"red", 0xe0524d},
    {"green", 0x5aa84f},
    {"blue", 0x3f7fe0},
    {"yellow", 0xf4d03f},
    {"cyan", 0x4fd0d8},
    {"magenta", 0xd65fc8},
    {"orange", 0xef9234},
    {"brown", 0x9a6a3c},
    {"purple", 0x9166d6},
    {"pink", 0xf5a3c7},
});

}  // namespace

std::optional<Color> parse_color(std::string_view text) {
  if (text.size() == 7 && text.front() == '#') {
    Color color = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, color, 16).ptr == end) return color;
  }
  const std::string name = lower_case(text);
  for (const NamedColor& named : named_colors) {
    if (named.name == name) return named.color;
  }
  return std::nullopt;
}

std::string color_text(Color color) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[(color >> shift) & 15];
  return text;
}

std::vector<std::string_view> color_names() {
  std::vector<std::string_view> names;
  names.reserve(named_colors.size());
  for (const NamedColor& named : named_colors) names.push_back(named.name);
  return names;
}

std::string Tile::rule_value() const {
  std::string text = rule == Rule::way ? std::string(direction_names[way]) : rule_target;
  for (const Condition& condition : conditions) {
    text += (text.empty() ? "" : ", ") + std::string(condition.is_negated ? "not " : "") +
            condition.key + (condition.count == 1 ? "" : ' ' + std::to_string(condition.count));
  }
  return text;
}

}  // namespace mapgen
