#include "formats/read/input.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen {

Input::Input(std::istream& stream, std::string name)
    : stream_(stream), name_(std::move(name)), block_(std::size_t{1} << 16, '\0') {
  refill();
  if (ahead_.starts_with("\xff\xfe") || ahead_.starts_with("\xfe\xff")) {
    fail(1, "this is UTF-16; save it as UTF-8");
  }
  ahead_ = without_byte_order_mark(ahead_);
}

void Input::refill() {
  keep_passed();
  const std::size_t left = ahead_.size();
  if (left > 0) std::memmove(block_.data(), ahead_.data(), left);
  stream_.read(block_.data() + left, static_cast<std::streamsize>(block_.size() - left));
  if (stream_.bad()) fail(0, "cannot be read: " + std::generic_category().message(errno));
  ahead_ = std::string_view(block_).substr(0, left + stream_.gcount());
  if (keep_from_ != nullptr) keep_from_ = block_.data();
}

void Input::skip_lines(std::size_t count) {
  line_ += std::ranges::count(ahead_.substr(0, count), '\n');
  skip(count);
}

void Input::begin_keeping(std::size_t most) {
  keep_from_ = ahead_.data();
  most_kept_ = most;
}

void Input::keep_passed() {
  if (keep_from_ == nullptr) return;
  kept_.append(keep_from_, static_cast<std::size_t>(ahead_.data() - keep_from_));
  if (kept_.size() > most_kept_) stop_keeping();
}

void Input::stop_keeping() {
  keep_from_ = nullptr;
  kept_ = std::string();
}

std::string Input::end_keeping() {
  keep_passed();
  keep_from_ = nullptr;
  return std::exchange(kept_, {});
}

bool Input::read_line(Line& line, std::size_t cell_bytes) {
  const std::size_t longest = cell_bytes * limits::map_side;
  line.text.clear();
  line.number = line_;
  if (ahead().empty()) return false;
  while (!ahead().empty()) {
    const auto end = std::find_if(ahead_.begin(), ahead_.end(),
                                  [](char byte) { return byte == '\n' || byte == '\r'; });
    line.text.append(ahead_.begin(), end);
    skip(end - ahead_.begin());
    if (line.text.size() > longest) {
      fail(line_, "this line is past the limit of 32,768 cells for a side");
    }
    if (ahead_.empty()) continue;
    const bool carriage_return = ahead_.front() == '\r';
    skip(1);
    if (carriage_return && ahead().starts_with('\n')) skip(1);
    ++line_;
    break;
  }
  return true;
}

std::int64_t Input::ambiguous_gap(std::span<const std::int64_t> row_lines) const {
  const auto first_step_unlike = [&](int step) {
    return std::ranges::adjacent_find(
        row_lines, [&](std::int64_t line, std::int64_t next) { return next - line != step; });
  };
  const auto gap = first_step_unlike(1);
  if (gap == row_lines.end()) return 0;
  // The last row may lack its empty line, unless it takes that one to show a pattern.
  const bool is_pattern = row_lines.size() > 2 || line_ > row_lines.back() + 1;
  return is_pattern && first_step_unlike(2) == row_lines.end() ? 0 : *gap + 1;
}

std::string located(const std::string& name, std::int64_t line, const std::string& message) {
  return (name == "-" ? "standard input" : printable(name)) +
         (line > 0 ? ':' + std::to_string(line) : "") + ": " + message;
}

std::string Input::located(std::int64_t line, const std::string& message) const {
  return mapgen::located(name_, line, message);
}

void Input::fail(std::int64_t line, const std::string& message) const {
  throw Error(located(line, message));
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace mapgen
