#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "language/syntax/syntax.hpp"

namespace mapgen {

// The entries of one block, by key. Unknown, repeated and misshapen ones are reported and left out.
class Properties {
 public:
  Properties() = default;
  // `hint_for` may give a better hint for an unknown key than the nearest spelling.
  Properties(const Node& block, std::span<const std::string_view> keys, Reporter& reporter,
             const std::function<std::string(const Node& unknown)>& hint_for);

  // Null if it is not there.
  const Node* operator[](std::string_view key) const;
  std::vector<const Node*> all(std::string_view key) const;
  const std::vector<std::pair<std::string_view, const Node*>>& entries() const { return entries_; }

 private:
  std::vector<std::pair<std::string_view, const Node*>> entries_;
};

}  // namespace mapgen
