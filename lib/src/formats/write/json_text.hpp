#pragma once

#include <concepts>
#include <optional>
#include <string_view>

#include "formats/write/output.hpp"
#include "map/map.hpp"

// Pieces of JSON for writers that stream. A tree for each map would cost more than generating it,
// and the core library, which writes maps and reports, depends on no package.
namespace mapgen {

struct JsonString {
  std::string_view text;
};
// In quotes. Bytes that are not UTF-8 become U+FFFD.
Output& operator<<(Output& output, JsonString string);

// With a point or an exponent, so that it is read back as a real; null if it is not finite.
void put_json(Output& output, double real);
void put_json(Output& output, const Datum& datum);

// Writes "[a,b]", where put(const Item&) writes each item.
template <typename Items, typename Put>
void put_json_list(Output& output, const Items& items, Put put) {
  output << '[';
  bool first = true;
  for (const auto& item : items) {
    if (!first) output << ',';
    first = false;
    put(item);
  }
  output << ']';
}

// The fields of an object, in the order in which they are added.
class JsonFields {
 public:
  // Writes an object, whose fields fill(JsonFields&) adds.
  template <typename Fill>
  static void put_object(Output& output, Fill fill) {
    JsonFields fields(output << '{');
    fill(fields);
    output << '}';
  }

  // `value` is a bool, a number, text, a Datum or nullptr, or an optional or a list of those.
  template <typename Value>
  JsonFields& add(std::string_view name, const Value& value) {
    start(name);
    put_value(value);
    return *this;
  }
  template <typename Fill>
  JsonFields& add_object(std::string_view name, Fill fill) {
    put_object(start(name), fill);
    return *this;
  }
  // A list with an object for each item, whose fields fill(JsonFields&, const Item&) adds.
  template <typename Items, typename Fill>
  JsonFields& add_objects(std::string_view name, const Items& items, Fill fill) {
    put_json_list(start(name), items, [&](const auto& item) {
      put_object(output_, [&](JsonFields& fields) { fill(fields, item); });
    });
    return *this;
  }
  // Writes the name. The caller writes the value.
  Output& start(std::string_view name);

 private:
  explicit JsonFields(Output& output) : output_(output) {}

  template <typename Value>
  void put_value(const Value& value) {
    if constexpr (std::same_as<Value, std::nullptr_t>) {
      output_ << "null";
    } else if constexpr (std::same_as<Value, bool>) {
      output_ << (value ? "true" : "false");
    } else if constexpr (std::integral<Value>) {
      output_ << std::to_string(value);
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      output_ << JsonString{value};
    } else if constexpr (requires { value.has_value(); }) {
      value.has_value() ? put_value(*value) : put_value(nullptr);
    } else if constexpr (requires { value.begin(); }) {
      put_json_list(output_, value, [this](const auto& item) { this->put_value(item); });
    } else {
      put_json(output_, value);
    }
  }

  Output& output_;
  bool is_empty_ = true;
};

}  // namespace mapgen
