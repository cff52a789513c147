#pragma once

#include <string_view>

#include "formats/write/output.hpp"
#include "map/map.hpp"

// Pieces of JSON for writers that stream. A tree for each map would cost more than generating it.
namespace mapgen {

struct JsonString {
  std::string_view text;
};
// In quotes. Bytes that are not UTF-8 become U+FFFD.
Output& operator<<(Output& output, JsonString string);

void put_json(Output& output, const Datum& datum);

// Writes "[a,b]", where put(const Item&) writes each item.
template <typename Items, typename Put>
void put_json_list(Output& output, const Items& items, Put put) {
  output << '[';
  bool first = true;
  for (const auto& item : items) {
    if (!first) output << ',';
    first = false;
    put(item);
  }
  output << ']';
}

}  // namespace mapgen
