// Times the making of maps apart from the proof of `never_stuck`.
// Usage: proof DEFINITION COUNT. Prints the seconds to make one map, and to prove one.
//
// The proofs are of maps that pass, since one that fails can stop early. Each starts from nothing:
// `measure` parses its expression and keeps no answer or buffer from one call to the next.
#include <chrono>
#include <iostream>
#include <mapgen/mapgen.hpp>
#include <string>

namespace {

// Adds the time of `work` to `seconds`, and gives its result.
template <typename Work>
bool timed(double& seconds, Work work) {
  const auto start = std::chrono::steady_clock::now();
  const bool result = work();
  seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const mapgen::Definition definition(argv[1]);
  const int count = std::stoi(argv[2]);
  mapgen::Map map;
  double making = 0;
  double proving = 0;
  for (int seed = 1; seed <= count; ++seed) {
    if (!timed(making, [&] { return map.generate(definition, seed); })) return 1;
  }
  for (int seed = 1; seed <= count; ++seed) {
    if (!map.generate(definition, seed)) return 1;
    if (!timed(proving, [&] { return map.measure("never_stuck") == 1; })) return 1;
  }
  std::cout << making / count << ' ' << proving / count << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
