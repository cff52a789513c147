#include "measures/measures.hpp"

#include <utility>

#include "measures/neighbour_counts.hpp"
#include "quest/proof.hpp"

namespace mapgen {
namespace {

using Call = const MeasureCall&;

// A question about the quest. It is undefined on a map that has none.
template <Quantity (Proof::*Question)()>
Quantity ask_proof(Measures& map, Call call) {
  Proof* const proof = map.proof(call.options.without);
  return proof == nullptr ? Quantity{} : (proof->*Question)();
}

// Each row feeds the checker, the help text and the audit.
constexpr auto table = std::to_array<MeasureInfo>({
    {"connected", MeasureArguments::none, "1 if there is exactly one walkable region, else 0",
     [](Measures& map, Call) -> Quantity { return map.regions() == 1; }},
    {"regions", MeasureArguments::none, "walkable regions",
     [](Measures& map, Call) -> Quantity { return map.regions(); }},
    {"width", MeasureArguments::none, "columns",
     [](Measures& map, Call) -> Quantity { return map.view().walkable().width(); }},
    {"height", MeasureArguments::none, "rows",
     [](Measures& map, Call) -> Quantity { return map.view().walkable().height(); }},
    {"walkable", MeasureArguments::none, "walkable cells",
     [](Measures& map, Call) -> Quantity { return map.view().walkable().count(); }},
    {"attempts", MeasureArguments::none, "attempts that the seed took",
     [](Measures& map, Call) -> Quantity { return map.view().attempts(); }},
    {"count", MeasureArguments::reference, "structures that match",
     [](Measures& map, Call of) -> Quantity {
       return map.view().count_structures(of.arguments[0]);
     }},
    {"cells", MeasureArguments::tile, "cells that show the tile",
     [](Measures& map, Call of) -> Quantity { return map.view().count_cells(of.arguments[0]); }},
    {"reachable", MeasureArguments::two_references,
     "1 if there are both, and every B can be walked to, or up to, from an A",
     [](Measures& map, Call call) -> Quantity {
       return map.reachability().reachable(map.view(), call, map.regions() == 1);
     },
     Walker::ignores_rules},
    {"distance", MeasureArguments::two_references, "steps between the nearest A and B",
     [](Measures& map, Call call) { return map.reachability().distance(map.view(), call); },
     Walker::ignores_rules},
    {"dead_ends", MeasureArguments::none, "walkable cells with one walkable neighbour",
     [](Measures& map, Call) -> Quantity {
       return count_dead_ends(map.view().walkable(), map.view().topology());
     }},
    {"loops", MeasureArguments::none, "islands that one can walk around",
     [](Measures& map, Call) -> Quantity {
       return count_loops(map.view().walkable(), map.view().topology(), map.regions_on_foot());
     }},
    {"diagonal_gaps", MeasureArguments::none,
     "pairs of walkable cells that meet only corner to corner",
     [](Measures& map, Call) -> Quantity {
       return count_diagonal_gaps(map.view().walkable(), map.view().topology());
     }},
    {"dead_doors", MeasureArguments::none, "doors without walkable cells on two opposite sides",
     [](Measures& map, Call) -> Quantity {
       return count_dead_doors(map.view().doors(), map.view().walkable(), map.view().topology());
     }},
    {"occurs", MeasureArguments::reference, "places where the stamp of the structure A shows",
     [](Measures& map, Call of) -> Quantity {
       return map.occurrences().count(map.view(), *of.arguments[0].motif);
     },
     Walker::none, true},
    {"winnable", MeasureArguments::none, "1 if some way of playing wins the quest",
     ask_proof<&Proof::winnable>, Walker::plays_quest},
    {"never_stuck", MeasureArguments::none, "1 if no way of playing makes a win impossible",
     ask_proof<&Proof::never_stuck>, Walker::plays_quest},
    {"might_win", MeasureArguments::none, "1 if some start wins; under gravity, by bold moves too",
     ask_proof<&Proof::might_win>, Walker::plays_quest},
    {"obtainable", MeasureArguments::reference,
     "1 if there is one, and each can be reached in some way of playing",
     [](Measures& map, Call call) {
       Proof* const proof = map.proof(call.options.without);
       return proof == nullptr ? Quantity{} : proof->obtainable(call.arguments[0]);
     },
     Walker::plays_quest},
    {"explorable", MeasureArguments::none,
     "1 if each walkable cell but a ledge is entered in some way of playing",
     ask_proof<&Proof::explorable>, Walker::plays_quest},
    {"needed", MeasureArguments::reference,
     "1 if there is one, and no win is possible without each, taken singly",
     [](Measures& map, Call call) { return map.needed(call); }, Walker::plays_quest},
    {"graph_kept", MeasureArguments::none,
     "1 if the rooms of each graph are joined by its edges, and by nothing else",
     [](Measures& map, Call) -> Quantity { return map.view().are_graphs_kept(); }},
});

bool same_matches(const Reference& a, const Reference& b) {
  return a.from_root == b.from_root && a.names == b.names && a.glyph == b.glyph &&
         a.motif == b.motif;
}

bool same_call(Call a, Call b) {
  return a.row == b.row && a.options.width == b.options.width &&
         std::ranges::equal(a.arguments, b.arguments, same_matches) &&
         std::ranges::equal(a.options.without, b.options.without, same_matches);
}

}  // namespace

std::span<const MeasureInfo> measure_table() { return table; }

int measure_row(std::string_view name) {
  const auto row = std::ranges::find(table, name, &MeasureInfo::name);
  return row == table.end() ? -1 : static_cast<int>(row - table.begin());
}

void Measures::reset(MapView& view, Stack stack) {
  view_ = &view;
  stack_ = stack;
  region_count_.reset();
  answers_.clear();
  proof_without_.reset();
}

Quantity Measures::measure(const MeasureCall& call) {
  for (const Answer& answer : answers_) {
    if (same_call(answer.call, call)) return answer.value;
  }
  const Quantity value = table[call.row].compute(*this, call);
  answers_.push_back({call, value});
  return value;
}

bool Measures::is_undecided(const MeasureCall& call) {
  return table[call.row].walker == Walker::plays_quest && view_->quest() != nullptr &&
         !measure(call);
}

std::int64_t Measures::take_work() {
  return occurrences_.take_work() + necessity_.take_work() + reachability_.take_work() +
         (proof_ == nullptr ? 0 : proof_->take_work());
}

int Measures::regions() {
  if (region_count_) return *region_count_;
  if (view_->has_rule(Rule::leads_to)) {
    moves_.reset(*view_, {});
    region_count_ = regions_.label(view_->walkable(), view_->topology(), moves_.two_way_portals());
  } else {
    region_count_ = regions_.count(view_->walkable(), view_->topology());
  }
  return *region_count_;
}

int Measures::regions_on_foot() {
  return view_->has_rule(Rule::leads_to) ? regions_.count(view_->walkable(), view_->topology())
                                         : regions();
}

// Maps that are read need not all be seen the same way.
void Measures::choose_proof() {
  const bool has_gravity = stack().front()->gravity() != nullptr;
  if (std::exchange(proof_has_gravity_, has_gravity) != has_gravity || proof_ == nullptr) {
    proof_ = make_proof(*stack().front());
  }
}

Proof* Measures::proof(std::span<const Reference> without) {
  const Quest* const quest = view_->quest();
  if (quest == nullptr) return nullptr;
  choose_proof();
  if (!proof_without_ || !std::ranges::equal(*proof_without_, without, same_matches)) {
    proof_->reset(stack(), *quest, {without});
    proof_without_ = without;
  }
  return proof_.get();
}

Quantity Measures::needed(const MeasureCall& call) {
  if (view_->quest() == nullptr) return std::nullopt;
  choose_proof();
  proof_without_.reset();
  return necessity_.is_needed(*proof_, stack(), call.arguments[0], call.options.without);
}

Loss Measures::explain_needless(const MeasureCall& call) {
  using Problem = QuestFailure::Problem;
  needed(call);
  const std::optional<Position> bypassed = necessity_.bypassed();
  Loss loss{{bypassed ? Problem::not_needed : Problem::no_goal, call.arguments[0].text,
             stack().size() > 1}};
  if (!bypassed) return loss;
  // The proof still has that match blocked.
  const Solution way_round = proof_->find_any_win();
  loss.failure.start = way_round.start;
  loss.failure.subject = *bypassed;
  for (const PlayEvent& event : way_round.events) loss.failure.events.push_back({event});
  for (MapView* const level : stack()) loss.reach.emplace_back(level->walkable().size());
  // A jump can pass above the map.
  for (const WalkStep& step : way_round.steps) {
    if (step.to.cell.y >= 0) loss.reach[step.to.level].set(step.to.cell);
  }
  for (const PlayEvent& event : way_round.events) {
    if (event.at.cell.y >= 0) loss.reach[event.at.level].clear(event.at.cell);
  }
  if (const std::vector<WalkStep>& walk = way_round.steps; !walk.empty()) {
    loss.reach[walk.back().to.level].clear(walk.back().to.cell);
  }
  return loss;
}

}  // namespace mapgen
