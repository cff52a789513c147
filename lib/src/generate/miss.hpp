#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generate/generator.hpp"

namespace mapgen {

// Why an attempt ended. It is put into words only if the seed gives no map.
struct Miss {
  enum class Reason : std::uint8_t {
    none,
    no_place,
    only_on_rules,
    no_match,
    no_door_site,
    no_room_to_extend,
    no_route,
    not_joined,
    no_slot,
    no_start,
    no_cut,
    nothing_to_guard,
    no_way_out,
    key_not_needed,
    layout,
    ensure,
    variable,
    map_size,
  };

  Reason reason = Reason::none;
  OriginId origin{};
  TypeId type = void_type;
  const Relation* relation = nullptr;
  std::int64_t run = 0;  // from 0
  std::int64_t runs = 1;
  const Reference* reference = nullptr;  // that has no match
  const Check* check = nullptr;
  const Variable* variable = nullptr;
  Size size;              // of the slot, or the map
  Point place;            // of a trap
  std::string_view part;  // of an `ensure A and B`, the one that failed
  // The innermost small structure that it happened in.
  TypeId small_holder = void_type;
  bool is_retried = false;  // a structure around it, other than the root, has attempts

  const Origin& origin_in(const Plan& plan) const {
    return check != nullptr ? check->origin : plan.catalog.origins[origin];
  }
  // What a profile calls the statement.
  std::string_view statement_name(const Plan& plan) const;
};

// Thrown to end a seed, whatever attempts are left.
struct PastLimit {
  enum Which : std::uint8_t { work, structures, shapes };
  // A part of a structure that used up the work by itself, whatever failed before it.
  struct Culprit {
    OriginId origin{};
    TypeId type = void_type;
    std::string part;  // as in "the layout"
    std::string advice;
  };

  Which which = work;
  std::optional<Culprit> culprit;
};

// What is known of why a seed gave no map, and how much work it may do.
struct Ending {
  // The attempts at the map that one statement ended, with the latest of its misses.
  struct Tally {
    Miss miss;
    std::int64_t count = 0;
    std::string layout_refusal;
  };

  Miss miss;
  std::vector<Tally> tallies;
  std::int64_t attempts_ended = 0;  // by the statement of `miss`, once that has been chosen
  std::string layout_refusal;
  std::optional<PastLimit> limit;
  const Relation* running = nullptr;  // the relation that was running, if a limit was passed
  std::int64_t work_allowed = 0;
  std::int64_t work_on_failed_graphs = 0;

  bool is_most_work(std::int64_t work) const { return work > work_allowed / 2; }
  // Counts `miss`, which has ended an attempt at the map.
  void tally();
  // Makes `miss` one of the statement that ended most attempts.
  void choose_commonest_miss();
};

Failure describe_failure(const Ending& ending, const Plan& plan, const Drawing& drawing);

}  // namespace mapgen
