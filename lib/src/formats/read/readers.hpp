#pragma once

#include <cstdint>
#include <filesystem>
#include <set>

#include "base/error.hpp"
#include "formats/read/input.hpp"
#include "formats/read/reader.hpp"

namespace mapgen {

struct WholeFile;

// What the readers of reader.cpp's table share.
struct Reading {
  Input input;
  ReadOptions options;
  std::int64_t maps_read = 0;
  std::int64_t first_line = 1;          // of the latest map
  bool in_array = false;                // JSON: between the brackets of a list of maps
  std::optional<bool> lost_structures;  // JSON: whether the last "structures" was malformed
  std::string title;                    // of the latest map
  std::string next_title;
  bool has_outside = false;           // its outer blanks are void even without --outside
  bool says_all_is_walkable = false;  // by its own properties, whatever the options say
  // Gives the rest of the maps of a file that was read whole, if there is one.
  std::function<bool(Map&)> next_held;
  std::set<std::string> warnings_given;

  // Gives only the first few warnings, once each, as a stream would repeat them for every map. An
  // empty message does nothing.
  void warn(std::int64_t line, const std::string& message);
  // For something dropped or guessed that could change a verdict: throws an Error if one is to be
  // given, and otherwise warns. An empty message does nothing.
  void doubt(std::int64_t line, const std::string& message);
  // The same inside at_line(), which says where.
  void doubt_in_step(const std::string& message);
  void note(std::int64_t line, const std::string& message) const;
  WholeFile load(const std::filesystem::path& path) const;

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
bool read_csv(Reading& reading, Map& map);
bool read_tiled(Reading& reading, Map& map);
bool read_ldtk(Reading& reading, Map& map);
bool read_collection(Reading& reading, Map& map);

// For JSON that turns out to be an editor's.
void read_tiled_file(Reading& reading, const WholeFile& file, Map& map);
bool read_ldtk_file(Reading& reading, const WholeFile& file, Map& map);

}  // namespace mapgen
