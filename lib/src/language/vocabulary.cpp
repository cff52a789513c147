#include "language/vocabulary.hpp"

#include <algorithm>
#include <span>

#include "language/keys.hpp"
#include "language/terms.hpp"
#include "layouts/layout.hpp"
#include "measures/measures.hpp"

namespace mapgen {

std::vector<VocabularyWord> vocabulary() {
  using Role = VocabularyWord::Role;
  std::vector<VocabularyWord> words;
  const auto add = [&](std::string_view text, Role role, std::string_view help) {
    const auto is_same = [&](const VocabularyWord& word) {
      return word.text == text && word.role == role;
    };
    if (std::none_of(words.begin(), words.end(), is_same)) words.push_back({text, role, help});
  };
  const auto add_fixed = [&](std::span<const std::string_view> fixed) {
    for (const std::string_view word : fixed) add(word, Role::fixed_word, "");
  };

  add("include", Role::statement, "reads a file beside this one, or a bundled definition");
  add("param", Role::statement, "declares a value that --set can change");
  add("field", Role::statement, "smooth noise over the map, from 0 to 99");
  add("edition", Role::statement, "the rules that turn a seed into a map");
  add("void", Role::fixed_word, "");
  for (const KeyInfo& key : key_table()) {
    add(key.name, key.takes_expression() ? Role::expression_key : Role::key, key.help);
    add_fixed(key.words);
  }
  for (const FlagInfo& flag : flag_table()) add(flag.name, Role::flag, flag.help);
  for (const LayoutInfo& layout : layout_table()) {
    add(layout.name, Role::layout, layout.summary);
    for (const SettingInfo& setting : layout.settings) {
      add(setting.name, Role::key, setting.summary);
      add_fixed(setting.words);
    }
  }
  for (const MeasureInfo& measure : measure_table())
    add(measure.name, Role::measure, measure.summary);
  for (const FunctionInfo& function : function_table)
    add(function.name, Role::measure, function.help);
  for (const CellTermInfo& term : cell_term_table) add(term.name, Role::measure, term.help);
  return words;
}

}  // namespace mapgen
