#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

#include "base/limits.hpp"
#include "formats/read/readers.hpp"

// nlohmann's parser reads one map at a time. This is what surrounds it: an iterator that feeds it
// within a size limit, a fast path for a grid's numbers, and the step from one map to the next.
namespace mapgen {

// Counts the bytes since the last string or number, as the parser holds all of those in memory.
struct JsonToken {
  std::int64_t bytes = 0;
  bool is_row = false;
};

// Feeds the parser.
struct JsonBytes {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  Input* input = nullptr;
  JsonToken* token = nullptr;

  char operator*() const { return input->ahead().front(); }
  JsonBytes& operator++() {
    // No string of ours is longer than a definition.
    if (++token->bytes > limits::definition_bytes) {
      input->fail(input->line(), token->is_row
                                     ? "this row is past the limit of 32,768 cells for a side"
                                     : "this value is past the limit of 16 MiB");
    }
    input->skip_byte();
    return *this;
  }
  // Only ever compared with the end.
  bool operator==(const JsonBytes& /*end*/) const { return input->ahead().empty(); }
};

// Takes "12, 0, 7," from a row of a grid, many times faster than the parser would, until
// take(number) gives false. The parser reads the rest, and so still finds any bad syntax.
template <typename Take>
void take_plain_numbers(Input& input, Take take) {
  constexpr std::size_t enough = 256;  // for a number and the blanks after it
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  const auto is_blank = [](char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
  };
  for (bool goes_on = true; goes_on;) {
    const std::string_view text = input.ahead(enough);
    const char* const end = text.data() + text.size();
    const char* taken = text.data();
    const char* at = taken;
    while (at < end && is_blank(*at)) ++at;
    while (goes_on && at < end && is_digit(*at)) {
      std::uint64_t value = *at++ - '0';
      while (at < end && is_digit(*at) && value > 0 && value <= UINT32_MAX) {
        value = value * 10 + (*at++ - '0');
      }
      if (at == end || *at != ',' || value > UINT32_MAX) break;
      ++at;
      while (at < end && is_blank(*at)) ++at;
      if (at == end || !is_digit(*at)) break;
      taken = at;
      goes_on = take(static_cast<std::uint32_t>(value));
    }
    input.skip_lines(taken - text.data());
    goes_on = goes_on && at == end && taken != text.data();
  }
}

// Moves to the next map's first bracket, through the brackets and commas of a list of maps. False
// at the end.
bool find_json_map(Reading& reading);

}  // namespace mapgen
