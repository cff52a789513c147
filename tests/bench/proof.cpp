// Times the making of maps apart from the proof of `never_stuck`.
// Usage: proof DEFINITION UNPROVED COUNT, where UNPROVED is DEFINITION without its own use of that
// measure. Prints the seconds to make one map of UNPROVED, and to prove one of DEFINITION.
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
  if (argc != 4) return 2;
  const mapgen::Definition proved(argv[1]);
  const mapgen::Definition unproved(argv[2]);
  const int count = std::stoi(argv[3]);
  mapgen::Map map;
  double making = 0;
  double proving = 0;
  for (int seed = 1; seed <= count; ++seed) {
    if (!timed(making, [&] { return map.generate(unproved, seed); })) return 1;
  }
  for (int seed = 1; seed <= count; ++seed) {
    if (!map.generate(proved, seed)) return 1;
    if (!timed(proving, [&] { return map.measure("never_stuck") == 1; })) return 1;
  }
  std::cout << making / count << ' ' << proving / count << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
