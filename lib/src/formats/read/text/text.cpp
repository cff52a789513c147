#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/read/meanings.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/text/rows.hpp"

namespace mapgen {

bool read_text(Reading& reading, Map& map) {
  const std::string name = lower_case(reading.input.name());
  if (reading.maps_read == 0 && reading.options.format.empty() &&
      (name.ends_with(".sok") || name.ends_with(".xsb"))) {
    reading.note(0, "read as one text map; for Sokoban levels, say --input collection");
  }
  Rows rows;
  std::vector<std::int64_t> lines;
  for (Input::Line line; reading.input.read_line(line);) {
    if (line.text.empty()) continue;
    lines.push_back(line.number);
    reading.at_line(line.number, [&] { rows.add(line.text); });
  }
  if (lines.empty()) return false;
  reading.first_line = lines.front();
  if (const std::int64_t gap = reading.input.ambiguous_gap(lines)) {
    reading.doubt(gap,
                  "an empty line may be a row of spaces, or may part two maps; for a row, put a "
                  "space in it, and for several maps, say --input collection");
    Rows spaced;
    for (int y = 0; y < rows.size().height; ++y) {
      reading.at_line(lines[y], [&] {
        while (spaced.size().height < lines[y] - lines.front()) spaced.add("");
        spaced.add(rows.row(y));
      });
    }
    rows = std::move(spaced);
  }
  reading.at_line(reading.first_line, [&] {
    classify(rows.to_map(map), reading.options, map.legend);
    apply_legend(reading.options, map);
  });
  return true;
}

}  // namespace mapgen
