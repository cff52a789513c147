#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "drawing/drawing.hpp"
#include "generate/generator.hpp"
#include "language/load.hpp"

// Maps as rows of ASCII glyphs, which the oracles here work on.
namespace mapgen::test {

using Rows = std::vector<std::string>;

// '\0' beyond the rows.
inline char glyph_at(const Rows& rows, Point cell) {
  const bool is_inside =
      cell.y >= 0 && cell.y < std::ssize(rows) && cell.x >= 0 && cell.x < std::ssize(rows[cell.y]);
  return is_inside ? rows[cell.y][cell.x] : '\0';
}

// Calls visit(Point, char).
template <typename Visit>
void for_each_glyph(const Rows& rows, Visit visit) {
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) visit(Point{x, y}, rows[y][x]);
  }
}

inline Rows random_rows(Size size, std::string_view glyphs, Random& random) {
  Rows rows(size.height, std::string(size.width, ' '));
  for (std::string& row : rows) {
    for (char& glyph : row) glyph = glyphs[random.below_wide(glyphs.size())];
  }
  return rows;
}

// In each orientation that the flags allow, repeats included.
inline std::vector<Rows> turns_of(Rows rows, Orientations flags) {
  std::vector<Rows> turns;
  for (int flip = 0; flip < (flags.mirrors ? 2 : 1); ++flip) {
    for (int turn = 0; turn < (flags.rotates ? 4 : 1); ++turn) {
      turns.push_back(rows);
      if (!flags.rotates) continue;
      Rows next(rows.front().size());
      for_each_glyph(rows, [&](Point cell, char glyph) { next[cell.x].insert(0, 1, glyph); });
      rows = next;
    }
    for (std::string& row : rows) std::ranges::reverse(row);
  }
  return turns;
}

inline Orientations random_flags(Random& random) {
  const int bits = random.below(4);
  return {(bits & 1) != 0, (bits & 2) != 0};
}

inline std::string flags_text(Orientations flags) {
  if (flags.rotates && flags.mirrors) return " flags ROTATE|MIRROR\n";
  return flags.rotates ? " flags ROTATE\n" : flags.mirrors ? " flags MIRROR\n" : "\n";
}

inline std::string stamp_text(const Rows& rows) {
  std::string text = " stamp {\n";
  for (const std::string& row : rows) text += '"' + row + "\"\n";
  return text + "}\n";
}

inline std::shared_ptr<const Plan> plan_of(const std::string& text) {
  const Loaded loaded = load({"test.struct", text});
  INFO(text, "\n", loaded.messages());
  REQUIRE(loaded.plan != nullptr);
  return loaded.plan;
}

inline Rows rows_of(Generator& generator, Map& map) {
  generator.replay(map);
  Rows rows(map.size.height, std::string(map.size.width, ' '));
  for_each_glyph(rows,
                 [&](Point cell, char) { rows[cell.y][cell.x] = map.tile_at(cell).glyph[0]; });
  return rows;
}

inline Rows rows_of(Generator& generator, std::uint64_t seed) {
  const bool is_made = generator.generate(seed);
  INFO((is_made ? "" : generator.failure().message));
  REQUIRE(is_made);
  Map map;
  return rows_of(generator, map);
}

}  // namespace mapgen::test
