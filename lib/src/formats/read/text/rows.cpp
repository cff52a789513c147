#include "formats/read/text/rows.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

[[noreturn]] void refuse_character(char32_t character, std::string_view bytes, int column) {
  const std::string where = "column " + std::to_string(column) + " holds ";
  if (character == '\t') throw Error(where + "a tab, which has no fixed width; use spaces");
  if (character == invalid_character) {
    throw Error(where + in_quotes(bytes) + ", which is not UTF-8; save the file as UTF-8");
  }
  throw Error(where + in_quotes(bytes) + ", which is not a printable character one column wide");
}

// Numbers characters in the order that they are met.
class Alphabet {
 public:
  explicit Alphabet(std::vector<Tile>& legend) : legend_(legend) { ascii_.fill(-1); }

  TileIndex take(std::string_view& text) {
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte < ascii_.size()) {
      text.remove_prefix(1);
      return index_in(ascii_[byte], byte);
    }
    const char32_t character = take_character(text);
    return index_in(others_.try_emplace(character, -1).first->second, character);
  }

 private:
  TileIndex index_in(int& slot, char32_t character) {
    if (slot >= 0) return static_cast<TileIndex>(slot);
    if (legend_.size() == limits::tiles) throw Error("past the limit of 65,535 different tiles");
    slot = static_cast<int>(legend_.size());
    legend_.push_back({.glyph = to_utf8(character)});
    return static_cast<TileIndex>(slot);
  }

  std::vector<Tile>& legend_;
  std::array<int, 128> ascii_{};
  std::map<char32_t, int> others_;
};

[[noreturn]] void refuse_to_guess(std::vector<std::string> characters) {
  constexpr std::size_t most_listed = 40;
  std::sort(characters.begin(), characters.end());
  const bool too_many = characters.size() > most_listed;
  if (too_many) characters.resize(most_listed);
  for (std::string& character : characters) character = in_quotes(character);
  if (too_many) characters.emplace_back("more");
  const std::vector<std::string_view> items(characters.begin(), characters.end());
  throw Error("cannot tell which of " + list_of(items, "and") +
              " block the way; say so with --walls CHARS or --walkable CHARS");
}

}  // namespace

int Rows::add(std::string_view row) {
  int width = static_cast<int>(row.size());
  int odd_bytes = 0;
  for (const char byte : row) odd_bytes += byte < ' ' || byte > '~' ? 1 : 0;
  if (odd_bytes > 0) {
    width = 0;
    for (std::string_view rest = row; !rest.empty() && width <= limits::map_side; ++width) {
      const std::string_view before = rest;
      const char32_t character = take_character(rest);
      if (is_single_column(character)) continue;
      refuse_character(character, before.substr(0, before.size() - rest.size()), width + 1);
    }
  }
  width_ = std::max(width_, width);
  check_map_size(width_, std::ssize(rows_) + 1);
  rows_.emplace_back(row);
  return width;
}

std::vector<std::string> Rows::to_map(Map& map) const {
  map.size = size();
  map.legend.clear();
  map.tiles.resize(map.size.area());
  Alphabet alphabet(map.legend);
  std::vector<int> widths;
  for (std::string_view row : rows_) {
    TileIndex* tiles = map.tiles.data() + widths.size() * width_;
    int x = 0;
    while (!row.empty()) tiles[x++] = alphabet.take(row);
    widths.push_back(x);
  }
  std::vector<std::string> characters;
  characters.reserve(map.legend.size());
  for (const Tile& tile : map.legend) characters.push_back(tile.glyph);
  for (int y = 0; y < map.size.height; ++y) {
    if (widths[y] == width_) continue;
    std::string_view space = " ";
    std::fill_n(&map.tiles[map.index_of({widths[y], y})], width_ - widths[y], alphabet.take(space));
  }
  return characters;
}

bool apply_blocking(const ReadOptions& options, std::vector<Tile>& legend) {
  if (!options.walls && !options.walkable) return false;
  const std::string& listed = options.walls ? *options.walls : *options.walkable;
  for (Tile& tile : legend) {
    const bool blocks = (listed.find(tile.glyph) != std::string::npos) == options.walls.has_value();
    if (blocks == tile.walkable()) tile.kind = blocks ? Kind::wall : Kind::floor;
  }
  return true;
}

bool are_obvious(const std::vector<std::string>& values, std::string_view blank) {
  const auto count = [&](std::string_view value) { return std::ranges::count(values, value); };
  const auto walls = count("#") + count("X");
  const auto floors = count(".") + count(blank);
  return walls <= 1 && floors <= 1 && walls + floors == std::ssize(values);
}

void classify(const std::vector<std::string>& characters, const ReadOptions& options,
              std::vector<Tile>& legend) {
  for (Tile& tile : legend) tile = {"", tile.glyph, std::nullopt, Kind::floor};
  if (options.legend) return;
  if (!apply_blocking(options, legend)) {
    if (!are_obvious(characters, " ")) refuse_to_guess(characters);
    const bool has_dots = std::ranges::count(characters, ".") > 0;
    for (Tile& tile : legend) {
      if (tile.glyph == "#" || tile.glyph == "X") tile.kind = Kind::wall;
      // Where floors are dots, a space can only be padding.
      if (tile.glyph == " " && has_dots) tile.kind = Kind::none;
    }
  }
  for (Tile& tile : legend) tile.name = kind_names[static_cast<int>(tile.kind)];
}

}  // namespace mapgen
