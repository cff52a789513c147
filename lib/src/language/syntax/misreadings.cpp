#include "language/syntax/misreadings.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/keys.hpp"

namespace mapgen {
namespace {

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  const bool is_mark =
      !text.empty() && std::string_view("{};").find(text.front()) != std::string_view::npos;
  const std::string_view word = text.substr(0, is_mark ? 1 : text.find_first_of(" \t{};"));
  text.remove_prefix(word.size());
  return word;
}

// A name and a block; or a key and one value, with nothing after it but another statement.
bool reads_as_statement(std::string_view text) {
  const std::string_view first = take_word(text);
  const std::string_view value = take_word(text);
  if (value == "{") return true;
  const std::string_view next = take_word(text);
  return find_key(lower_case(first)) != nullptr && !value.empty() &&
         (next.empty() || next == ";" || next == "}");
}

}  // namespace

void warn_of_thousands(std::span<const Item> items, Reporter& reporter) {
  for (std::size_t index = 1; index < items.size(); ++index) {
    const Item& before = items[index - 1];
    const Location left = (before.high != nullptr ? *before.high : before.atom).location;
    const Location right = items[index].atom.location;
    const Location both = left.through(right);
    const std::string_view high = reporter.text(left);
    const std::string_view low = reporter.text(right);
    // 80,120 may well be meant as a set, but 1,500 and 50,000 are not.
    if (!is_digits(high) || high.size() > 3 || !is_digits(low) || low.size() != 3 ||
        reporter.text(both) != std::string(high) + ',' + std::string(low) ||
        (low.front() != '0' && (high.size() > 1 || high == "0"))) {
      continue;
    }
    reporter.warning(both,
                     in_quotes(reporter.text(both)) + " is the set of " + std::string(high) +
                         " and " + std::to_string(items[index].atom.number),
                     "write a number without commas; in a set, put a space after each");
    return;
  }
}

void warn_of_swallowed_statement(Location last, Reporter& reporter) {
  const int end = last.offset + last.length;
  std::string_view rest = std::string_view(reporter.source(last.file).text).substr(end);
  if (!rest.starts_with(';')) return;
  rest = rest.substr(0, rest.find_first_of("\r\n"));
  const std::size_t first = rest.find_first_not_of(" \t", 1);
  if (first == std::string_view::npos || !reads_as_statement(rest.substr(first))) return;
  const std::string_view comment = rest.substr(first, rest.find_last_not_of(" \t") + 1 - first);
  reporter.warning({last.file, end + static_cast<int>(first), static_cast<int>(comment.size())},
                   in_quotes(comment) + " is a comment",
                   "';' starts a comment; set properties apart with spaces alone");
}

}  // namespace mapgen
