// What fits at a cursor is what a word there would stand for. So the text before the cursor is
// parsed with a stand-in word at its end, and the choices follow from that word's place.
#include "analysis/completion.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/cursor.hpp"
#include "analysis/fixed_words.hpp"
#include "analysis/hover.hpp"
#include "base/text.hpp"
#include "language/check/levels.hpp"
#include "language/syntax/missing_braces.hpp"
#include "language/syntax/parser.hpp"

namespace mapgen::analysis {
namespace {

// A parse of the text up to some byte, and of a stand-in after it.
class Probe {
 public:
  Probe(const Analysis& analysis, int offset, std::string_view stand_in) {
    sources_.is_draft = sources_.is_quiet = true;
    const std::string& text = analysis.source(0).text;
    try {
      const int whole = sources_.add_source({"", text});
      const int beginning = sources_.add_source({"", text.substr(0, offset).append(stand_in)});
      files_.push_back(parse_beginning(sources_, beginning, count_missing_braces(sources_, whole)));
    } catch (const GiveUp&) {
      return;
    }
    for (Word& word : find_words(files_, analysis.document, sources_)) {
      if (word.location.offset >= offset) place = std::move(word);
    }
  }

  std::optional<Word> place;  // empty if no such word can stand there

 private:
  Reporter sources_;
  std::deque<SyntaxFile> files_;
};

// Nodes of a probe and of the whole text are the same if they begin at the same byte.
bool is_same_node(const Node* probed, const Node* node) {
  return probed != nullptr && node != nullptr && node->key.location.file == 0 &&
         node->key.location.offset == probed->key.location.offset;
}

class Completer {
 public:
  using Role = Choice::Role;

  Completer(const Analysis& analysis, const Word& place, int offset)
      : analysis_(analysis),
        document_(analysis.document),
        place_(place),
        offset_(offset),
        choices_(built_in_choices(place)) {}

  std::vector<Choice> complete() {
    const ValueKind kind = place_.kind();
    if (place_.role == Word::Role::key) {
      drop_idle_keys();
    } else if (place_.role == Word::Role::operand) {
      if (kind == ValueKind::cell_expression) add_fields();
      add_params(true);
    } else if (place_.role == Word::Role::value) {
      if (kind == ValueKind::field) add_fields();
      if (kind == ValueKind::node) add_nodes();
      if (kind == ValueKind::structure || kind == ValueKind::tile || kind == ValueKind::reference)
        add_structures(kind);
      add_params(kind == ValueKind::number ||
                 (kind == ValueKind::plain && place_.key->words.empty()));
    }
    return std::move(choices_);
  }

 private:
  // Those that the block has already, and those that the checker would refuse there.
  void drop_idle_keys() {
    const Block& block = place_.block;
    std::set<std::string> given;
    for (const Word& word : analysis_.words) {
      if (word.role != Word::Role::key || word.key == nullptr || word.location.offset == offset_ ||
          !is_same_node(block.owner, word.block.owner)) {
        continue;
      }
      const KeyForm form = word.key->form;
      const bool may_repeat = form == KeyForm::check || form == KeyForm::stops ||
                              (form == KeyForm::rules && word.key->holds != in_rewrite);
      if (!may_repeat) given.emplace(word.key->name);
    }
    const bool may_be_root =
        block.owner->key.text == "map" || !document_.structures.contains("map");
    std::erase_if(choices_, [&](const Choice& key) {
      return given.contains(key.text) ||
             (given.contains("one_of") && find_key(key.text, beside_one_of) == nullptr) ||
             ((block.contexts & in_root) != 0 && !may_be_root &&
              find_key(key.text, in_root) != nullptr);
    });
  }

  // A one_of counts if it begins with one, since the checker will say if a later option is none.
  bool stands_for_tiles(const Node* structure) const {
    constexpr int deepest = 8;
    for (int depth = 0; depth < deepest; ++depth) {
      if (analysis_.tile_named(structure->key.text) != nullptr) return true;
      const auto is_list = [](const Node& entry) {
        return plain_key(entry.key.text) == "one_of" && !entry.items.empty();
      };
      const auto list = std::ranges::find_if(structure->children, is_list);
      if (list == structure->children.end()) return false;
      const auto first = document_.structures.find(list->items.front().atom.text);
      if (first == document_.structures.end()) return false;
      structure = first->second;
    }
    return false;
  }

