#include "analysis/words.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "analysis/layout_keys.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/terms.hpp"
#include "measures/measures.hpp"

namespace mapgen::analysis {
namespace {

// Places that take a value but follow no key have rows too, so that all values are read alike.
constexpr auto legend_words = std::to_array<std::string_view>({"kind"});
constexpr KeyInfo any_number;
constexpr KeyInfo any_text{.takes = ValueKind::text};
constexpr KeyInfo any_structure{.takes = ValueKind::structure};
constexpr KeyInfo any_tile{.takes = ValueKind::tile};
constexpr KeyInfo any_reference{.takes = ValueKind::reference};
constexpr KeyInfo data_formula{.takes = ValueKind::cell_expression};
constexpr KeyInfo legend_entry{
    .name = "legend", .words = legend_words, .takes = ValueKind::structure};
constexpr KeyInfo legend_kinds{.name = "kind", .words = kind_names};

bool takes_structures(const KeyInfo& key) {
  return key.takes >= ValueKind::structure && key.takes <= ValueKind::node;
}

bool takes_tile(const std::string& called, const KeyInfo& key) {
  if (key.takes == ValueKind::cell_expression) {
    const int term = row_named(cell_term_table, called);
    return term >= 0 && cell_term_table[term].argument == CellTermInfo::Argument::tile;
  }
  const int measure = measure_row(called);
  return measure >= 0 && measure_table()[measure].arguments == MeasureArguments::tile;
}

class WordFinder {
 public:
  using Role = Word::Role;

  WordFinder(const Document& document, const Reporter& sources)
      : document_(document), sources_(sources) {}

  std::vector<Word> find(const std::deque<SyntaxFile>& files) {
    for (const SyntaxFile& file : files) {
      for (const Atom& keyword : file.keywords) add(Role::statement, keyword);
      for (const Atom& name : file.includes) add(Role::file, name);
      for (const Node& param : file.params) {
        add(Role::definition, param.key).names = NameKind::param;
        unread_params_.emplace(param.key.text, &param);
      }
      for (const Node& field : file.fields) {
        add(Role::definition, field.key).names = NameKind::field;
        add_entries({in_field, nullptr, &field});
      }
      for (const Node& structure : file.structures) {
        add(Role::definition, structure.key).names = NameKind::structure;
        add_entries({in_structure | in_root, nullptr, &structure});
      }
    }
    add_values_of_params();
    std::ranges::sort(words_, {}, [](const Word& word) {
      return std::pair(word.location.file, word.location.offset);
    });
    return std::move(words_);
  }

 private:
  Word& add(Role role, const Atom& atom, const KeyInfo* key = nullptr) {
    Location location = atom.location;
    const auto size = static_cast<int>(atom.text.size());
    if (atom.is_string()) {
      location = {location.file, location.offset + 1, location.length - 2};
    } else if (atom.kind == Token::Kind::param) {
      const auto sigil = static_cast<int>(sources_.text(location).find('$'));
      location = {location.file, location.offset + sigil + 1, size};
    }
    const NameKind names = atom.kind == Token::Kind::param ? NameKind::param : NameKind::none;
    const bool is_node = key != nullptr && key->takes == ValueKind::node;
    return words_.emplace_back(
        Word{role, location, atom.text, key, names, {}, is_node ? graph_ : nullptr});
  }

  // The words of `param ground floor` mean whatever they would mean where $ground is used. Uses as
  // a name go first, since a rename must not miss those.
  void add_values_of_params() {
    for (const bool wants_names : {true, false}) {
      // NOLINTNEXTLINE(modernize-loop-convert): the list grows, as params use other params.
      for (std::size_t index = 0; index < words_.size(); ++index) {
        const Word use = words_[index];
        if (use.names != NameKind::param || use.role != Role::value) continue;
        if (wants_names && !takes_structures(*use.key) && use.kind() != ValueKind::field) continue;
        graph_ = use.graph;
        while (const auto param = unread_params_.extract(use.text))
          add_value(*param.mapped(), *use.key);
      }
    }
    for (const auto& [name, param] : unread_params_) add_value(*param, any_text);
  }

