#include "language/check/properties.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mapgen {
namespace {

bool has_right_form(const Node& node, std::string_view key, KeyForm form, Reporter& reporter) {
  if (form == KeyForm::word_pairs) form = KeyForm::value;
  const bool is_block = form != KeyForm::value && form != KeyForm::value_and_pairs;
  if (node.formula != nullptr) return true;
  if (is_block && (!node.has_block || !node.items.empty())) {
    reporter.error(node.value_location(), in_quotes(key) + " takes a block",
                   "write " + std::string(key) + " { ... }");
  } else if (!is_block && node.items.empty()) {
    reporter.error(node.key.location, in_quotes(key) + " needs a value",
                   "a value starts on its key's line");
  } else if (!is_block && node.has_block && form == KeyForm::value) {
    reporter.error(node.key.location, in_quotes(key) + " takes no block");
  } else {
    return true;
  }
  return false;
}

}  // namespace

Properties::Properties(const Node& block, KeyContexts contexts, Reporter& reporter,
                       const Hinter& hint_for) {
  read(block, keys_that_stand(contexts), contexts, reporter, hint_for);
}

Properties::Properties(const Node& block, std::span<const std::string_view> keys,
                       Reporter& reporter) {
  read(block, keys, 0, reporter, {});
}

void Properties::read(const Node& block, std::span<const std::string_view> keys,
                      KeyContexts contexts, Reporter& reporter, const Hinter& hint_for) {
  for (const Node& node : block.children) {
    const auto key = std::find(keys.begin(), keys.end(), plain_key(node.key.text));
    if (key == keys.end() || node.key.is_string()) {
      std::string hint = hint_for ? hint_for(node) : "";
      if (hint.empty()) hint = suggestion(node.key.text, keys);
      reporter.error(node.key.location,
                     "unknown key " + in_quotes(reporter.text(node.key.location)),
                     hint.empty() ? "the keys here are " + list_of(keys, "and") : hint);
      continue;
    }
    const KeyInfo* info = find_key(*key, contexts);
    const KeyForm form = info == nullptr ? KeyForm::value : info->form;
    if (node.is_broken || !has_right_form(node, *key, form, reporter)) continue;
    const Node* first = form == KeyForm::check ? nullptr : (*this)[*key];
    if (first != nullptr) {
      reporter.error(node.key.location, in_quotes(*key) + " is given twice",
                     "the first is at " + reporter.where(first->key.location));
      continue;
    }
    entries_.emplace_back(*key, &node);
  }
}

void Properties::inherit(const Properties& base) {
  auto inherited = base.entries_;
  std::erase_if(inherited, [&](const auto& entry) {
    const bool adds_up = entry.first == "relations" || entry.first == "data" ||
                         find_key(entry.first)->form == KeyForm::check;
    return !adds_up && (*this)[entry.first] != nullptr;
  });
  entries_.insert(entries_.begin(), inherited.begin(), inherited.end());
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
