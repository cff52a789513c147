#include "options/options.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen {

void Options::choice(const Option& option, std::vector<std::string_view> choices,
                     std::string& target) {
  const Option described{option.names, option.value, option.help + ": " + list_of(choices),
                         choices};
  value(described, [choices = std::move(choices), &target](const std::string& word) {
    target = lower_case(word);
    if (std::find(choices.begin(), choices.end(), target) != choices.end()) return;
    const std::string hint = suggestion(word, choices);
    throw Error(in_quotes(word) + " is not " + list_of(choices) + (hint.empty() ? "" : "; ") +
                hint);
  });
}

int Options::number_in(const std::string& word, int least, int most) {
  const auto number = parse_integer(word);
  if (!number || *number < least || *number > most) {
    throw Error(in_quotes(word) + " is not a whole number from " + std::to_string(least) + " to " +
                std::to_string(most));
  }
  return static_cast<int>(*number);
}

Point Options::point_in(const std::string& word) {
  const std::size_t comma = word.find(',');
  if (comma == std::string::npos) throw Error(in_quotes(word) + " is not X,Y, such as 3,1");
  const std::size_t second = std::min(word.size(), word.find_first_not_of(' ', comma + 1));
  const int x = number_in(word.substr(0, comma), 0, limits::map_side - 1);
  return {x, number_in(word.substr(second), 0, limits::map_side - 1)};
}

}  // namespace mapgen
