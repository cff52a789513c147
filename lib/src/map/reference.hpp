#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/indexes.hpp"

namespace mapgen {

struct Motif;

// `room:door`, `:start`, or a quoted character.
struct Reference {
  std::string text;  // as written, for messages
  bool from_root = false;
  std::vector<std::string> names;  // outermost first; empty for a quoted character
  std::string glyph;
  std::vector<TypeId> types;           // the names as structure types, where there is a definition
  std::shared_ptr<const Motif> motif;  // its stamp, for a measure that looks for that

  friend bool operator==(const Reference&, const Reference&) = default;
};

}  // namespace mapgen
