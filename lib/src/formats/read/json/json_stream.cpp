#include "formats/read/json/json_stream.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mapgen {
namespace {

// The next byte that is not white space, as a string; empty at the end.
std::string_view next_mark(Input& input) {
  while (!input.ahead().empty() &&
         std::string_view(" \t\r\n").find(input.ahead().front()) != std::string_view::npos) {
    input.skip_byte();
  }
  return input.ahead().substr(0, 1);
}

// Whether "[[" comes next.
bool begins_grid(Input& input) {
  constexpr std::size_t enough = 4096;
  if (next_mark(input) != "[") return false;
  const std::string_view text = input.ahead(enough);
  return text.substr(std::min(text.find_first_not_of(" \t\r\n", 1), text.size())).starts_with('[');
}

}  // namespace

bool find_json_map(Reading& reading) {
  Input& input = reading.input;
  const auto pass = [&](std::string_view mark) {
    const bool found = next_mark(input) == mark;
    if (found) input.skip_byte();
    return found;
  };
  const auto refuse = [&](const std::string& wanted) {
    const std::string_view rest = input.ahead();
    input.fail(input.line(), "bad JSON: expected " + wanted + ", not " +
                                 (rest.empty() ? "the end of the input"
                                               : in_quotes(rest.substr(0, rest.find('\n')))));
  };
  if (reading.in_array && pass("]")) {
    reading.in_array = false;
  } else if (reading.in_array && !pass(",")) {
    refuse("',' or ']' after a map");
  }
  while (!reading.in_array && !begins_grid(input) && pass("[")) reading.in_array = !pass("]");
  if (next_mark(input).empty() && !reading.in_array) return false;
  if (next_mark(input) != "{" && !begins_grid(input)) {
    refuse(R"(a map, such as {"rows":["#.#"]} or [[1,0,1]])");
  }
  return true;
}

}  // namespace mapgen