  void add_structures(ValueKind kind) {
    // The checker knows no tiles while an include is missing.
    const bool knows_tiles = !analysis_.checked.plan->blueprints.empty();
    for (const auto& [name, node] : document_.structures) {
      const bool is_tile = stands_for_tiles(node);
      if (kind == ValueKind::tile && knows_tiles && !is_tile) continue;
      choices_.push_back({name, is_tile ? Role::tile : Role::structure,
                          summary_of(*node, NameKind::structure, analysis_)});
    }
    if (kind == ValueKind::tile || place_.key->name.empty()) {
      choices_.push_back({"void", Role::tile, std::string(help_for_fixed_word("kind", "void"))});
    }
    if (kind != ValueKind::reference) return;
    std::set<std::string> given;
    for (const Word& word : analysis_.words) {
      if (word.is_given() && !document_.structures.contains(word.text) &&
          given.insert(word.text).second) {
        choices_.push_back({word.text, Role::structure, "a name that 'as' gives"});
      }
    }
  }

  void add_nodes() {
    for (const Word& word : analysis_.words) {
      if (word.names == NameKind::structure && word.kind() != ValueKind::node &&
          is_same_node(place_.graph, word.graph)) {
        choices_.push_back({word.text, Role::structure, "a node of this graph"});
      }
    }
  }

  void add_fields() {
    for (const auto& [name, node] : document_.fields) {
      choices_.push_back({name, Role::field, summary_of(*node, NameKind::field, analysis_)});
    }
  }

  // A param fits if its own value would.
  void add_params(bool takes_numbers) {
    std::set<std::string> words;
    for (const Choice& choice : choices_) words.insert(lower_case(choice.text));
    for (const auto& [name, node] : document_.params) {
      if (node->items.empty()) continue;
      const Atom& value = node->items.front().atom;
      const bool is_text = value.is_word() || value.is_string();
      const bool takes_text = place_.kind() == ValueKind::text ||
                              (place_.kind() == ValueKind::color && value.is_string());
      if (value.kind == Token::Kind::param || takes_text ||
          (is_text ? words.contains(lower_case(value.text)) : takes_numbers)) {
        choices_.push_back(
            {'$' + name, Role::param, summary_of(*node, NameKind::param, analysis_)});
      }
    }
    if (takes_numbers && mentions_levels(document_)) {
      choices_.push_back({"$level", Role::param, "the number of the level, from 1"});
    }
  }

  const Analysis& analysis_;
  const Document& document_;
  const Word& place_;
  int offset_;
  std::vector<Choice> choices_;
};

std::vector<Choice> choices_at(const Analysis& analysis, const Cursor& cursor,
                               std::string_view typed) {
  if (!cursor.is_in_string) {
    // A `$` after a name begins its weight, where a word would begin the next key.
    if (typed.starts_with('$')) {
      const Probe param(analysis, cursor.from, "$x");
      if (!param.place) return {};
      std::vector<Choice> choices = Completer(analysis, *param.place, cursor.from).complete();
      std::erase_if(choices,
                    [](const Choice& choice) { return choice.role != Choice::Role::param; });
      return choices;
    }
    const Probe word(analysis, cursor.from, "x");
    // What a param's value stands for follows from its uses, which may come later.
    const Word* const written = analysis.word_at(cursor.from);
    if (word.place && word.place->kind() == ValueKind::text && written != nullptr &&
        written->role == Word::Role::value && word.place->role == Word::Role::value) {
      return Completer(analysis, *written, cursor.from).complete();
    }
    if (word.place) return Completer(analysis, *word.place, cursor.from).complete();
  }
  const Probe string(analysis, cursor.from - (cursor.is_in_string ? 1 : 0), "\"x\"");
  if (!string.place || string.place->role != Word::Role::file) return {};
  std::vector<Choice> files = built_in_choices(*string.place);
  for (Choice& file : files) file.text = cursor.is_in_string ? file.text : '"' + file.text + '"';
  return files;
}

}  // namespace

Completions complete(const Analysis& analysis, int offset) {
  const Cursor cursor(analysis.source(0).text, offset);
  Completions result{{0, cursor.from, cursor.to - cursor.from}};
  const std::string_view typed = analysis.sources.text(result.location);
  const bool is_number = !typed.empty() && typed.front() >= '0' && typed.front() <= '9';
  const std::string_view before = analysis.sources.text({0, 0, cursor.from});
  const bool touches_value =
      !cursor.is_in_string && (before.ends_with('"') || before.ends_with('%'));
  if (cursor.comment >= 0 || is_number || touches_value) return result;
  result.choices = choices_at(analysis, cursor, typed);
  std::vector<Choice>& choices = result.choices;
  auto whole = std::ranges::find(choices, typed, &Choice::text);
  if (whole == choices.end()) {
    whole = std::ranges::find(choices, lower_case(typed),
                              [](const Choice& choice) { return lower_case(choice.text); });
  }
  if (whole != choices.end()) std::rotate(choices.begin(), whole, whole + 1);
  return result;
}

}  // namespace mapgen::analysis
