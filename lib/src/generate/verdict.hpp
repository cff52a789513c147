// Whether a map passes. A Checklist is what is asked, and a Judge asks it of one map after another.
//
// Every verdict that mapgen gives comes from here, be it on a seed, on a map that was read or
// through the C interface. A check passes only if its value is defined and not 0, so what cannot be
// measured never counts as a pass.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "generate/generator.hpp"
#include "measures/measures.hpp"

namespace mapgen {

// What every map must pass, in order: `generated`, `connected` unless that is waived, those of
// a quest, and then the expectations, without repeats.
class Checklist {
 public:
  static constexpr int generated = 0;
  static constexpr std::string_view generated_name = "generated";

  explicit Checklist(bool allow_disconnected);
  explicit Checklist(const Plan& plan, bool allow_disconnected = false);

  void add(const Check& check);
  // Adds `winnable`, and `never_stuck` and `explorable` unless they are waived.
  void add_quest(const Quest& quest, const Waivers& waivers);
  // Takes the waivers of the map that was read and is judged next.
  void waive(const Waivers& waivers) { waivers_ = waivers; }
  bool is_waived(int check) const {
    return (check == connected_ && waivers_.disconnected) ||
           (check == explorable_ && waivers_.excuses_exploring());
  }
  // Maps that are read each bring their own quest or none, and are asked only what that calls for.
  bool applies(int check, const MapView& map) const {
    if (is_waived(check)) return false;
    if (check != winnable_ && check != never_stuck_ && check != explorable_) return true;
    return map.quest() != nullptr && (check != never_stuck_ || !map.quest()->allow_stuck);
  }
  std::span<const Check> checks() const { return checks_; }

 private:
  // Its position, or -1 if it is a repeat.
  int add_measure(const char* name);

  std::vector<Check> checks_;
  bool allows_disconnected_;
  Waivers waivers_;
  int connected_ = -1;
  int winnable_ = -1;
  int never_stuck_ = -1;
  int explorable_ = -1;
};

// Judges one map after another, and allocates nothing. Use one for each thread.
class Judge {
 public:
  // The checklist must outlive it.
  explicit Judge(const Checklist& checklist) : checklist_(checklist) {}

  // These give the failed checks, as indexes into the checklist; none for a map that passes.
  std::span<const int> judge(MapView& map);
  // A stack fails what any of its levels fails. The views must outlive the questions about it.
  std::span<const int> judge(std::span<MapView* const> stack);
  // The latest seed, which must have been generated; and a new one.
  std::span<const int> judge(Generator& generator);
  std::span<const int> judge(Generator& generator, std::uint64_t seed);

  // For each failed check of a stack, the first level that fails it, from 1; or 0 for one of the
  // whole stack. Empty outside a stack.
  std::span<const int> failed_levels() const { return failed_levels_; }
  // The levels of the latest stack; 0 if it was none, or the seed gave no map.
  int level_count() const { return static_cast<int>(stack_.size()); }
  // Turns measures() to a level of the stack, from 0. Judging leaves it at the first that failed.
  void look_at_level(int index);
  int level_index() const { return level_index_; }

  // Those of the latest map; null if the seed gave none.
  Measures* measures() { return has_map_ ? &measures_ : nullptr; }

 private:
  const Checklist& checklist_;
  Measures measures_;
  bool has_map_ = false;
  std::vector<int> failed_;
  std::vector<int> failed_levels_;
  std::span<MapView* const> stack_;
  int level_index_ = 0;
};

}  // namespace mapgen
