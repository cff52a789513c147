#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "language/keys.hpp"
#include "language/syntax/syntax.hpp"

namespace mapgen {

// The entries of one block, by key. Unknown, repeated and misshapen ones are reported and left out.
class Properties {
 public:
  Properties() = default;
  // May give a better hint for an unknown key than the nearest spelling.
  using Hinter = std::function<std::string(const Node& unknown)>;
  // For the keys of the table that may stand there.
  Properties(const Node& block, KeyContexts contexts, Reporter& reporter,
             const Hinter& hint_for = {});
  // For a block whose keys are not in the table. Each takes a plain value.
  Properties(const Node& block, std::span<const std::string_view> keys, Reporter& reporter);

  // For `like`: takes what the base has and this lacks. Checks, relations and data add up, the
  // base's first.
  void inherit(const Properties& base);

  // Null if it is not there.
  const Node* operator[](std::string_view key) const;
  std::vector<const Node*> all(std::string_view key) const;
  const std::vector<std::pair<std::string_view, const Node*>>& entries() const { return entries_; }

 private:
  void read(const Node& block, std::span<const std::string_view> keys, KeyContexts contexts,
            Reporter& reporter, const Hinter& hint_for);

  std::vector<std::pair<std::string_view, const Node*>> entries_;
};

}  // namespace mapgen
