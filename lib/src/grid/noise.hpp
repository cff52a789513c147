// Smooth noise over a whole map, in integers, so that it is the same on every platform.
//
// Each octave is a lattice of random heights under a cubic B-spline. That curve is so close to a
// bell that its product in x and y is round, which hides the lattice's rows and diagonals; and it
// can be applied along the lattice's rows first, which leaves four multiplications for each cell.
// The sum is then replaced by its rank, so that a threshold gives the same share on every seed.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/geometry.hpp"

namespace mapgen {

struct NoiseSettings {
  int scale = 32;
  int octaves = 4;
  int island = 0;  // percentages
  int ridges = 0;
  Topology topology;
  std::uint64_t stream = 0;
};

// Reuse one, and it allocates nothing.
class Noise {
 public:
  static constexpr int ranks = 100;

  // Makes `cells`, row by row, each cell's rank: each of 0 to 99 goes to a hundredth of them.
  void draw(Size size, const NoiseSettings& settings, std::vector<std::uint8_t>& cells);

 private:
  using Four = std::array<std::int16_t, 4>;
  // Where each column or row lies among a lattice's knots: the first of the four that it feels, and
  // how much it feels each. All have their weights of the first, then of the second, and so on.
  struct Taps {
    std::vector<int> firsts;
    std::vector<std::int16_t> weights;
  };

  void lay_taps(int length, int spacing, bool wraps, std::uint64_t stream, Taps& taps, int& period);
  void spread_row(std::uint64_t stream, int period, int reach, std::int16_t* line);
  void add_octave(int octave, const NoiseSettings& settings);
  void sink_edges(int island);
  void rank(std::vector<std::uint8_t>& cells);

  Size size_;
  std::vector<std::int16_t> heights_;
  Taps across_;
  Taps down_;
  std::vector<std::int16_t> knots_;
  std::vector<Four> felt_;           // of those, by each column
  std::vector<std::int16_t> lines_;  // the four rows of knots in reach, spread across
  std::vector<int> column_rises_;
  std::vector<std::uint16_t> buckets_;
  std::vector<std::uint64_t> positions_;
};

}  // namespace mapgen
