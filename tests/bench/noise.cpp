// libtcod's side of the field row: four octaves of noise, cut into five bands of bytes.
// Usage: noise SIDE COUNT. Prints maps a second.
#include <libtcod/mersenne.h>
#include <libtcod/noise.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr float scale = 128;
constexpr float octaves = 4;

// The bounds are fixed, which spares libtcod the ranking that gives each of our bands its share.
char band_of(float height) {
  return (height > -0.4F) + (height > -0.1F) + (height > 0.1F) + (height > 0.4F);
}

// A row at a time, through the library's call for many points.
void fill_bands(TCOD_Noise* noise, int side, std::vector<char>& bands) {
  std::vector<float> xs(side);
  std::vector<float> ys(side);
  std::vector<float> heights(side);
  for (int x = 0; x < side; ++x) xs[x] = x / scale;
  for (int y = 0; y < side; ++y) {
    std::ranges::fill(ys, y / scale);
    TCOD_noise_get_fbm_vectorized(noise, TCOD_NOISE_SIMPLEX, octaves, side, xs.data(), ys.data(),
                                  nullptr, nullptr, heights.data());
    std::ranges::transform(heights, bands.begin() + y * side, band_of);
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const int side = std::stoi(argv[1]);
  const int count = std::stoi(argv[2]);
  TCOD_random_t random = TCOD_random_new_from_seed(TCOD_RNG_CMWC, 1);
  std::vector<char> bands(side * side);
  const auto start = std::chrono::steady_clock::now();
  for (int map = 0; map < count; ++map) {
    TCOD_Noise* noise =
        TCOD_noise_new(2, TCOD_NOISE_DEFAULT_HURST, TCOD_NOISE_DEFAULT_LACUNARITY, random);
    fill_bands(noise, side, bands);
    TCOD_noise_delete(noise);
    if (std::ranges::find(bands, 4) == bands.end()) return 1;
  }
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  TCOD_random_delete(random);
  std::cout << count / time.count() << '\n';
}
