#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/check/checker.hpp"
#include "language/terms.hpp"

namespace mapgen {

void declare_fields(const Document& document, Checker& checker) {
  constexpr int most_fields = 64;  // each that is read takes a byte for each cell
  for (const auto& [name, node] : document.fields) {
    const std::string word = lower_case(name);
    const int term = row_named(cell_term_table, word);
    if ((term >= 0 && !is_side_term(term)) || word == "and" || word == "or" || word == "not") {
      checker.reporter.error(node->key.location,
                             in_quotes(name) + " already has a meaning in a cell expression",
                             "choose another name");
    }
    if (std::ssize(checker.plan.fields) == most_fields) {
      checker.reporter.give_up(node->key.location, "the definition is past the limit of 64 fields");
    }
    const Properties properties(*node, in_field, checker.reporter);
    const auto read = [&](std::string_view key, NumberRule rule, std::int64_t standard) {
      return properties[key] == nullptr ? Value::of(standard)
                                        : checker.values.numbers(properties[key], rule);
    };
    constexpr NumberRule share{NumberRule::Form::percent, 0, 100};
    const NumberRule scale = checker.values.is_percentage(properties["scale"])
                                 ? NumberRule{NumberRule::Form::percent, 1, 100}
                                 : NumberRule{NumberRule::Form::plain, 1, limits::map_side};
    checker.plan.fields.push_back(
        {name, read("scale", scale, 32), read("octaves", {NumberRule::Form::plain, 1, 12}, 4),
         read("island", share, 0), read("ridges", share, 0), checker.origin(node->key.location)});
  }
}

}  // namespace mapgen
