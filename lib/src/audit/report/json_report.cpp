#include <numeric>

#include "audit/report/report_formats.hpp"
#include "formats/write/json_text.hpp"

namespace mapgen {
namespace {

std::optional<std::string> unless_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

std::vector<std::size_t> indexes_below(std::size_t count) {
  std::vector<std::size_t> indexes(count);
  std::iota(indexes.begin(), indexes.end(), 0);
  return indexes;
}

JsonFields& add_box(JsonFields& json, Box box) {
  return json.add("x", box.x).add("y", box.y).add("width", box.width).add("height", box.height);
}

void add_place_in_file(JsonFields& json, const std::string& prefix, const MapLabel& map) {
  if (map.level > 0) json.add(prefix + "level", map.level);
  if (!map.file.empty()) json.add(prefix + "file", map.file).add(prefix + "line", map.line);
  if (!map.title.empty()) json.add(prefix + "title", map.title);
}

JsonFields& add_position(JsonFields& json, Position at, bool is_stack) {
  if (is_stack) json.add("level", at.level + 1);
  return json.add("x", at.cell.x).add("y", at.cell.y);
}

void add_tile(JsonFields& json, const std::string& tile, Position at, bool is_stack,
              const Origin& origin) {
  add_position(json.add("tile", tile), at, is_stack);
  if (origin.line > 0) json.add("file", origin.file).add("line", origin.line);
}

void add_quest_failure(JsonFields& json, const QuestFailure& quest) {
  json.add("problem", QuestFailure::problem_names[static_cast<int>(quest.problem)]);
  json.add("sought", quest.sought);
  if (quest.problem <= QuestFailure::Problem::no_goal) return;
  json.add_object("start",
                  [&](JsonFields& entry) { add_position(entry, quest.start, quest.is_stack); });
  json.add_objects("events", quest.events, [&](JsonFields& entry, const QuestFailure::Event& step) {
    add_play_event(entry, step.event, quest.is_stack, step.origin);
  });
  if (!quest.is_shortest) json.add("shortest", false);
  if (quest.problem == QuestFailure::Problem::cannot_explore) {
    json.add_object("unexplored", [&](JsonFields& entry) {
      add_position(entry.add("cells", quest.unexplored), quest.subject, quest.is_stack);
    });
  }
  if (quest.problem == QuestFailure::Problem::not_needed) {
    json.add_object("bypassed",
                    [&](JsonFields& entry) { add_position(entry, quest.subject, quest.is_stack); });
  }
  if (const auto& flight = quest.flight) {
    json.add_objects("arc", flight->arc, [&](JsonFields& entry, Position at) {
      add_position(entry, at, quest.is_stack);
    });
    json.add("bold", flight->is_bold);
  }
  json.add_objects("stops", quest.stops, [&](JsonFields& entry, const QuestFailure::Stop& stop) {
    add_tile(entry, stop.tile, stop.at, quest.is_stack, stop.origin);
    entry.add("key", unless_empty(stop.key));
    if (!stop.lacks_one_key()) {
      entry.add("cause", QuestFailure::Stop::cause_names[static_cast<int>(stop.cause)]);
      entry.add("wanted", stop.wanted).add("held", stop.held);
    }
    entry.add_objects("keys", stop.keys, [&](JsonFields& fitting, const QuestFailure::Key& key) {
      add_tile(fitting, key.tile, key.at, quest.is_stack, key.origin);
      fitting.add("reached", key.is_reached);
    });
  });
}

void add_explanation(JsonFields& json, const Explanation& explanation) {
  json.add_objects("blame", explanation.blame, [](JsonFields& entry, const BlamedLine& line) {
    entry.add("role", line.role).add("structure", line.structure);
    entry.add("file", line.file).add("line", line.line);
    if (line.holder.empty()) return;
    entry.add_object("placed_by", [&](JsonFields& holder) {
      holder.add("structure", line.holder);
      holder.add("file", line.holder_origin.file).add("line", line.holder_origin.line);
    });
  });
  if (!explanation.painted_over.empty()) {
    json.add_objects("covered", explanation.painted_over,
                     [](JsonFields& entry, const PaintedOver& lost) {
                       entry.add("name", lost.name)
                           .add("x", lost.cell.x)
                           .add("y", lost.cell.y)
                           .add("by", lost.by);
                       if (lost.origin.line > 0)
                         entry.add("file", lost.origin.file).add("line", lost.origin.line);
                     });
  }
  if (explanation.level > 0) json.add("shown_level", explanation.level);
  if (!explanation.error.empty()) json.add("error", explanation.error);
  if (!explanation.measures.empty()) {
    json.add_object("measures", [&](JsonFields& measures) {
      for (const auto& measure : explanation.measures) measures.add(measure.first, measure.second);
    });
  }
  if (!explanation.failed_parts.empty()) json.add("failed_parts", explanation.failed_parts);
  if (!explanation.undecided.empty()) json.add("undecided", explanation.undecided);
  if (const auto& quest = explanation.quest) {
    json.add_object("quest", [&](JsonFields& entry) { add_quest_failure(entry, *quest); });
  }
  if (explanation.has_outside) json.add("outside", true);
  if (const auto& pocket = explanation.pocket) {
    json.add_object("pocket", [&](JsonFields& entry) {
      add_box(entry, pocket->box).add("cells", pocket->cells).add("thickness", pocket->thickness);
    });
  }
  if (const auto& found = explanation.occurrence) {
    json.add_object("occurrence", [&](JsonFields& entry) {
      add_box(entry.add("name", found->name), found->box);
    });
  }
  if (const auto& picture = explanation.picture) {
    json.add_object("picture", [&](JsonFields& entry) {
      add_box(entry, picture->window);
      entry.add("map_width", picture->map_size.width).add("map_height", picture->map_size.height);
      entry.add("rows", picture->rows);
      if (picture->shows_reach) entry.add("flood", "reach");
      if (picture->shows_way) entry.add("flood", "way");
    });
  }
}

void add_failure(JsonFields& json, const Report& report, const FailedMap& failure) {
  if (failure.map.seed) json.add("seed", failure.map.seed);
  add_place_in_file(json, "", failure.map);
  std::vector<std::string_view> checks;
  checks.reserve(failure.checks.size());
  for (const int check : failure.checks) checks.emplace_back(report.checks[check].name);
  json.add("checks", checks).add("regions", failure.regions);
  if (!failure.levels.empty()) json.add("levels", failure.levels);
  if (!failure.reproduce.empty()) json.add("reproduce", failure.reproduce);
  add_explanation(json, failure.explanation);
}

void add_statistic(JsonFields& json, const Statistic& stat) {
  json.add("count", stat.count()).add("sum", stat.sum().text());
  if (stat.count() == 0) {
    for (const char* name : {"mean", "min", "min_seed", "max", "max_seed"}) json.add(name, nullptr);
    json.start("histogram") << "[]";
    return;
  }
  json.add("mean", stat.mean());
  json.add("min", stat.min().value).add("min_seed", stat.min().map.seed);
  json.add("max", stat.max().value).add("max_seed", stat.max().map.seed);
  json.add_objects("histogram", stat.bins(), [](JsonFields& entry, const Statistic::Bin& bin) {
    entry.add("from", bin.from).add("to", bin.to).add("count", bin.count);
  });
  add_place_in_file(json, "min_", stat.min().map);
  add_place_in_file(json, "max_", stat.max().map);
}

void add_head(JsonFields& json, const Report& report) {
  json.add("format", "mapgen-audit").add("version", 1);
  json.add("definition", unless_empty(report.definition));
  json.add("fingerprint", unless_empty(report.fingerprint));
  json.add_object("params", [&](JsonFields& params) {
    for (const auto& param : report.params) params.add(param.first, param.second);
  });
  json.add("seeds", unless_empty(report.seeds.text()));
  json.add("shard", unless_empty(report.shard ? report.shard->text() : ""));
  if (report.show == Report::show_all) {
    json.add("show", "all");
  } else {
    json.add("show", report.show);
  }
  json.add("fail_fast", report.fail_fast).add("complete", report.complete);
  if (!report.error.empty()) json.add("error", report.error);
  json.add("remaining", unless_empty(report.remaining().text()));
  json.add("checked", report.findings.checked).add("failed", report.findings.failed);
  if (report.findings.measured > report.findings.checked)
    json.add("levels_checked", report.findings.measured);
}

JsonFields& add_line(JsonFields& json, const LineTable::Row& row) {
  const bool has_line = row.origin.line > 0;
  json.add("file", unless_empty(row.origin.file));
  json.add("line", has_line ? std::optional(row.origin.line) : std::nullopt);
  return json.add("names", std::vector<std::string>(row.names.begin(), row.names.end()));
}

void add_profile(JsonFields& json, const LineTable& profile) {
  json.add_objects("profile", profile.dearest_first(),
                   [](JsonFields& entry, const LineTable::Row& row) {
                     const LineCost& cost = row.cost;
                     add_line(entry, row).add("work", cost.work).add("runs", cost.runs);
                     entry.add("failed_runs", cost.failed_runs);
                     entry.add("ended_attempts", cost.ended_attempts);
                   });
}

void add_checks(JsonFields& json, const Report& report) {
  std::vector<std::size_t> listed = indexes_below(report.checks.size());
  std::erase_if(listed, [&](std::size_t index) { return !report.lists_check(index); });
  json.add_objects("checks", listed, [&](JsonFields& entry, std::size_t index) {
    const Report::NamedCheck& check = report.checks[index];
    entry.add("check", check.name).add("failed", report.findings.failed_by_check[index]);
    if (!report.ran_check(index)) entry.add("ran", false);
    if (check.origin.line > 0) entry.add("file", check.origin.file).add("line", check.origin.line);
    if (index > 0 || report.ungenerated_lines().empty()) return;
    entry.add_objects("lines", report.ungenerated_lines(),
                      [](JsonFields& line, const LineTable::Row& row) {
                        add_line(line, row).add("failed", row.cost.ended_attempts);
                      });
  });
}

}  // namespace

void add_play_event(JsonFields& json, const PlayEvent& event, bool is_stack, const Origin& origin) {
  json.add("action", PlayEvent::action_names[static_cast<int>(event.action)]);
  add_tile(json, event.tile, event.at, is_stack, origin);
  if (event.action == PlayEvent::Action::flips) json.add("on", event.is_on);
  if (const std::optional<Position> to = event.to) {
    json.add_object("to", [&](JsonFields& end) { add_position(end, *to, is_stack); });
  }
}

std::string json_report(const Report& report) {
  std::string text;
  Output output([&](std::string_view block) { text += block; });
  JsonFields::put_object(output, [&](JsonFields& json) {
    add_head(json, report);
    add_checks(json, report);
    json.add_objects(
        "failures", report.findings.failures,
        [&](JsonFields& entry, const FailedMap& failure) { add_failure(entry, report, failure); });
    json.add_objects(
        "stats", indexes_below(report.stats.size()), [&](JsonFields& entry, std::size_t index) {
          add_statistic(entry.add("stat", report.stats[index]), report.findings.stats[index]);
        });
    if (report.has_profile) add_profile(json, report.findings.profile);
  });
  (output << '\n').flush();
  return text;
}

}  // namespace mapgen
