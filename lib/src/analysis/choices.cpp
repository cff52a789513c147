#include "analysis/choices.hpp"

#include <array>
#include <utility>

#include "analysis/fixed_words.hpp"
#include "language/syntax/bundled.hpp"
#include "language/terms.hpp"
#include "language/vocabulary.hpp"
#include "measures/measures.hpp"

namespace mapgen::analysis {
namespace {

class BuiltInChoices {
 public:
  using Role = Choice::Role;

  void add_statements() {
    for (const VocabularyWord& word : vocabulary()) {
      if (word.role == VocabularyWord::Role::statement) add(word.text, Role::statement, word.help);
    }
  }

  void add_parts() {
    for (const BundledDefinition& bundled : bundled_definitions()) {
      if (bundled.is_part) add(bundled.name, Role::file, bundled.summary());
    }
  }

  void add_keys(const Block& block) {
    for (const KeyInfo* key : keys_of(block)) add(key->name, Role::key, key->help);
  }

  void add_values(const KeyInfo& key) {
    for (const std::string_view word : key.words) {
      add(word, Role::value, help_for_fixed_word(key.name, word));
    }
    for (const Flag flag : key.flags) {
      const FlagInfo& row = flag_table()[static_cast<int>(flag)];
      add(row.name, Role::flag, row.help);
    }
    if (key.takes == ValueKind::color) {
      for (const std::string_view name : color_names()) {
        add(name, Role::value, "the colour " + color_text(*parse_color(name)));
      }
    } else if (key.takes == ValueKind::layout) {
      for (const LayoutInfo& row : layout_table()) add(row.name, Role::layout, row.summary);
    }
  }

  void add_operands(ValueKind kind) {
    constexpr std::array<std::string_view, 4> forms = {"", "(TILE)", "(A)", "(A, B)"};
    if (kind == ValueKind::map_expression) {
      for (const MeasureInfo& row : measure_table()) {
        add(row.name, Role::measure, row.summary, forms[static_cast<int>(row.arguments)]);
      }
    } else if (kind == ValueKind::cell_expression) {
      for (const CellTermInfo& row : cell_term_table) {
        add(row.name, Role::measure, row.help, forms[static_cast<int>(row.argument)]);
      }
    }
    for (const FunctionInfo& row : function_table) {
      add(row.name, Role::measure, row.help, takes_one_operand(row.operation) ? "(a)" : "(a, b)");
    }
  }

  std::vector<Choice> choices;

 private:
  void add(std::string_view text, Role role, std::string_view help,
           std::string_view arguments = "") {
    choices.push_back({std::string(text), role, std::string(help), std::string(arguments)});
  }
};

}  // namespace

const char* role_name(Choice::Role role) {
  constexpr auto names =
      std::to_array<const char*>({"statement", "key", "flag", "value", "layout", "measure",
                                  "structure", "tile", "param", "field", "file"});
  return names[static_cast<int>(role)];
}

std::vector<Choice> built_in_choices(const Word& place) {
  BuiltInChoices list;
  if (place.role == Word::Role::statement) list.add_statements();
  if (place.role == Word::Role::file) list.add_parts();
  if (place.role == Word::Role::key) list.add_keys(place.block);
  if (place.role == Word::Role::value) list.add_values(*place.key);
  if (place.role == Word::Role::operand) list.add_operands(place.kind());
  return std::move(list.choices);
}

}  // namespace mapgen::analysis
