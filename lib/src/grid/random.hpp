#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "grid/geometry.hpp"

// Everything here decides maps, so none of it may ever change.
namespace mapgen {

constexpr std::uint64_t fnv1a_basis = 0xcbf29ce484222325;

// 64-bit FNV-1a. Pass an earlier result as `hash` to continue it.
constexpr std::uint64_t fnv1a(std::string_view bytes, std::uint64_t hash = fnv1a_basis) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

// SplitMix64's increment and finaliser (Steele, Lea and Flood; constants by Stafford).
constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// The key of the stream that `label` names under the stream `key`.
constexpr std::uint64_t derive(std::uint64_t stream, std::uint64_t label) {
  return scramble(stream ^ ((label + 1) * 0xd1342543de82ef95));
}

// A stream of random numbers. Draw once in a statement: compilers order arguments differently.
class Random {
 public:
  constexpr explicit Random(std::uint64_t stream) : state_(stream) {}

  constexpr std::uint64_t next() { return scramble(state_ += golden_gamma); }
  constexpr void skip(std::uint64_t draws) { state_ += draws * golden_gamma; }

  // From 0 to count - 1, for a count from 1 to 2^32: the top of a 64 by 32 bit product.
  constexpr std::uint64_t below_wide(std::uint64_t count) {
    const std::uint64_t bits = next();
    return ((bits >> 32) * count + (((bits & 0xffffffff) * count) >> 32)) >> 32;
  }
  constexpr int below(int count) { return static_cast<int>(below_wide(count)); }
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  // A cell of a box whose sides are at most 2^15, from one draw.
  constexpr Point cell_in(Size size) {
    const std::uint64_t bits = next();
    return {static_cast<int>(((bits >> 32) * size.width) >> 32),
            static_cast<int>(((bits & 0xffffffff) * size.height) >> 32)};
  }
  constexpr bool percent(int chance) { return below(100) < chance; }

  template <typename Item>
  constexpr void shuffle(std::span<Item> items) {
    for (auto left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below_wide(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace mapgen
