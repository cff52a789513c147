// The tables of the language's keys and flags.
//
// A key is one row: where it may stand, the form of what follows it, a line of help, and when it
// has an effect. The parser, the checker's "unknown key" and "no effect" errors, and all word lists
// (see vocabulary.hpp) are drawn from the rows, so none of them can forget a key. What a key means
// is the business of language/check and of the generator.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mapgen {

// Where a key may stand, as bits.
enum Standing : std::uint16_t {
  in_structure = 1 << 0,
  in_root = 1 << 1,  // of all structures, only there
  beside_one_of = 1 << 2,
  in_relation = 1 << 3,
  in_quest = 1 << 4,
  in_gravity = 1 << 5,
  in_grants = 1 << 6,
  in_field = 1 << 7,
  in_rewrite = 1 << 8,
  in_step_group = 1 << 9,  // `first` or `repeat`
  in_step = 1 << 10,       // `one` or `all`
  in_rule = 1 << 11,
  in_graph = 1 << 12,
  in_link = 1 << 13,
  in_node = 1 << 14,
};
using KeyContexts = std::uint16_t;

// What follows a key.
enum class KeyForm : std::uint8_t {
  value,
  word_pairs,  // a list, as in `water bridge, chasm plank`
  expression,  // the rest of the line
  check,       // the same, and the key may repeat
  relations,   // this form and those below are blocks
  properties,  // a block of keys from this table
  pairs,       // a block of keys that the user or a layout chooses
  rows,
  settings,  // a layout's block: pairs, and the `nodes` and `link` of a graph
  stops,     // a list in which `any` takes a name after it, and perhaps a block
  value_and_pairs,
  legend,  // pairs, where `kind` takes a value of its own
  rules,   // keys, and rows of "before" -> "after"
};

// What the words of a key's value stand for, beside its fixed words. Editors go by this.
enum class ValueKind : std::uint8_t {
  plain,  // only its fixed words, or numbers if it has none
  number,
  text,
  color,
  flag,
  layout,
  structure,
  tile,
  reference,
  new_name,
  node,
  field,
  cell_expression,
  map_expression,
};

struct WrittenRelation;  // see key_conditions.hpp
enum class Flag : std::uint8_t;

struct KeyInfo {
  std::string_view name;
  KeyContexts contexts = 0;
  std::string_view help;
  KeyForm form = KeyForm::value;
  std::span<const std::string_view> words;  // the fixed words that it takes as values
  // For a key of relations. Gives "" if it has an effect; null if it always has.
  std::string_view (*why_no_effect)(const WrittenRelation& written) = nullptr;
  ValueKind takes = ValueKind::plain;
  std::span<const Flag> flags;  // those that it takes
  KeyContexts holds = 0;        // the keys of its block, or of each relation in that

  bool takes_expression() const { return form == KeyForm::expression || form == KeyForm::check; }
};

std::span<const KeyInfo> key_table();
// The first row of that name, which is in lower case. Null if there is none. Rows that share a name
// have one form, since the parser does not know where a key stands.
const KeyInfo* find_key(std::string_view name, KeyContexts contexts = 0xffff);
std::vector<std::string_view> keys_that_stand(KeyContexts contexts);

// A key as the table spells it: in lower case, and `flags` for `flag`.
std::string plain_key(std::string_view written);

// The rows of flag_table().
enum class Flag : std::uint8_t {
  create,
  find,
  relative,
  world,
  fill,
  border,
  extend,
  circle,
  replace,
  unique,
  optional,
  overlap,
  rotate,
  mirror,
  nearest,
  thing,
  toggle,  // SWITCH
  deal,
  sealed,
};

struct FlagInfo {
  std::string_view name;
  std::string_view help;
};

std::span<const FlagInfo> flag_table();

}  // namespace mapgen
