#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/write/output.hpp"
#include "map/map.hpp"

// Values as Godot's text scenes spell them.
namespace mapgen {

// In quotes. What Godot's strings cannot hold, a NUL or bytes that are not UTF-8, becomes U+FFFD.
struct TscnString {
  std::string_view text;
};
// A Vector2, whose parts are given doubled, since the middle of a cell can lie inside a pixel.
struct TscnHalves {
  Point doubled;
};
struct TscnVector2i {
  int x = 0;
  int y = 0;
};

Output& operator<<(Output& output, TscnString string);
Output& operator<<(Output& output, TscnHalves vector);
Output& operator<<(Output& output, TscnVector2i vector);
// The two numbers of such a vector alone.
void put_halves(Output& output, Point doubled);
// Letters, digits and underscores alone, since a node's name may not hold . : @ / " or %.
std::string plain_node_name(std::string name);
void put_tscn_dictionary(Output& output, const Data& data);

// Streams a PackedByteArray, in base64.
class TscnBytes {
 public:
  explicit TscnBytes(Output& output) : output_(output << "PackedByteArray(\"") {}

  void add_byte(std::uint32_t byte);
  // Little-endian.
  void add_16_bits(int number);
  void finish();

 private:
  Output& output_;
  std::uint32_t bits_ = 0;
  int bit_count_ = 0;  // those not yet written
};

}  // namespace mapgen
