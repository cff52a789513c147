#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "language/plan.hpp"

namespace mapgen {

// What a definition says of maps that it did not make (--legend): its tiles, which give their cells
// a meaning, and the lines of its root, which say how one walks and what must hold.
struct MapLegend {
  struct Entry {
    Tile tile;
    Value numbers;             // its id_1
    bool is_included = false;  // a tile of the main file wins a shared glyph or number
    bool is_made = false;      // by the root

    bool has_number(std::int64_t number) const {
      return std::ranges::any_of(numbers.spans, [&](const Span& span) {
        const std::int64_t past = number - span.low.amount;
        return past >= 0 && number <= span.high.amount && past % span.step.amount == 0;
      });
    }
  };

  std::string file;
  std::vector<Entry> entries;
  std::set<std::string> rooms;  // its structures that are no tiles, in lower case
  std::set<std::string> names;  // of all its structures

  // Empty where the root does not say.
  std::optional<int> moves;
  std::optional<Topology> wrap;
  std::optional<Quest> quest;
  std::optional<Gravity> gravity;
  Waivers allow;
  std::vector<Check> expectations;
};

}  // namespace mapgen
