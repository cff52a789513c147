#include <nlohmann/json.hpp>

#include "audit/report_formats.hpp"

namespace mapgen {
namespace {

using OrderedJson = nlohmann::ordered_json;

template <typename Value>
OrderedJson or_null(const std::optional<Value>& value) {
  return value ? OrderedJson(*value) : OrderedJson();
}

// A file's name need not be UTF-8.
std::string dump(const OrderedJson& json) {
  return json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

OrderedJson box_json(Box box) {
  return {{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
}

void add_label(OrderedJson& json, const std::string& prefix, const MapLabel& map) {
  if (map.seed) json[prefix + "seed"] = *map.seed;
  if (map.file.empty()) return;
  json[prefix + "file"] = map.file;
  json[prefix + "line"] = map.line;
}

void add_explanation(OrderedJson& json, const Explanation& explanation) {
  json["blame"] = OrderedJson::array();
  for (const BlamedLine& line : explanation.blame) {
    json["blame"].push_back({{"role", line.role},
                             {"structure", line.structure},
                             {"file", line.file},
                             {"line", line.line}});
  }
  if (!explanation.error.empty()) json["error"] = explanation.error;
  for (const auto& [name, value] : explanation.measures) json["measures"][name] = or_null(value);
  if (const auto& pocket = explanation.pocket) {
    json["pocket"] = box_json(pocket->box);
    json["pocket"].update({{"cells", pocket->cells}, {"thickness", pocket->thickness}});
  }
  if (const auto& picture = explanation.picture) {
    json["picture"] = box_json(picture->window);
    json["picture"].update({{"map_width", picture->map_size.width},
                            {"map_height", picture->map_size.height},
                            {"rows", picture->rows}});
  }
}

OrderedJson failure_json(const Report& report, const FailedMap& failure) {
  OrderedJson json = OrderedJson::object();
  add_label(json, "", failure.map);
  for (const int check : failure.checks) json["checks"].push_back(report.checks[check].name);
  json["regions"] = or_null(failure.regions);
  if (!failure.reproduce.empty()) json["reproduce"] = failure.reproduce;
  add_explanation(json, failure.explanation);
  return json;
}

OrderedJson stat_json(const std::string& name, const Statistic& stat) {
  OrderedJson json = {
      {"stat", name},    {"count", stat.count()}, {"sum", sum_text(stat.sum())},
      {"mean", nullptr}, {"min", nullptr},        {"min_seed", nullptr},
      {"max", nullptr},  {"max_seed", nullptr},   {"histogram", OrderedJson::array()}};
  if (stat.count() == 0) return json;
  json.update({{"mean", stat.mean()}, {"min", stat.min().value}, {"max", stat.max().value}});
  add_label(json, "min_", stat.min().map);
  add_label(json, "max_", stat.max().map);
  for (const Statistic::Bin& bin : stat.bins()) {
    json["histogram"].push_back({{"from", bin.from}, {"to", bin.to}, {"count", bin.count}});
  }
  return json;
}

OrderedJson head_json(const Report& report) {
  const auto text_or_null = [](const std::string& text) {
    return text.empty() ? OrderedJson() : OrderedJson(text);
  };
  OrderedJson json = {
      {"format", "mapgen-audit"},
      {"version", 1},
      {"definition", text_or_null(report.definition)},
      {"fingerprint", text_or_null(report.fingerprint)},
      {"params", OrderedJson::object()},
      {"seeds", text_or_null(report.seeds.text())},
      {"shard", report.shard ? OrderedJson(report.shard->text()) : OrderedJson()},
      {"show", report.show == Report::show_all ? OrderedJson("all") : OrderedJson(report.show)},
      {"fail_fast", report.fail_fast},
      {"complete", report.complete},
      {"remaining", text_or_null(report.remaining().text())},
      {"checked", report.findings.checked},
      {"failed", report.findings.failed},
      {"checks", OrderedJson::array()}};
  for (const auto& [name, value] : report.params) {
    json["params"][name] = std::visit([](const auto& datum) { return OrderedJson(datum); }, value);
  }
  for (std::size_t index = 0; index < report.checks.size(); ++index) {
    if (!report.lists_check(index)) continue;
    const auto& [name, origin] = report.checks[index];
    OrderedJson check = {{"check", name}, {"failed", report.findings.failed_by_check[index]}};
    if (origin.line > 0) check.update({{"file", origin.file}, {"line", origin.line}});
    json["checks"].push_back(std::move(check));
  }
  return json;
}

}  // namespace

std::string json_report(const Report& report) {
  // --show all can list millions of failures, so they are never one tree.
  std::string text = dump(head_json(report));
  text.pop_back();
  text += R"(,"failures":[)";
  for (const FailedMap& failure : report.findings.failures) {
    if (!text.ends_with('[')) text += ',';
    text += dump(failure_json(report, failure));
  }
  OrderedJson stats = OrderedJson::array();
  for (std::size_t index = 0; index < report.stats.size(); ++index) {
    stats.push_back(stat_json(report.stats[index], report.findings.stats[index]));
  }
  text += R"(],"stats":)" + dump(stats) + "}\n";
  return text;
}

}  // namespace mapgen
