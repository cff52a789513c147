// A portable build for x86-64 may use neither popcount nor vectors of over 128 bits, which makes
// counting regions or drawing noise two to three times slower. These call work() through a copy
// that is compiled for such instructions, if this processor has them. Every copy is the same source
// and its arithmetic is exact, so all give the same maps.
#pragma once

#if defined(__x86_64__) && defined(__GNUC__) && !defined(MAPGEN_SOFTWARE_POPCOUNT)
#define MAPGEN_CHOOSES_INSTRUCTIONS
#endif

namespace mapgen {

// MinGW misaligns wide vectors on its stack.
#if defined(MAPGEN_CHOOSES_INSTRUCTIONS) && !defined(_WIN32)
template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(Work work) {
  return work();
}
inline bool has_avx2() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"); }
#else
template <typename Work>
auto with_avx2(Work work) {
  return work();
}
constexpr bool has_avx2() { return false; }
#endif

template <typename Work>
auto with_wide_vectors(Work work) {
  return has_avx2() ? with_avx2(work) : work();
}

#ifdef MAPGEN_CHOOSES_INSTRUCTIONS
template <typename Work>
[[gnu::target("popcnt"), gnu::flatten]] auto with_popcount(Work work) {
  return work();
}
#endif

template <typename Work>
auto with_fast_popcount(Work work) {
#ifdef MAPGEN_CHOOSES_INSTRUCTIONS
  if (!has_avx2() && __builtin_cpu_supports("popcnt")) return with_popcount(work);
#endif
  return with_wide_vectors(work);
}

}  // namespace mapgen
