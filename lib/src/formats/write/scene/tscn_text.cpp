#include "formats/write/scene/tscn_text.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "formats/write/json_text.hpp"

namespace mapgen {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

// Godot reads all of JSON's escapes.
Output& operator<<(Output& output, TscnString string) {
  std::string text(string.text);
  for (char& byte : text) byte = byte == '\0' ? '\xff' : byte;
  return output << JsonString{text};
}

void put_halves(Output& output, Point doubled) {
  const auto put = [&](int number) {
    output << (number < 0 ? "-" : "") << std::abs(number) / 2 << (number % 2 != 0 ? ".5" : "");
  };
  put(doubled.x);
  output << ", ";
  put(doubled.y);
}

Output& operator<<(Output& output, TscnHalves vector) {
  put_halves(output << "Vector2(", vector.doubled);
  return output << ')';
}

Output& operator<<(Output& output, TscnVector2i vector) {
  return output << "Vector2i(" << vector.x << ", " << vector.y << ')';
}

std::string plain_node_name(std::string name) {
  const auto is_odd = [](char c) {
    return (c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (c < '0' || c > '9');
  };
  std::ranges::replace_if(name, is_odd, '_');
  return name;
}

void put_tscn_dictionary(Output& output, const Data& data) {
  output << '{';
  for (const auto& entry : data) {
    output << (&entry == data.data() ? "" : ", ") << TscnString{entry.first} << ": ";
    if (const auto* text = std::get_if<std::string>(&entry.second)) {
      output << TscnString{*text};
    } else {
      put_json(output, entry.second);
    }
  }
  output << '}';
}

void TscnBytes::add_byte(std::uint32_t byte) {
  bits_ = bits_ << 8 | (byte & 255);
  for (bit_count_ += 8; bit_count_ >= 6; bit_count_ -= 6) {
    output_ << base64_digits[bits_ >> (bit_count_ - 6) & 63];
  }
}

void TscnBytes::add_16_bits(int number) {
  add_byte(static_cast<std::uint32_t>(number));
  add_byte(static_cast<std::uint32_t>(number) >> 8);
}

void TscnBytes::finish() {
  if (bit_count_ > 0) {
    output_ << base64_digits[bits_ << (6 - bit_count_) & 63] << (bit_count_ == 2 ? "==" : "=");
  }
  output_ << "\")";
}

}  // namespace mapgen
