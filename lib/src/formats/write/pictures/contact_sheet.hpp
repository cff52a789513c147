#pragma once

#include <cstdint>
#include <vector>

#include "formats/write/pictures/picture.hpp"

namespace mapgen {

// Several maps in one PNG, each labelled with its seed and level. One map alone is just its
// picture.
class ContactSheet {
 public:
  explicit ContactSheet(const WriteOptions& options) : options_(options), style_(options) {}

  // These throw an Error past the limits.
  static void check_fit(Size cells, std::uint64_t count, const WriteOptions& options);
  void add(const Map& map);
  // Needs a map.
  void write(Output& output) const;

 private:
  WriteOptions options_;
  PictureStyle style_;
  std::vector<Map> maps_;
  std::int64_t cells_ = 0;
  std::int64_t pixels_ = 0;
};

}  // namespace mapgen
