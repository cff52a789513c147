#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

#include "formats/write/output.hpp"
#include "map/map.hpp"

// The writer of all JSON that mapgen prints. A JsonFields is an open object, to which fields are
// added in order; commas, quotes and escapes are its business alone.
//
// It streams to an Output. A tree for each map would cost more than generating the map, and the
// core library, which writes maps and reports, depends on no package.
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

// A field's name. A literal is written as it is, and other text is escaped.
struct JsonName {
  template <std::convertible_to<std::string_view> Text>
  JsonName(const Text& name) : text(name), is_literal(std::is_array_v<Text>) {}

  std::string_view text;
  bool is_literal;
};

class JsonFields {
 public:
  // Writes an object, whose fields fill(JsonFields&) adds.
  template <typename Fill>
  static void put_object(Output& output, Fill fill) {
    JsonFields fields(output << '{');
    fill(fields);
    output << '}';
  }

  // `value` is a bool, a number, text, a Point, a Datum, Data or nullptr, or an optional or a list
  // of those.
  template <typename Value>
  [[gnu::always_inline]] JsonFields& add(JsonName name, const Value& value) {
    start(name);
    put_value(value);
    return *this;
  }
  template <typename Fill>
  JsonFields& add_object(JsonName name, Fill fill) {
    put_object(start(name), fill);
    return *this;
  }
  // A list with an object for each item, whose fields fill(JsonFields&, const Item&) adds.
  template <typename Items, typename Fill>
  JsonFields& add_objects(JsonName name, const Items& items, Fill fill) {
    put_json_list(start(name), items, [&](const auto& item) {
      put_object(output_, [&](JsonFields& fields) { fill(fields, item); });
    });
    return *this;
  }
  // Writes the name. The caller writes the value.
  [[gnu::always_inline]] Output& start(JsonName name) {
    const bool is_first = std::exchange(is_empty_, false);
    if (!name.is_literal) return output_ << (is_first ? "" : ",") << JsonString{name.text} << ':';
    char* place = output_.room(name.text.size() + 4);
    if (!is_first) *place++ = ',';
    *place++ = '"';
    place = std::copy(name.text.begin(), name.text.end(), place);
    *place++ = '"';
    *place++ = ':';
    output_.commit(place);
    return output_;
  }
  // Puts the next field, which is not the first, on a line of its own.
  JsonFields& new_line() {
    output_ << ",\n";
    is_empty_ = true;
    return *this;
  }

 private:
  explicit JsonFields(Output& output) : output_(output) {}

  template <typename Value>
  void put_value(const Value& value) {
    if constexpr (std::same_as<Value, std::nullptr_t>) {
      output_ << "null";
    } else if constexpr (std::same_as<Value, bool>) {
      output_ << (value ? "true" : "false");
    } else if constexpr (std::integral<Value>) {
      constexpr std::size_t longest = 20;
      char* const digits = output_.room(longest);
      output_.commit(std::to_chars(digits, digits + longest, value).ptr);
    } else if constexpr (std::same_as<Value, Point>) {
      output_ << '[' << value.x << ',' << value.y << ']';
    } else if constexpr (std::same_as<Value, Data>) {
      put_object(output_, [&](JsonFields& fields) {
        for (const auto& entry : value) fields.add(entry.first, entry.second);
      });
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
  bool is_empty_ = true;  // or else the next field needs a comma
};

}  // namespace mapgen
