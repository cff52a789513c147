#include "map/map.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"

namespace mapgen {

void check_map_size(std::int64_t width, std::int64_t height) {
  const auto refuse = [&](const std::string& limit) {
    throw Error("a map of " + std::to_string(width) + "x" + std::to_string(height) +
                " is past the limit of " + limit);
  };
  if (width > limits::map_side || height > limits::map_side) refuse("32,768 cells for a side");
  if (width * height > limits::map_cells) refuse("2^28 cells");
}

}  // namespace mapgen
