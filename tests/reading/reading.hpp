#pragma once

#include <doctest/doctest.h>

#include "formats/maps.hpp"
#include "language/load.hpp"
#include "support/expect.hpp"

namespace mapgen::test {

// '#' for a cell that blocks, ' ' for void and '.' for the rest, with '/' after each row.
inline std::string plan_of(const Map& map) {
  std::string text;
  for (int cell = 0; cell < map.size.area(); ++cell) {
    const Tile& tile = map.legend[map.tiles[cell]];
    text += tile.walkable() ? '.' : tile.kind == Kind::none ? ' ' : '#';
    if ((cell + 1) % map.size.width == 0) text += '/';
  }
  return text;
}

inline std::string plan_in(const std::string& name, const std::string& bytes,
                           const ReadOptions& options = {}) {
  INFO(bytes.substr(0, 600));
  const std::vector<Map> maps = read_maps(name, bytes, options);
  std::string plans;
  for (const Map& map : maps) plans += (plans.empty() ? "" : "|") + plan_of(map);
  return plans;
}

inline ReadOptions with_legend(const std::string& text, ReadOptions options = {}) {
  const Loaded loaded = load({"rules.struct", text}, {.root_optional = true, .is_legend = true});
  INFO(loaded.messages());
  REQUIRE(loaded.legend != nullptr);
  options.legend = loaded.legend;
  return options;
}

// Its warnings, a line each.
inline std::string warnings_of(const std::string& name, const std::string& bytes,
                               ReadOptions options = {}) {
  std::string warnings;
  options.warn = [&](const std::string& text) { warnings += text + '\n'; };
  read_maps(name, bytes, options);
  return warnings;
}

inline void check_unread(const std::string& name, const std::string& bytes,
                         const std::string& words, const ReadOptions& options = {}) {
  const std::string message = refusal(name, bytes, options);
  INFO(bytes.substr(0, 600), "\n", message);
  CHECK(contains(message, words));
}

inline std::string times(int count, const std::string& text) {
  std::string result;
  for (int copy = 0; copy < count; ++copy) result += text;
  return result;
}

inline std::string replaced(std::string text, const std::string& part, const std::string& by) {
  const std::size_t at = text.find(part);
  REQUIRE(at != std::string::npos);
  return text.replace(at, part.size(), by);
}

// "name@x,y+WxH" for each structure but the root.
inline std::string structures_of(const Map& map) {
  std::string text;
  for (const MapStructure& structure : map.structures) {
    if (structure.parent < 0) continue;
    text += structure.name + '@' + point_text(structure.box.corner()) +
            (structure.box.area() > 1 ? '+' + size_text(structure.box.size()) : "") + ' ';
  }
  return text;
}

}  // namespace mapgen::test
