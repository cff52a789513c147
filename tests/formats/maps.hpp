#pragma once

#include <sstream>

#include "base/error.hpp"
#include "formats/read/reader.hpp"
#include "formats/write/writer.hpp"
#include "grid/random.hpp"

namespace mapgen::test {

inline std::vector<Map> read_maps(const std::string& name, const std::string& bytes,
                                  const ReadOptions& options = {}) {
  std::istringstream stream(bytes);
  const auto reader = open_maps(stream, name, options);
  std::vector<Map> maps;
  for (Map map; reader->next(map);) maps.push_back(map);
  return maps;
}

inline Map text_map(const std::string& rows) {
  return read_maps("a.txt", rows, {.walls = "#", .gives_verdict = false})[0];
}

// The message with which the input is refused.
inline std::string refusal(const std::string& name, const std::string& bytes,
                           const ReadOptions& options = {}) {
  try {
    read_maps(name, bytes, options);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

inline std::string written(const Map& map, std::string_view format,
                           const WriteOptions& options = {}) {
  Output output;
  find_format(format)->write(map, options, output);
  return std::string(output.held());
}

// Uses every field, and the characters that JSON must escape.
inline Map random_map(Size size, Random& random) {
  Map map{.definition = "a \"b\".struct",
          .seed = "18446744073709551615",
          .params = {{"rooms", std::string("6-9")}, {"size", std::int64_t{-4}}},
          .size = size,
          .topology = {8, true, false},
          .legend = {{},
                     {"wall", "#", 0x102030, Kind::wall},
                     {"grass", "\"", std::nullopt, Kind::floor},
                     {"lava", "≈", 0xff4000, Kind::obstacle},
                     {"gate", "\\", 0x00ff00, Kind::door}}};
  for (int cell = 0; cell < size.area(); ++cell) {
    map.tiles.push_back(static_cast<TileIndex>(random.percent(50) ? 1 : random.below(5)));
    map.under.push_back(static_cast<TileIndex>(random.below(5)));
    map.id_1.push_back(static_cast<std::uint32_t>(random.next()));
    map.id_2.push_back(random.percent(10) ? 0xffffffff : random.below(12));
  }
  const Data data = {{"note", std::string("tab\t\x1b é")}, {"weight", 2.0}};
  map.structures = {{"map", -1, Box::of(size)},
                    {"vault", 0, Box::at({0, 0}), 0xffffffff, 7, data, "prize", {{3, true}}}};
  map.routes = {{"road", 0, 1, {{0, 0}, {size.width - 1, 0}}}, {"tunnel", -1, -1, {}}};
  return map;
}

}  // namespace mapgen::test
