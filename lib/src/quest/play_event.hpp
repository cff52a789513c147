#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "walk/position.hpp"

namespace mapgen {

// Something that happens to a walker, other than a plain step.
struct PlayEvent {
  enum class Action : std::uint8_t { takes, opens, drops, travels };
  static constexpr std::array<std::string_view, 4> action_names = {"takes", "opens", "drops",
                                                                   "travels"};

  Action action = Action::takes;
  std::string tile;  // the key, lock, ledge, portal or stairs
  Position at;
  std::optional<Position> to;  // where it travels

  // "takes key at 3,1".
  std::string text(bool is_stack) const;
  friend bool operator==(const PlayEvent&, const PlayEvent&) = default;
};

}  // namespace mapgen
