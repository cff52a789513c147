#include "analysis/navigation.hpp"

#include <algorithm>

namespace mapgen::analysis {

const Node* definition_named(const Document& document, const Name& name) {
  const Document::Definitions& all = name.kind == NameKind::param   ? document.params
                                     : name.kind == NameKind::field ? document.fields
                                                                    : document.structures;
  const auto found = all.find(name.text);
  return found != all.end() && name.kind != NameKind::none ? found->second : nullptr;
}

std::optional<Location> find_definition(const Outline& outline, const Word& word) {
  if (word.role == Word::Role::file) {
    for (const auto& [name, file] : outline.document.includes) {
      if (name.file == word.location.file && name.offset + 1 == word.location.offset)
        return Location{file};
    }
  }
  if (word.names == NameKind::none) return std::nullopt;
  if (word.is_given() && definition_named(outline.document, word.name()) == nullptr)
    return word.location;
  const std::vector<const Word*> others = find_references(outline, word.name());
  // Several graphs may each have a node of this name.
  for (const Word* other : others) {
    if (word.kind() == ValueKind::node && other->is_given() && other->graph == word.graph)
      return other->location;
  }
  if (const Node* node = definition_named(outline.document, word.name())) return node->key.location;
  const auto given = std::ranges::find_if(others, &Word::is_given);
  return given != others.end() ? std::optional((*given)->location) : std::nullopt;
}

std::vector<const Word*> find_references(const Outline& outline, const Name& name) {
  std::vector<const Word*> found;
  for (const Word& word : outline.words) {
    if (word.names == name.kind && word.text == name.text) found.push_back(&word);
  }
  return found;
}

std::vector<Symbol> find_symbols(const Outline& outline, int file) {
  if (file >= std::ssize(outline.document.files)) return {};
  std::vector<Symbol> symbols;
  const auto add = [&](const std::vector<Node>& nodes, NameKind kind) {
    for (const Node& node : nodes) {
      const Location name = node.key.location;
      symbols.push_back({{kind, node.key.text},
                         name,
                         name.through(node.has_block ? node.last : node.value_location()),
                         &node});
    }
  };
  const SyntaxFile& syntax = outline.document.files[file];
  add(syntax.structures, NameKind::structure);
  add(syntax.params, NameKind::param);
  add(syntax.fields, NameKind::field);
  std::ranges::sort(symbols, {}, [](const Symbol& symbol) { return symbol.location.offset; });
  return symbols;
}

}  // namespace mapgen::analysis
