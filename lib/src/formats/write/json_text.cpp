#include "formats/write/json_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mapgen {

using nlohmann::json;

Output& operator<<(Output& output, JsonString string) {
  const bool plain = std::all_of(string.text.begin(), string.text.end(), [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  });
  if (plain) return output << '"' << string.text << '"';
  return output << json(string.text).dump(-1, ' ', false, json::error_handler_t::replace);
}

void put_json(Output& output, const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum)) output << JsonString{*text};
  if (const auto* whole = std::get_if<std::int64_t>(&datum)) output << *whole;
  if (const auto* real = std::get_if<double>(&datum)) output << json(*real).dump();
}

}  // namespace mapgen
