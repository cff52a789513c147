#include "audit/search/fragment.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen {

Fragment::Fragment(std::string_view text, const std::string& name) {
  text = without_byte_order_mark(text);
  for (int y = 0; !text.empty(); ++y) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = text.substr(0, end);
    read_line(line.substr(0, line.find_last_not_of(" \t") + 1), y, name);
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  if (known_.empty()) {
    throw Error(printable(name) + " shows no cell: spaces and '?' stand for unknown ones");
  }

  // Crop to the known cells, so that blank margins may lie off the map.
  Box box = Box::at(known_.front().cell);
  std::vector<int> uses(glyphs_.size());
  for (const KnownCell& known : known_) {
    box = box.joined(Box::at(known.cell));
    ++uses[known.glyph];
  }
  check_map_size(box.width, box.height);
  size_ = box.size();
  for (KnownCell& known : known_) known.cell = known.cell - box.corner();
  // Test the rarest glyphs first, since they rule out most places.
  std::ranges::sort(known_, {}, [&](const KnownCell& known) { return uses[known.glyph]; });
}

void Fragment::read_line(std::string_view line, int y, const std::string& name) {
  constexpr char32_t no_break_space = 0xa0;  // what a web page's spaces are pasted as
  for (int x = 0; !line.empty(); ++x) {
    const std::string_view rest = line;
    const char32_t character = take_character(line);
    if (character == ' ' || character == '?' || character == no_break_space) continue;
    const std::string_view glyph = rest.substr(0, rest.size() - line.size());
    if (!is_glyph(glyph)) {
      throw Error(printable(name) + ':' + std::to_string(y + 1) + ": " +
                  (character == '\t'
                       ? "a tab has no fixed width: use spaces"
                       : in_quotes(glyph) +
                             " is not a cell: a map is UTF-8 text, with one column for each cell"));
    }
    const auto index = std::ranges::find(glyphs_, glyph) - glyphs_.begin();
    if (index == std::ssize(glyphs_)) glyphs_.emplace_back(glyph);
    known_.push_back({{x, y}, static_cast<int>(index)});
  }
}

bool Fragment::occurs_in(const Map& map) const {
  std::vector<int> glyph_of;
  glyph_of.reserve(map.legend.size());
  for (const Tile& tile : map.legend) {
    glyph_of.push_back(static_cast<int>(std::ranges::find(glyphs_, tile.glyph) - glyphs_.begin()));
  }
  const KnownCell first = known_.front();
  const int first_offset = map.index_of(first.cell);
  for (int y = 0; y + size_.height <= map.size.height; ++y) {
    const TileIndex* corner = &map.tiles[map.index_of({0, y})];
    const auto fits = [&](const KnownCell& known) {
      return glyph_of[corner[map.index_of(known.cell)]] == known.glyph;
    };
    for (int x = 0; x + size_.width <= map.size.width; ++x, ++corner) {
      if (glyph_of[corner[first_offset]] == first.glyph && std::ranges::all_of(known_, fits))
        return true;
    }
  }
  return false;
}

std::vector<std::string_view> Fragment::unknown_glyphs(const std::vector<Tile>& legend) const {
  std::vector<std::string_view> found;
  for (const std::string& glyph : glyphs_) {
    if (std::ranges::find(legend, glyph, &Tile::glyph) == legend.end()) found.emplace_back(glyph);
  }
  return found;
}

}  // namespace mapgen
