#include "audit/map_audit.hpp"

#include <utility>

#include "audit/explain/explain.hpp"
#include "audit/gravity_problems.hpp"
#include "audit/report/report_words.hpp"
#include "audit/require_quest.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "map/likeness.hpp"
#include "map/outside.hpp"

namespace mapgen {
namespace {

using report_words::place_text;

constexpr const char* no_doors_advice =
    "dead_doors cannot be measured, since no tile is known to be a door; name one of `kind door` "
    "with --legend";

// What a reader calls the characters of a map that has no legend.
bool is_default_name(std::string_view name) { return name == "wall" || name == "floor"; }

std::string advice_for(const std::string& name, std::vector<std::string_view> known) {
  constexpr std::size_t most_listed = 20;
  std::string hint = suggestion(name, known);
  if (!hint.empty()) return hint;
  std::ranges::sort(known);
  known.erase(std::unique(known.begin(), known.end()), known.end());
  known.resize(std::min(known.size(), most_listed));
  return "use a quoted character, such as \"@\", or a name such as " + printable(list_of(known));
}

}  // namespace

MapAudit::MapAudit(const AuditOptions& options)
    : questions_(options, nullptr),
      judge_(questions_.checklist()),
      report_(questions_.blank_report()),
      allows_no_quest_(options.allow.no_quest) {
  for (const Check& check : questions_.checklist().checks()) collect_names(check.expression);
  for (const Expression& stat : questions_.stats()) collect_names(stat);
  unseen_ = asked_;
}

void MapAudit::collect_names(const Expression& expression) {
  for (const Reference& reference : expression.references) {
    asked_.insert(reference.names.begin(), reference.names.end());
    if (reference.motif == nullptr) continue;
    for (const Motif::Symbol& symbol : reference.motif->symbols) {
      for (const std::string& name : symbol.names) {
        if (name != "void") asked_.insert(name);
      }
    }
  }
  for (const Instruction& instruction : expression.instructions) {
    if (instruction.operation == Operation::measure &&
        instruction.operand == measure_row("attempts")) {
      throw Error("a map that is read does not tell its attempts: audit its definition instead");
    }
    if (instruction.operation == Operation::measure &&
        measure_table()[instruction.operand].walker == Walker::plays_quest) {
      measure_of_quest_ = measure_table()[instruction.operand].name;
    }
    asks_of_doors_ = asks_of_doors_ || (instruction.operation == Operation::measure &&
                                        instruction.operand == measure_row("dead_doors"));
  }
}

void MapAudit::check_names(const Map& map, const std::string& file, std::int64_t line) {
  if (asked_.empty()) return;
  std::vector<std::string_view> known = view_.names();
  if (std::ranges::all_of(known, is_default_name)) known = {"floor", "wall"};
  constexpr std::size_t most_remembered = 1000;
  if (!unseen_.empty() && seen_.size() < most_remembered) {
    for (const std::string_view name : known) seen_.emplace(name);
  }
  for (const std::string& name : asked_) {
    if (std::ranges::find(known, name) != known.end()) {
      unseen_.erase(name);
    } else if (map.structures.empty()) {
      throw Error(place_text(file, line) + ": this map has nothing named " + in_quotes(name) +
                  "; " + advice_for(name, known));
    }
  }
}

// With no tile that is a door, `dead_doors` is 0 whatever the map holds. A definition's legend is
// known to be whole, but another map's may have only the tiles that it shows.
void MapAudit::check_doors(const Map& map, const std::string& file, std::int64_t line) {
  if (!map.definition.empty() || std::ranges::count(map.legend, Kind::door, &Tile::kind) > 0) {
    knows_doors_ = true;
  } else if (std::ranges::all_of(map.legend, is_default_name, &Tile::name)) {
    throw Error(place_text(file, line) + ": " + no_doors_advice);
  }
}

void MapAudit::add(const Map& map, const std::string& file, std::int64_t line,
                   const std::string& title) {
  if (!levels_.empty() && !is_next_level(levels_.back(), map)) judge_unfinished_stack();
  view_.reset(map);
  check_names(map, file, line);
  if (asks_of_doors_) check_doors(map, file, line);
  if (map.quest) {
    questions_.add_quest(*map.quest, map.allow.under_gravity(map.gravity.has_value()), report_);
  } else if (!measure_of_quest_.empty()) {
    throw Error(place_text(file, line) + ": " + measure_of_quest_ +
                " needs a quest, and this map has none; give it one with --quest or --legend");
  }
  refuse_gravity_problems(map, questions_, file, line);
  if (!allows_no_quest_) require_quest(map, place_text(file, line) + ": ");
  const MapLabel label{map.seed, file, line, title};
  if (map.levels == 0) return judge({&map, 1}, label);
  levels_.push_back(map);
  level_labels_.push_back(label);
  if (map.level < map.levels) return;
  if (levels_.front().level != 1) return judge_unfinished_stack();
  judge(levels_, level_labels_.front());
  levels_.clear();
  level_labels_.clear();
}

// The levels of a stack that is not whole are judged one by one. A quest needs them all.
void MapAudit::judge_unfinished_stack() {
  const std::vector<Map> maps = std::exchange(levels_, {});
  const std::vector<MapLabel> labels = std::exchange(level_labels_, {});
  for (std::size_t index = 0; index < maps.size(); ++index) {
    MapLabel label = labels[index];
    label.level = maps[index].level;
    if (maps[index].quest) {
      throw Error(place_text(label.file, label.line) + ": this is level " +
                  std::to_string(label.level) + " of " + std::to_string(maps[index].levels) +
                  ", and its quest needs them all, one after another, from the same "
                  "definition, seed and params");
    }
    view_.reset(maps[index]);
    judge({&maps[index], 1}, label);
  }
}

void MapAudit::judge(std::span<const Map> maps, const MapLabel& label) {
  questions_.waive(maps.front().allow.under_gravity(maps.front().gravity.has_value()));
  all_allow_disconnected_ = all_allow_disconnected_ && maps.front().allow.disconnected;
  const bool is_stack = maps.front().levels == std::ssize(maps);
  const ReadStack stack(maps.first(is_stack ? maps.size() : 0));
  const std::span<const int> failed = is_stack ? judge_.judge(stack.views()) : judge_.judge(view_);
  Findings& findings = report_.findings;
  FailedMap* const failure = questions_.record(failed, judge_, findings, [&] { return label; });
  if (failure == nullptr || findings.failures.size() > Findings::explained) return;
  const Judged judged = Judged::by(judge_, questions_.checklist(), failed);
  failure->explanation = explain(judged, maps, findings.failures.size() == 1);
  failure->explanation.has_outside =
      failure->explanation.pocket && has_region_outside(maps[judged.level]);
}

// For a check that no map was asked, and that must therefore not be shown as passed.
void MapAudit::drop_check(int check) {
  Findings& findings = report_.findings;
  report_.checks.erase(report_.checks.begin() + check);
  findings.failed_by_check.erase(findings.failed_by_check.begin() + check);
  for (FailedMap& failure : findings.failures) {
    for (int& failed : failure.checks) failed -= failed > check ? 1 : 0;
  }
}

Report MapAudit::finish(bool complete) {
  if (complete) judge_unfinished_stack();
  if (!unseen_.empty() && report_.findings.checked > 0) {
    const std::string& name = *unseen_.begin();
    throw Error("no map has anything named " + in_quotes(name) + "; " +
                advice_for(name, {seen_.begin(), seen_.end()}));
  }
  if (asks_of_doors_ && !knows_doors_ && report_.findings.checked > 0) throw Error(no_doors_advice);
  constexpr int connected = Checklist::generated + 1;
  if (all_allow_disconnected_ && questions_.checklist().is_waived(connected)) drop_check(connected);
  report_.complete = complete;
  return std::move(report_);
}

}  // namespace mapgen
