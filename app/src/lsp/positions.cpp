#include "lsp/positions.hpp"

#include <algorithm>
#include <cstdint>

#include "base/text.hpp"

namespace mapgen::lsp {
namespace {

// An editor shows an invalid byte as one replacement character.
int take_units(std::string_view& text) {
  const char32_t character = take_character(text);
  return character > 0xffff && character != invalid_character ? 2 : 1;
}

}  // namespace

Positions::Positions(std::string_view text) : text_(text) {
  for (int index = 0; index < std::ssize(text); ++index) {
    if (text[index] == '\n' || (text[index] == '\r' && !text.substr(index).starts_with("\r\n"))) {
      line_starts_.push_back(index + 1);
    }
  }
}

int Positions::offset_of(const Json& position) const {
  const Json& line = member(position, "/line");
  const Json& character = member(position, "/character");
  if (!line.is_number_unsigned() || !character.is_number_unsigned()) {
    throw ProtocolError(ErrorCode::invalid_params,
                        "a position is a line and a character, each a whole number from 0");
  }
  if (line.get<std::uint64_t>() >= line_starts_.size()) return static_cast<int>(text_.size());
  std::string_view rest = text_.substr(line_starts_[line.get<std::size_t>()]);
  rest = rest.substr(0, rest.find_first_of("\r\n"));
  for (std::uint64_t units = 0; units < character.get<std::uint64_t>() && !rest.empty();)
    units += take_units(rest);
  return static_cast<int>(rest.data() - text_.data());
}

Json Positions::position_of(int offset) {
  const auto line = std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin() - 1;
  if (counted_offset_ < line_starts_[line] || counted_offset_ > offset) {
    counted_offset_ = line_starts_[line];
    counted_units_ = 0;
  }
  for (auto rest = text_.substr(counted_offset_, offset - counted_offset_); !rest.empty();)
    counted_units_ += take_units(rest);
  counted_offset_ = offset;
  return {{"line", line}, {"character", counted_units_}};
}

Json Positions::range_of(Location location) {
  const auto size = static_cast<int>(text_.size());
  return {{"start", position_of(std::min(location.offset, size))},
          {"end", position_of(std::min(location.offset + location.length, size))}};
}

}  // namespace mapgen::lsp
