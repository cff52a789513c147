#include "language/check/properties.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mapgen {
namespace {

std::string plain_key(const Atom& key) {
  std::string word = lower_case(key.text);
  if (word == "flag" || word == "from_flag" || word == "to_flag") word += 's';
  return word;
}

bool has_right_form(const Node& node, std::string_view key, Reporter& reporter) {
  const bool is_block = key == "relations" || key == "data" || key == "stamp" || key == "legend";
  if (node.formula != nullptr) return true;
  if (is_block && (!node.has_block || !node.items.empty())) {
    reporter.error(node.value_location(), in_quotes(key) + " takes a block",
                   "write " + std::string(key) + " { ... }");
  } else if (!is_block && node.items.empty()) {
    reporter.error(node.key.location, in_quotes(key) + " needs a value",
                   "a value starts on its key's line");
  } else if (!is_block && node.has_block && key != "layout") {
    reporter.error(node.key.location, in_quotes(key) + " takes no block");
  } else {
    return true;
  }
  return false;
}

}  // namespace

Properties::Properties(const Node& block, std::span<const std::string_view> keys,
                       Reporter& reporter,
                       const std::function<std::string(const Node& unknown)>& hint_for) {
  for (const Node& node : block.children) {
    const auto key = std::find(keys.begin(), keys.end(), plain_key(node.key));
    if (key == keys.end() || node.key.is_string()) {
      std::string hint = hint_for(node);
      if (hint.empty()) hint = suggestion(node.key.text, keys);
      reporter.error(node.key.location,
                     "unknown key " + in_quotes(reporter.text(node.key.location)),
                     hint.empty() ? "the keys here are " + list_of(keys, "and") : hint);
      continue;
    }
    if (node.is_broken || !has_right_form(node, *key, reporter)) continue;
    const Node* first = *key == "expect" || *key == "ensure" ? nullptr : (*this)[*key];
    if (first != nullptr) {
      reporter.error(node.key.location, in_quotes(*key) + " is given twice",
                     "the first is at " + reporter.where(first->key.location));
      continue;
    }
    entries_.emplace_back(*key, &node);
  }
}

const Node* Properties::operator[](std::string_view key) const {
  for (const auto& entry : entries_) {
    if (entry.first == key) return entry.second;
  }
  return nullptr;
}

std::vector<const Node*> Properties::all(std::string_view key) const {
  std::vector<const Node*> nodes;
  for (const auto& entry : entries_) {
    if (entry.first == key) nodes.push_back(entry.second);
  }
  return nodes;
}

}  // namespace mapgen
