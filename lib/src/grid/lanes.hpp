// Lanes are a 16-bit number for each of the 64 cells of a BitGrid's word. Loops over them are
// written so that compilers turn them into vector instructions, on any processor that has some.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "grid/bit_grid.hpp"

namespace mapgen {

using Lane = std::int16_t;
constexpr int lane_count = 64;
using Lanes = std::array<Lane, lane_count>;

// A vector cannot shift each lane by another amount, but it can test each against another mask.
inline constexpr auto lane_bits = [] {
  std::array<std::uint16_t, lane_count> bits{};
  for (int lane = 0; lane < lane_count; ++lane) bits[lane] = 1U << (lane % 16);
  return bits;
}();

// -1 for each set bit, and 0 for the rest.
inline Lanes lanes_of(Word bits) {
  Lanes lanes;
  for (int first = 0; first < lane_count; first += 16) {
    const auto part = static_cast<std::uint16_t>(bits >> first);
#pragma GCC unroll 1
    for (int lane = 0; lane < 16; ++lane)
      lanes[first + lane] = (part & lane_bits[lane]) != 0 ? -1 : 0;
  }
  return lanes;
}

// A bit for each of 64 bytes that are 0 or 1. A product brings eight of them together.
[[gnu::always_inline]] inline Word bits_of_bytes(const std::array<std::uint8_t, 64>& bytes) {
  constexpr Word gatherer =
      std::endian::native == std::endian::little ? 0x0102'0408'1020'4080 : 0x8040'2010'0804'0201;
  const auto eights = std::bit_cast<std::array<Word, 8>>(bytes);
  Word bits = 0;
  for (int part = 0; part < 8; ++part) bits |= (eights[part] * gatherer) >> 56 << 8 * part;
  return bits;
}

// A bit for each lane that is not 0.
[[gnu::always_inline]] inline Word bits_of(const Lanes& lanes) {
  std::array<std::uint8_t, lane_count> bytes;
  for (int lane = 0; lane < lane_count; ++lane) bytes[lane] = lanes[lane] != 0 ? 1 : 0;
  return bits_of_bytes(bytes);
}

}  // namespace mapgen
