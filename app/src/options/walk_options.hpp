#pragma once

#include <functional>
#include <string>

#include "audit/explain/quest_blame.hpp"
#include "options/definition_options.hpp"
#include "options/map_options.hpp"
#include "options/seed_option.hpp"
#include "quest/game.hpp"
#include "walk/walk_ends.hpp"

namespace mapgen {

// A map or a stack, and the walk that is asked for on it.
struct Playable {
  std::span<const Map> levels;
  Stack views;
  Quest quest;
  PlayOptions ends;      // in place of the quest's
  bool is_maze = false;  // it has no quest and no rule of play, so both `ends` are set
  std::string where;     // the words that name the map in a message, if any are needed
  OriginAt origin_at;

  bool is_stack() const { return levels.size() > 1; }
  void set_up(Proof& proof) const { proof.reset(views, quest, ends); }
  std::string why_no_win(Proof& proof) const;
};

// What `solve` and `play` share: a DEF and its seed or --maps, and --from and --to.
class WalkCommandOptions {
 public:
  // False ends the reading.
  using Visit = std::function<bool(const Playable& playable)>;

  void declare(Options& options);

  // For a command that gives no verdict, and so may guess an end or read a doubtful map.
  void give_no_verdict() { map_options_.give_no_verdict(); }

  // False, after saying why, if a seed gave no map or a map has nowhere to walk.
  bool for_each(Console& console, const Visit& visit) const;

 private:
  std::string definition_;
  std::string maps_;
  DefinitionOptions definition_options_;
  SeedOption seed_;
  MapOptions map_options_;
  GivenEnd from_;
  GivenEnd to_;
};

}  // namespace mapgen
