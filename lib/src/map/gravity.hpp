#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mapgen {

// What a walkable tile is in a side view. With `none` it is air.
enum class Physics : std::uint8_t { none, ladder, platform, soft_platform, water, deadly };
constexpr std::array<std::string_view, 6> physics_names = {
    "", "ladder", "platform", "soft_platform", "water", "deadly"};

// How high and how far a walker jumps, in cells.
struct JumpPower {
  static constexpr int most = 64;

  int jump = 0;  // the highest wall that it climbs
  int leap = 0;  // the widest gap that it surely clears on the level

  friend bool operator==(JumpPower, JumpPower) = default;
};

// The walker of a map that is seen from the side.
struct Gravity {
  static constexpr int tallest_body = 8;
  static constexpr int most_spare = 16;

  JumpPower power;
  int body = 1;             // its height
  std::optional<int> fall;  // the deepest safe landing, from the top of the flight
  int spare = 2;            // how much further than `leap` a real player might get

  friend bool operator==(const Gravity&, const Gravity&) = default;
};

}  // namespace mapgen
