#include "formats/read/readers.hpp"
#include "formats/read/rows.hpp"

namespace mapgen {
namespace {

// A pipe has no extension to go by, so another format easily ends up here.
void refuse_other_formats(Reading& reading) {
  if (!reading.options.format.empty()) return;
  const std::string_view start = reading.input.ahead();
  const char* format = start.starts_with("{\"") || start.starts_with("{\n  \"") ? "json"
                       : start.starts_with("DATA ")                             ? "hex"
                       : start.starts_with("type octile")                       ? "movingai"
                                                                                : nullptr;
  if (format == nullptr) return;
  reading.input.fail(1, "this does not look like a text map; say --input " + std::string(format) +
                            ", or --input text if it is one");
}

}  // namespace

bool read_text(Reading& reading, Map& map) {
  refuse_other_formats(reading);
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
                   "use JSON for several");
    }
    reading.at_line(line.number, [&] {
      for (; empty_lines > 0; --empty_lines) rows.add("");
      rows.add(line.text);
    });
  }
  if (rows.size().height == 0) return false;
  reading.at_line(reading.first_line,
                  [&] { classify(rows.to_map(map), reading.options, map.legend); });
  return true;
}

}  // namespace mapgen
