#include "audit/compare/comparison.hpp"
#include "formats/write/json_text.hpp"

namespace mapgen {
namespace {

void add_first_change(JsonFields& json, const Comparison::FirstChange& first) {
  json.add("seed", std::to_string(first.seed)).add("differs_in", first.what);
  if (first.level > 0) json.add("level", first.level);
  if (!first.errors[0].empty()) json.add("old_error", first.errors[0]);
  if (!first.errors[1].empty()) json.add("new_error", first.errors[1]);
  const PairPicture& picture = first.picture;
  json.add("cells", picture.changed_count);
  if (picture.changed_count == 0) return;
  json.add_object("picture", [&](JsonFields& entry) {
    entry.add("x", picture.window.x).add("y", picture.window.y);
    entry.add("width", picture.window.width).add("height", picture.window.height);
    entry.add("old", picture.old_rows).add("new", picture.new_rows);
    entry.add("changed", picture.changed);
  });
}

void add_turned(JsonFields& json, const char* name, const ChangedVerdicts& seeds) {
  json.add_object(name, [&](JsonFields& turned) {
    turned.add("count", seeds.count);
    turned.add_objects("seeds", seeds.listed,
                       [](JsonFields& entry, const ChangedVerdicts::Seed& seed) {
                         entry.add("seed", std::to_string(seed.number)).add("checks", seed.checks);
                       });
  });
}

void add_compared_stat(JsonFields& json, const char* name, const std::optional<Statistic>& stat) {
  if (!stat) {
    json.add(name, nullptr);
    return;
  }
  json.add_object(name, [&](JsonFields& entry) {
    const auto if_any = [&](auto value) {
      return stat->count() > 0 ? std::optional(value) : std::nullopt;
    };
    entry.add("count", stat->count()).add("sum", stat->sum().text());
    entry.add("mean", stat->count() > 0 ? std::optional(stat->mean()) : std::nullopt);
    entry.add("min", if_any(stat->min().value)).add("min_seed", stat->min().map.seed);
    entry.add("max", if_any(stat->max().value)).add("max_seed", stat->max().map.seed);
  });
}

void add_comparison(JsonFields& json, const Comparison& comparison) {
  json.add("format", "mapgen-diff").add("version", 1);
  for (const int side : {0, 1}) {
    json.add_object(side == 0 ? "old" : "new", [&](JsonFields& entry) {
      entry.add("definition", comparison.sides[side].definition);
      entry.add("failed", comparison.sides[side].failed);
    });
  }
  json.add("seeds", comparison.seeds.text()).add("complete", comparison.complete());
  json.add("checked", comparison.checked).add("changed", comparison.changed);
  json.add("changed_unseen", comparison.changed_unseen);
  if (comparison.first) {
    json.add_object("first",
                    [&](JsonFields& entry) { add_first_change(entry, *comparison.first); });
  } else {
    json.add("first", nullptr);
  }
  add_turned(json, "newly_failing", comparison.newly_failing());
  add_turned(json, "newly_passing", comparison.newly_passing());
  json.add_objects("stats", comparison.stats, [&](JsonFields& entry, const std::string& name) {
    const std::size_t index = &name - comparison.stats.data();
    entry.add("stat", name);
    add_compared_stat(entry, "old", comparison.sides[0].stats[index]);
    add_compared_stat(entry, "new", comparison.sides[1].stats[index]);
  });
}

}  // namespace

std::string comparison_json(const Comparison& comparison) {
  Output output;
  JsonFields::put_object(output, [&](JsonFields& json) { add_comparison(json, comparison); });
  return std::string((output << '\n').held());
}

}  // namespace mapgen
