#pragma once

#include <map>
#include <optional>
#include <string>

#include "analysis/analysis.hpp"

namespace mapgen::analysis {

using Texts = std::map<std::string, std::string>;

inline IncludeReader reader_of(const Texts& files) {
  return [files](const std::string& name, const Source&) {
    return files.contains(name) ? std::optional(Source{name, files.at(name)}) : std::nullopt;
  };
}

// A text in which `^` marks the cursor.
struct Draft {
  explicit Draft(std::string text, const Texts& files = {})
      : cursor(static_cast<int>(text.find('^'))),
        analysis({"main", cursor < 0 ? text : text.erase(cursor, 1)},
                 {.read_include = reader_of(files)}) {}

  int cursor;
  Analysis analysis;
};

inline std::string in_relation_block(const std::string& keys) {
  return "include \"tiles\"\nroom { size_x 3  relations { floor { as rug } } }\nfield hills { }\n"
         "map {\n  relations {\n    room { " +
         keys + "\n";
}

}  // namespace mapgen::analysis
