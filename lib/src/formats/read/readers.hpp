#pragma once

#include <cstdint>

#include "base/error.hpp"
#include "formats/read/input.hpp"
#include "formats/read/reader.hpp"

namespace mapgen {

// What the readers of reader.cpp's table share.
struct Reading {
  Input input;
  ReadOptions options;
  std::int64_t maps_read = 0;
  std::int64_t first_line = 1;  // of the latest map
  bool in_array = false;        // JSON: between the brackets of a list of maps
  bool warned = false;

  // Only the first is told, as a stream would repeat it for every map.
  void warn(std::int64_t line, const std::string& message) {
    if (options.warn && !warned) options.warn(input.located(line, message));
    warned = true;
  }

  // Runs `step`, and puts the file and line in front of any Error.
  template <typename Step>
  auto at_line(std::int64_t line, Step step) const {
    try {
      return step();
    } catch (const Error& error) {
      input.fail(line, error.what());
    }
  }
};

// Each fills an empty Map, or returns false at the end of the input.
bool read_text(Reading& reading, Map& map);
bool read_json(Reading& reading, Map& map);
bool read_hex(Reading& reading, Map& map);
bool read_movingai(Reading& reading, Map& map);

}  // namespace mapgen
