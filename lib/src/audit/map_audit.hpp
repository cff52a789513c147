#pragma once

#include <set>
#include <string>
#include <vector>

#include "audit/questions.hpp"
#include "map/read_view.hpp"

namespace mapgen {

// Audits maps that were read, one after another, and keeps none of them but the levels of an
// unfinished stack, which are judged together once the last has come.
//
// A name in an expression must be in each map's legend. But a map that lists structures lists only
// those that it has, so there a name is unknown only if no map has it.
class MapAudit {
 public:
  // Throws an Error if an expression is wrong.
  explicit MapAudit(const AuditOptions& options);
  MapAudit(const MapAudit&) = delete;
  MapAudit& operator=(const MapAudit&) = delete;

  // These two throw an Error for an unknown name, doors that are not known, or a rule that needs a
  // quest. `line` is where the map begins in `file`.
  void add(const Map& map, const std::string& file, std::int64_t line,
           const std::string& title = "");
  Report finish(bool complete);

  const Findings& findings() const { return report_.findings; }

 private:
  // The map that `view_` is on, or a whole stack.
  void judge(std::span<const Map> maps, const MapLabel& label);
  void judge_unfinished_stack();
  void drop_check(int check);
  void collect_names(const Expression& expression);
  void check_names(const Map& map, const std::string& file, std::int64_t line);
  void check_doors(const Map& map, const std::string& file, std::int64_t line);

  Questions questions_;
  Judge judge_;
  ReadView view_;
  std::vector<Map> levels_;
  std::vector<MapLabel> level_labels_;
  Report report_;
  std::set<std::string> asked_;
  std::set<std::string> unseen_;  // the asked names that no map has had yet
  std::set<std::string> seen_;    // to suggest from
  std::string measure_of_quest_;  // one that an expression uses, if any does
  bool allows_no_quest_;
  bool all_allow_disconnected_ = true;
  bool asks_of_doors_ = false;
  bool knows_doors_ = false;
};

}  // namespace mapgen