  void add_entries(const Block& block) {
    const std::vector<const KeyInfo*> keys = keys_of(block);
    for (const Node& entry : block.owner->children) {
      if (entry.key.is_string()) continue;
      const auto found = std::ranges::find(keys, plain_key(entry.key.text), &KeyInfo::name);
      const KeyInfo* key = found != keys.end() ? *found : nullptr;
      add(Role::key, entry.key, key).block = block;
      // A key in the wrong block is an error, but its names are still names.
      if (key == nullptr) key = find_key(plain_key(entry.key.text));
      add_value(entry, key != nullptr ? *key : any_text);
      add_block(entry, key != nullptr ? *key : any_text);
    }
  }

  void add_block(const Node& node, const KeyInfo& key) {
    if (!node.has_block) return;
    if (key.form == KeyForm::relations) {
      for (const Node& relation : node.children) add_relation(relation, key.holds);
    } else if (key.form == KeyForm::legend) {
      for (const Node& entry : node.children) add_legend_entry(entry);
    } else if (key.takes == ValueKind::layout) {
      add_layout(node);
    } else if (key.form == KeyForm::pairs && key.holds == 0) {
      for (const Node& datum : node.children) add_value(datum, any_text, data_formula);
    } else {
      add_entries({key.holds, nullptr, &node});
    }
  }

  void add_layout(const Node& node) {
    const int row = row_named(layout_table(), lower_case(first_word(node)));
    const LayoutInfo* layout = row >= 0 ? &layout_table()[row] : nullptr;
    if (layout == nullptr || !layout->is_graph) return add_entries({0, layout, &node});
    const Node* const outer = std::exchange(graph_, &node);
    add_entries({in_graph, nullptr, &node});
    graph_ = outer;
  }

  // Also where a param gives it.
  std::string first_word(const Node& node) const {
    const Node* holder = &node;
    for (int depth = 0; depth <= limits::nesting && !holder->items.empty(); ++depth) {
      const Atom& atom = holder->items.front().atom;
      const auto param = document_.params.find(atom.text);
      if (atom.kind != Token::Kind::param || param == document_.params.end()) return atom.text;
      holder = param->second;
    }
    return "";
  }

  void add_relation(const Node& relation, KeyContexts contexts) {
    std::size_t named = words_.size();
    add_atom(relation.key, any_structure);
    // A relation may name its structure in the plural.
    Word& head = words_.back();
    if (head.names == NameKind::structure && head.text.ends_with('s') &&
        !document_.structures.contains(head.text) &&
        document_.structures.contains(head.text.substr(0, head.text.size() - 1))) {
      head.text.pop_back();
      --head.location.length;
    }
    add_entries({contexts, nullptr, &relation});
    if (contexts != in_node) return;
    const KeyInfo* const as = find_key("as", in_node);
    for (std::size_t index = named; index < words_.size(); ++index) {
      if (words_[index].role == Role::value && words_[index].key == as) named = index;
    }
    words_[named].graph = graph_;
  }

  void add_legend_entry(const Node& entry) {
    const bool has_kinds = entry.items.size() > 1 && lower_case(entry.items[0].atom.text) == "kind";
    if (!has_kinds) return add_value(entry, legend_entry);
    add(Role::value, entry.items[0].atom, &legend_entry);
    for (const Item& item : std::span(entry.items).subspan(1)) {
      if (item.is_negated && item.atom.is_word()) {
        add(Role::connective, item.atom);
      } else {
        add_atom(item.atom, legend_kinds);
      }
    }
  }

