#include "generate/miss.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "drawing/drawing.hpp"

namespace mapgen {
namespace {

std::string route_advice(const Relation* relation) {
  if (relation == nullptr || !relation->route) return "";
  const RoutePlan& route = *relation->route;
  std::string advice;
  if (route.downhill >= 0) advice += "; a river passes over nothing that it does not paint";
  if (!route.bridge_plans.empty()) {
    advice += "; a bridge is straight, and at most " + std::to_string(limits::bridge_length) +
              " cells long";
  }
  if (route.style == RouteStyle::tidy) advice += "; a tidy route never runs beside another";
  if (route.style == RouteStyle::direct) advice += "; a direct route never runs beside another";
  if (!relation->door_width.empty()) advice += "; a wall must have room for all of 'door_width'";
  return advice;
}

using Reason = Miss::Reason;

struct Words {
  std::string reason;
  std::string advice;
};

std::string advice_on_place(const Relation& relation, const Plan& plan) {
  std::vector<std::string_view> changes;
  const bool is_tile = plan.blueprints[relation.subject.type].is_tile;
  if (!relation.count.empty()) changes.emplace_back("lower its count");
  if (relation.creates() && !relation.gap().empty()) changes.emplace_back("lower its gap");
  if (!is_tile) changes.emplace_back("make it smaller");
  if (relation.place.filter.on >= 0) changes.emplace_back("widen its 'on'");
  if (relation.place.filter.near >= 0 || relation.place.filter.not_near >= 0) {
    changes.emplace_back("loosen its 'near'");
  }
  if (relation.place.below)
    changes.emplace_back("leave room for it where what it is 'below' can be");
  if (relation.place.before) changes.emplace_back("put what it is 'before' farther from the start");
  if (relation.place.where) changes.emplace_back("loosen its 'where'");
  if (!relation.place.apart.empty()) changes.emplace_back("lower its 'apart'");
  if (relation.place.filter.against >= 0) changes.emplace_back("make more of what it is 'against'");
  if (relation.place.highest)
    changes.emplace_back("see that its 'highest' or 'lowest' is defined there");
  if (relation.place.filter.on < 0 && plan.blueprints[relation.subject.type].is_thing)
    changes.emplace_back("paint a floor for it first");
  if (relation.place.farthest)
    changes.emplace_back("join its places to what it is 'farthest' from");
  const Placement& at = relation.subject.placement;
  if ((at.x != nullptr && at.x->has_unit(Unit::relative)) ||
      (at.y != nullptr && at.y->has_unit(Unit::relative))) {
    changes.emplace_back("move it (a signed x or y counts from its parent's top left corner)");
  } else if (at.x != nullptr || at.y != nullptr) {
    changes.emplace_back("move it");
  }
  changes.emplace_back("give it more room");
  if (!is_tile && relation.count.empty()) changes.emplace_back("let it OVERLAP its siblings");
  changes.emplace_back("add flags OPTIONAL");
  return list_of(changes);
}

Words words_for(const Ending& ending, const Plan& plan) {
  const Miss& miss = ending.miss;
  std::string name = in_quotes(plan.catalog.types[miss.type].name);
  if (miss.runs > 1) {
    name += " (" + std::to_string(miss.run + 1) + " of " + std::to_string(miss.runs) + ')';
  }
  switch (miss.reason) {
    case Reason::only_on_rules:
      return {"there is no place for " + name,
              "a thing keeps off tiles with a rule of play, unless its 'on' gives that tile's own "
              "name; or else " +
                  advice_on_place(*miss.relation, plan)};
    case Reason::no_match:
      return {name + " finds no " + in_quotes(miss.reference->text) + " to use",
              "make more of them, and earlier; or lower this count, or add flags OPTIONAL"};
    case Reason::no_door_site:
      return {"no door site is left for " + name,
              "a door needs a walkable cell inside and a cell of the map outside, and touches no "
              "corner or door: paint the floor first, lower the count, or add flags OPTIONAL"};
    case Reason::no_room_to_extend:
      return {"no wall has room to extend by " + name,
              "lower its count or size, leave more of the map free, or add flags OPTIONAL; its "
              "'door' needs walkable cells on both sides of the wall"};
    case Reason::no_route:
    case Reason::not_joined:
      return {miss.reason == Reason::no_route ? "there is no way for the route " + name
                                              : name + " cannot join all that it connects",
              "a route paints only the tiles of its 'on' list and opens walls only with 'door': "
              "add to them, leave wider gaps, or add flags OPTIONAL" +
                  route_advice(miss.relation)};
    case Reason::no_start:
      return {name + " measures from the quest's start, and there is none to stand on",
              "place " + in_quotes(plan.catalog.quest.value_or(Quest{}).from.text) +
                  " earlier, on open ground"};
    case Reason::no_cut:
      return {name + " cannot cut every way to " + in_quotes(miss.reference->text),
              "one of them crosses no cell that it may take: widen its 'on', 'in' or 'where', or "
              "keep the two farther apart"};
    case Reason::nothing_to_guard:
      return {name + " finds no way to " + in_quotes(miss.reference->text) + " to guard",
              "join it to the quest's start first"};
    case Reason::no_way_out:
      return {name + " can build no way on from " + point_text(miss.place),
              "give it a ladder and a floor to dig with, add what is in the way to its 'on', and "
              "place the start and the keys 'where standing'"};
    case Reason::key_not_needed:
      return {name + " cannot keep a bold walker from winning without " +
                  in_quotes(miss.reference->text),
              "put the goal high above the start or behind the key's lock, and give it a platform "
              "to build with; or give the root 'attempts'"};
    case Reason::no_slot:
      return {name + " does not fit in a slot of " + size_text(miss.size),
              "make it smaller, make the slots larger, or give it flags OPTIONAL"};
    case Reason::layout:
      return {"the layout of " + name + " cannot be made", ending.layout_refusal};
    case Reason::ensure:
      return {name + " does not meet " +
                  (miss.part.empty() ? "" : '\'' + printable(miss.part) + "' in ") + "'ensure " +
                  printable(miss.check->expression.text) + '\'',
              ending.limit ? "loosen it" : "loosen it, or raise 'attempts'"};
    case Reason::variable:
      return {in_quotes(miss.variable->formula.text) + " is undefined or out of range",
              "it must be from " + std::to_string(miss.variable->least) + " to " +
                  std::to_string(miss.variable->most) + " for every value of its params"};
    case Reason::map_size:
      return {"the map cannot be " + size_text(miss.size),
              "a side is from 1 to 32,768, and a map has at most 2^28 cells"};
    default:
      return {"there is no place for " + name, advice_on_place(*miss.relation, plan)};
  }
}

}  // namespace

std::string_view Miss::statement_name(const Plan& plan) const {
  if (reason == Reason::ensure) return "ensure";
  if (reason == Reason::layout) return "layout";
  return plan.catalog.types[type].name;
}

void Ending::tally() {
  auto own = std::ranges::find_if(tallies, [&](const Tally& other) {
    return other.miss.origin == miss.origin && other.miss.check == miss.check &&
           other.miss.part == miss.part;
  });
  if (own == tallies.end()) own = tallies.emplace(own);
  own->miss = miss;
  ++own->count;
  if (miss.reason == Reason::layout) own->layout_refusal = layout_refusal;
}

void Ending::choose_commonest_miss() {
  // The parts of one `ensure` have a tally each, and count together against other statements.
  const auto rank = [&](const Tally& tally) {
    std::int64_t whole = tally.miss.part.empty() ? tally.count : 0;
    for (const Tally& other : tallies) {
      if (!other.miss.part.empty() && other.miss.check == tally.miss.check) whole += other.count;
    }
    return std::pair(whole, tally.count);
  };
  const auto commonest = std::ranges::max_element(tallies, {}, rank);
  if (commonest == tallies.end()) return;
  miss = commonest->miss;
  layout_refusal = commonest->layout_refusal;
  attempts_ended = commonest->count;
}

Failure describe_failure(const Ending& ending, const Plan& plan, const Drawing& drawing) {
  const Miss& miss = ending.miss;
  const PastLimit::Culprit* culprit =
      ending.limit && ending.limit->culprit ? &*ending.limit->culprit : nullptr;
  const bool blames_miss = culprit == nullptr && miss.reason != Reason::none &&
                           (!ending.limit || ending.limit->which == PastLimit::work);
  const Relation* running = ending.running;
  const TypeId type = blames_miss          ? miss.type
                      : culprit != nullptr ? culprit->type
                      : running != nullptr ? running->subject.type
                                           : plan.root.type;
  const OriginId origin = blames_miss          ? miss.origin
                          : culprit != nullptr ? culprit->origin
                          : running != nullptr ? running->origin
                                               : plan.blueprints[type].origin;
  Words words = blames_miss ? words_for(ending, plan) : Words{};
  if (ending.limit) {
    const std::array<std::string, 3> limits = {
        "the limit of " + std::to_string(ending.work_allowed) + " steps of work for one seed",
        "the limit of 4 million structures in a map", "the limit on shapes for a map of this size"};
    words.reason = (blames_miss ? words.reason + ", and the attempts went"
                                : in_quotes(plan.catalog.types[type].name) + " goes") +
                   " past " + limits[ending.limit->which];
    if (!blames_miss)
      words.advice = "lower its count, or those around it: counts multiply through nesting";
    if (culprit != nullptr) words = {culprit->part + " of " + words.reason, culprit->advice};
  } else if (drawing.attempts > 1) {
    const bool ended_some = ending.attempts_ended > 0 && ending.attempts_ended < drawing.attempts;
    words.reason += ", in " + (ended_some ? std::to_string(ending.attempts_ended) : "the last") +
                    " of " + std::to_string(drawing.attempts) + " attempts";
  }
  if (blames_miss && drawing.attempts > 1 && miss.small_holder != void_type && !miss.is_retried) {
    words.advice = "give " + in_quotes(plan.catalog.types[miss.small_holder].name) +
                   " its own 'attempts', so that it is made again and not the whole map; or " +
                   words.advice;
  }

  const bool is_of_stack = std::ranges::any_of(plan.stack_ensures, [&](const Check& check) {
    return blames_miss && miss.reason == Reason::ensure && &check == miss.check;
  });
  if (drawing.level > 0 && !is_of_stack)
    words.reason.insert(0, "on level " + std::to_string(drawing.level) + ", ");

  Failure failure{
      blames_miss && miss.check != nullptr ? miss.check->origin : plan.catalog.origins[origin],
      plan.catalog.types[type].name, words.reason, words.advice};
  failure.message = printable(failure.origin.file) + ':' + std::to_string(failure.origin.line) +
                    ": error: seed " + std::to_string(drawing.seed) + ": " + words.reason +
                    "\n  hint: " + words.advice + '\n';
  return failure;
}

}  // namespace mapgen
