// The parts of reading a report back from JSON. This folder stands apart from audit/report because
// it needs nlohmann/json, which the core library does without.
#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>

#include "audit/report/report.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen::report_json {

using Json = nlohmann::json;

// One object of a report. A field that is missing, or of the wrong type or size, is an Error.
class Fields {
 public:
  explicit Fields(const Json& json) : json_(json) {}

  bool has(const std::string& key) const { return json_.contains(key) && !json_[key].is_null(); }

  const Json& get(const std::string& key, Json::value_t type) const {
    if (!has(key) || json_[key].type() != type) refuse(key);
    return json_[key];
  }
  const Json& list(const std::string& key) const { return get(key, Json::value_t::array); }
  const Json& object(const std::string& key) const { return get(key, Json::value_t::object); }
  bool flag(const std::string& key) const { return get(key, Json::value_t::boolean); }
  std::string text(const std::string& key) const { return get(key, Json::value_t::string); }
  std::string text_or_empty(const std::string& key) const { return has(key) ? text(key) : ""; }

  std::vector<std::string> texts(const std::string& key) const {
    if (!std::ranges::all_of(list(key), &Json::is_string)) refuse(key);
    return list(key);
  }

  std::uint64_t count(const std::string& key, std::uint64_t most = UINT64_MAX) const {
    const std::uint64_t value = get(key, Json::value_t::number_unsigned);
    if (value > most) refuse(key);
    return value;
  }
  int bounded_int(const std::string& key) const {
    return static_cast<int>(count(key, limits::map_cells));
  }
  std::int64_t integer(const std::string& key) const {
    if (has(key) && json_[key].is_number_unsigned())
      return static_cast<std::int64_t>(count(key, INT64_MAX));
    return get(key, Json::value_t::number_integer);
  }

  Box box() const {
    return {bounded_int("x"), bounded_int("y"), bounded_int("width"), bounded_int("height")};
  }
  Position position() const {
    // Under gravity, a walker can be above the map.
    const auto y = static_cast<int>(
        std::clamp<std::int64_t>(integer("y"), -limits::map_side, limits::map_side));
    return {has("level") ? bounded_int("level") - 1 : 0, {bounded_int("x"), y}};
  }
  Origin origin() const {
    return has("line") ? Origin{text("file"), bounded_int("line")} : Origin{};
  }
  // The position of a field's text among `words`.
  int choice(const std::string& key, std::span<const std::string_view> words) const {
    const auto found = std::ranges::find(words, text(key));
    if (found == words.end()) refuse(key);
    return static_cast<int>(found - words.begin());
  }
  MapLabel label(const std::string& prefix) const {
    MapLabel map{std::nullopt, text_or_empty(prefix + "file")};
    if (has(prefix + "level")) map.level = bounded_int(prefix + "level");
    if (has(prefix + "seed")) map.seed = text(prefix + "seed");
    if (!map.file.empty()) map.line = integer(prefix + "line");
    map.title = text_or_empty(prefix + "title");
    return map;
  }

  [[noreturn]] static void refuse(const std::string& key) {
    throw Error(in_quotes(key) + " is missing, or is not as an audit writes it");
  }

 private:
  const Json& json_;
};

Explanation read_explanation(const Fields& failure);

}  // namespace mapgen::report_json
