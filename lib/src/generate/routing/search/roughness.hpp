#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "grid/random.hpp"

namespace mapgen {

// What fresh ground costs a `natural` or `winding` route, from 0 to 42. It is lowest along one
// contour of some smooth noise, and contours wind as trails do. The lattice is turned, so that none
// follows a row or a column; and each cell has a little jitter of its own, so that no slope is
// even. It decides maps, so it may never change.
class Roughness {
 public:
  void start(std::uint64_t stream) {
    if (stream != stream_) patches_.fill({});
    stream_ = stream;
  }

  int at(Point cell) {
    const auto x = static_cast<unsigned>(cell.x);
    const auto y = static_cast<unsigned>(cell.y);
    const unsigned u = 3 * x + 2 * y;
    const unsigned v = (1U << 17) + 3 * y - 2 * x;
    Patch& patch = patches_[v / span % 8 * 8 + u / span % 8];
    if (patch.place != place_of(u, v)) draw(patch, u, v);
    const unsigned top = patch.corners[0] * (span - u % span) + patch.corners[1] * (u % span);
    const unsigned bottom = patch.corners[2] * (span - u % span) + patch.corners[3] * (u % span);
    const auto height =
        static_cast<int>((top * (span - v % span) + bottom * (v % span)) / (span * span));
    const auto jitter = static_cast<int>(derive(~stream_, x * 65'536 + y) >> 61);
    return std::min(std::abs(height - 128), 56) * 5 / 8 + jitter;
  }

 private:
  static constexpr unsigned span = 32;  // about 9 cells

  // One square of the lattice. A search stays long in each, so the last few are kept.
  struct Patch {
    unsigned place = 0;  // which no square has
    std::array<std::uint8_t, 4> corners{};
  };

  static unsigned place_of(unsigned u, unsigned v) { return v / span << 16 | u / span; }
  [[gnu::noinline]] void draw(Patch& patch, unsigned u, unsigned v) const {
    patch.place = place_of(u, v);
    for (unsigned corner = 0; corner < 4; ++corner) {
      const std::uint64_t index =
          (std::uint64_t{v / span + corner / 2} << 20) + u / span + corner % 2;
      patch.corners[corner] = static_cast<std::uint8_t>(derive(stream_, index) >> 56);
    }
  }

  std::uint64_t stream_ = 0;
  std::array<Patch, 64> patches_{};
};

}  // namespace mapgen
