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
  enum class Action : std::uint8_t { takes, opens, drops, travels, flips, jumps, falls };
  static constexpr std::array<std::string_view, 7> action_names = {
      "takes", "opens", "drops", "travels", "flips", "jumps", "falls"};

  Action action = Action::takes;
  std::string tile;  // the key, lock, ledge, portal, stairs or switch; or where a flight begins
  Position at;
  std::optional<Position> to;  // where it travels or lands
  bool is_on = false;          // the switch, after the flip

  // "takes key at 3,1".
  std::string text(bool is_stack) const;
  friend bool operator==(const PlayEvent&, const PlayEvent&) = default;
};

}  // namespace mapgen
