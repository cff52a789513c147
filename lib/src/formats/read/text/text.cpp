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
  std::int64_t empty_lines = 0;
  for (Input::Line line; reading.input.read_line(line);) {
    if (line.text.empty()) {
      if (rows.size().height > 0) ++empty_lines;
      continue;
    }
    if (rows.size().height == 0) reading.first_line = line.number;
    if (empty_lines > 0) {
      reading.warn(line.number - empty_lines,
                   "an empty line is read as a row of spaces, as a text file holds one map; "
                   "for several, say --input collection");
    }
    reading.at_line(line.number, [&] {
      for (; empty_lines > 0; --empty_lines) rows.add("");
      rows.add(line.text);
    });
  }
  if (rows.size().height == 0) return false;
  reading.at_line(reading.first_line, [&] {
    classify(rows.to_map(map), reading.options, map.legend);
    apply_legend(reading.options, map);
  });
  return true;
}

}  // namespace mapgen
