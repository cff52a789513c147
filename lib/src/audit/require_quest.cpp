#include "audit/require_quest.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "map/unproved_rule.hpp"

namespace mapgen {

void require_quest(const Plan& plan) {
  const Catalog& catalog = plan.catalog;
  if (catalog.quest || catalog.allow.no_quest) return;
  const std::string problem =
      catalog.gravity ? std::string(unproved_gravity) : unproved_rule(catalog.legend_tiles());
  if (problem.empty()) return;
  const Origin& root = catalog.origins[plan.blueprints[plan.root.type].origin];
  throw Error(printable(root.file) + ':' + std::to_string(root.line) + ": error: " + problem +
              "\n  hint: give the root one, as in quest { from start  to stairs }; or to check "
              "only the rest, write 'allow no_quest' there\n");
}

void require_quest(const Map& map, const std::string& where) {
  const std::string problem = unproved_rule(map);
  if (problem.empty()) return;
  throw Error(where + problem +
              "; give one with --quest FROM,TO, or check only the rest with --allow-no-quest");
}

}  // namespace mapgen