  void add_value(const Node& node, const KeyInfo& key, const KeyInfo& in_brackets = any_number) {
    if (node.formula != nullptr) add_formula(*node.formula, key);
    for (const Item& item : node.items) {
      if (item.is_negated) {
        add(Role::connective,
            {.location = {item.location.file, item.location.offset, 3}, .text = "not"});
      }
      const bool is_any = key.form == KeyForm::stops && item.weight != nullptr &&
                          lower_case(item.atom.text) == "any";
      if (is_any) {
        add(Role::value, item.atom, &key);
      } else {
        add_atom(item.atom, key, in_brackets);
      }
      if (item.high != nullptr) add_atom(*item.high, any_number);
      if (item.step != nullptr) add_atom(*item.step, any_number);
      if (item.weight != nullptr) {
        add_atom(*item.weight, is_any || key.form == KeyForm::word_pairs ? key : any_number);
      }
    }
  }

  // Whether it is one of the key's own words. Of those, only `regions` and `none` win over a
  // structure of that name.
  bool is_fixed_word(const Atom& atom, const KeyInfo& key) const {
    const std::string word = lower_case(atom.text);
    if (std::ranges::count(key.words, word) == 0 || key.takes == ValueKind::node) return false;
    return word == "regions" || word == "none" || !document_.structures.contains(atom.text);
  }

  void add_atom(const Atom& atom, const KeyInfo& key, const KeyInfo& in_brackets = any_number) {
    if (atom.formula != nullptr) return add_formula(*atom.formula, in_brackets);
    if (!atom.is_word() && !atom.is_string() && atom.kind != Token::Kind::param) return;
    Word& word = add(Role::value, atom, &key);
    if (word.names == NameKind::param || sources_.text(word.location) != word.text) return;
    if (key.takes == ValueKind::field) word.names = NameKind::field;
    if (!takes_structures(key) || is_fixed_word(atom, key)) return;

    // Each name of a reference is a word of its own.
    Word part = std::move(word);
    words_.pop_back();
    part.names = NameKind::structure;
    for (std::size_t first = 0; first <= atom.text.size(); first += part.text.size() + 1) {
      part.text = atom.text.substr(first, atom.text.find(':', first) - first);
      part.location.length = static_cast<int>(part.text.size());
      if (!part.text.empty()) words_.push_back(part);
      part.location.offset += part.location.length + 1;
    }
  }

  void add_formula(const Formula& formula, const KeyInfo& key) {
    for (const FormulaStep& step : formula.steps) {
      const Operation operation = step.operation;
      if (operation == Operation::param) add_atom(step.atom, any_number);
      if (!step.atom.is_word()) continue;
      const bool is_connective = operation == Operation::logical_and ||
                                 operation == Operation::logical_or ||
                                 operation == Operation::logical_not;
      Word& word = add(is_connective ? Role::connective : Role::operand, step.atom, &key);
      if (operation == Operation::measure && key.takes == ValueKind::cell_expression &&
          document_.fields.contains(word.text)) {
        word.names = NameKind::field;
      }
      const bool is_tile = takes_tile(lower_case(step.atom.text), key);
      for (const Atom& argument : step.arguments)
        add_atom(argument, is_tile ? any_tile : any_reference);
      for (const auto& [option, value] : step.options) {
        add(Role::connective, option);
        add_atom(value, lower_case(option.text) == "width" ? any_number : any_reference);
      }
    }
  }

  const Document& document_;
  const Reporter& sources_;
  std::vector<Word> words_;
  std::multimap<std::string, const Node*> unread_params_;
  const Node* graph_ = nullptr;
};

}  // namespace

std::vector<const KeyInfo*> keys_of(const Block& block) {
  std::vector<const KeyInfo*> keys;
  for (const KeyInfo& key : block.layout != nullptr ? layout_keys(*block.layout) : key_table()) {
    if (block.layout != nullptr || (key.contexts & block.contexts) != 0) keys.push_back(&key);
  }
  return keys;
}

std::vector<Word> find_words(const std::deque<SyntaxFile>& files, const Document& document,
                             const Reporter& sources) {
  return WordFinder(document, sources).find(files);
}

}  // namespace mapgen::analysis
