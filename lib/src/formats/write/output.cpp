#include "formats/write/output.hpp"

#include <algorithm>
#include <charconv>

namespace mapgen {

Output& Output::operator<<(std::int64_t number) {
  constexpr std::size_t longest = 20;
  char* start = room(longest);
  commit(std::to_chars(start, start + longest, number).ptr);
  return *this;
}

void Output::flush() {
  const std::string_view bytes = held();
  size_ = 0;
  if (drain_ && !bytes.empty()) drain_(bytes);
}

void Output::make_room(std::size_t count) {
  constexpr std::size_t block = std::size_t{1} << 16;
  if (drain_ && buffer_.size() >= block) flush();
  if (size_ + count > buffer_.size()) buffer_.resize(std::max(size_ + count, 2 * buffer_.size()));
}

}  // namespace mapgen
