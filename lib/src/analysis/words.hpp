#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "language/keys.hpp"
#include "language/syntax/document.hpp"
#include "layouts/layout.hpp"

// The words of a syntax tree, each with what it stands for in its place. Every service begins here.
namespace mapgen::analysis {

// Structures, params and fields each have names of their own. Nodes go by structures' names.
enum class NameKind : std::uint8_t { none, structure, param, field };

struct Name {
  NameKind kind = NameKind::none;
  std::string text;

  friend bool operator==(const Name&, const Name&) = default;
};

// A block, by the keys that may stand in it.
struct Block {
  KeyContexts contexts = 0;
  const LayoutInfo* layout = nullptr;  // in place of contexts
  const Node* owner = nullptr;
};

struct Word {
  enum class Role : std::uint8_t {
    statement,
    definition,  // the name after `param` or `field`, or of a structure
    file,
    key,
    value,
    operand,     // of an expression
    connective,  // such as `and`, `not` or `without`
  };

  Role role = Role::value;
  Location location;  // without a `$`, quotes, or the other names of a reference
  std::string text;
  // The key itself, or the one whose value this is. Null for an unknown key.
  const KeyInfo* key = nullptr;
  NameKind names = NameKind::none;
  Block block;                  // of a key
  const Node* graph = nullptr;  // the layout in which it gives a node its name, or refers to one

  Name name() const { return {names, text}; }
  ValueKind kind() const { return key != nullptr ? key->takes : ValueKind::text; }
  // Whether it is the name that an `as` gives.
  bool is_given() const { return names == NameKind::structure && kind() == ValueKind::new_name; }
};

std::vector<const KeyInfo*> keys_of(const Block& block);

// In the order of the text. `document` tells a field from a term, and finds the params.
std::vector<Word> find_words(const std::deque<SyntaxFile>& files, const Document& document,
                             const Reporter& sources);

}  // namespace mapgen::analysis
