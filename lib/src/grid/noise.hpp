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
  // Where one column or row lies among a lattice's knots: the four that it feels, and how much.
  struct Taps {
    int first = 0;
    std::array<std::int16_t, 4> weights{};
  };

  void lay_taps(int length, int spacing, bool wraps, std::uint64_t stream, std::vector<Taps>& taps,
                int& period);
  void add_octave(int octave, const NoiseSettings& settings);
  void sink_edges(int island);
  void rank(std::vector<std::uint8_t>& cells);

  Size size_;
  std::vector<std::int16_t> heights_;
  std::vector<Taps> across_;
  std::vector<Taps> down_;
  std::vector<std::int16_t> knots_;
  std::array<std::vector<std::int16_t>, 4> lines_;  // the rows of knots in reach, spread across
  std::vector<int> column_rises_;
  std::vector<int> positions_;
  std::vector<std::uint8_t> bucket_ranks_;
};

}  // namespace mapgen
