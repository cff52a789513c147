#include "formats/read/layered/whole_file.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <system_error>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

// Where the brackets first go past the limit, or npos. Copying or printing a tree recurses.
std::size_t too_deep_at(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"') in_string = !in_string;
    if (in_string) {
      if (byte == '\\') ++at;
    } else if (byte == ']' || byte == '}') {
      --depth;
    } else if ((byte == '[' || byte == '{') && ++depth > limits::nesting) {
      return at;
    }
  }
  return std::string_view::npos;
}

}  // namespace

WholeFile WholeFile::read(Input& input) {
  WholeFile file{input.name(), ""};
  while (!input.ahead().empty()) {
    file.text += input.ahead();
    input.skip(input.ahead().size());
    if (file.text.size() > whole_file_bytes) input.fail(0, "is past the limit of 64 MiB");
  }
  return file;
}

WholeFile WholeFile::load(const std::filesystem::path& path) {
  const std::string name = path_text(path);
  std::error_code error;
  std::ifstream stream;
  if (std::filesystem::is_regular_file(path, error)) stream.open(path, std::ios::binary);
  if (!stream.is_open()) {
    throw Error("cannot read '" + printable(name) +
                "': " + (error ? error.message() : "it is not a file that can be opened"));
  }
  Input input(stream, name);
  return read(input);
}

nlohmann::json WholeFile::parse_json() const {
  if (const std::size_t at = too_deep_at(text); at != std::string_view::npos) {
    fail_at(at, "nested past the limit of 64 levels");
  }
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& error) {
    fail_at(error.byte - 1, bad_json_message(error));
  } catch (const nlohmann::json::exception& error) {
    throw Error(located(name, 0, bad_json_message(error)));
  }
}

void WholeFile::fail_at(std::size_t offset, const std::string& message) const {
  const std::string_view before = std::string_view(text).substr(0, offset);
  throw Error(located(name, 1 + std::ranges::count(before, '\n'), message));
}

std::filesystem::path path_beside(const std::filesystem::path& from, std::string_view path) {
  return (from.parent_path() / path_of(path)).lexically_normal();
}

std::string bad_json_message(const nlohmann::json::exception& error) {
  std::string_view reason = error.what();
  reason = reason.substr(0, reason.find("; last read"));
  const std::size_t dash = reason.find(" - ");
  reason.remove_prefix(dash != std::string_view::npos ? dash + 3 : reason.find("] ") + 2);
  return "bad JSON: " + printable(reason.substr(0, 120));
}

std::optional<Datum> datum_of(const nlohmann::json& value) {
  if (value.is_boolean()) return std::int64_t{value.get<bool>() ? 1 : 0};
  if (value.is_number_integer()) return value.get<std::int64_t>();
  if (value.is_number()) return value.get<double>();
  if (value.is_string()) return value.get<std::string>();
  return std::nullopt;
}

Members::Members(const nlohmann::json& object) : object_(object) {
  if (!object.is_object() && !object.is_null()) {
    throw Error(std::string("expected an object, but found a JSON ") + object.type_name());
  }
}

const nlohmann::json& Members::operator[](const char* key) const {
  static const nlohmann::json absent;
  const auto found = object_.find(key);
  return found == object_.end() ? absent : *found;
}

void Members::refuse(const char* key, const std::string& wanted) const {
  const nlohmann::json& value = operator[](key);
  const std::string name = '"' + std::string(key) + '"';
  if (value.is_null()) throw Error(name + " is missing");
  const std::string found = value.is_string()       ? in_quotes(value.get<std::string>())
                            : value.is_structured() ? std::string("an ") + value.type_name()
                                                    : value.dump();
  throw Error(name + " should be " + wanted + ", not " + found);
}

const std::string& Members::text(const char* key) const {
  static const std::string empty;
  const nlohmann::json& value = operator[](key);
  if (value.is_null()) return empty;
  if (!value.is_string()) refuse(key, "text");
  return value.get_ref<const std::string&>();
}

const nlohmann::json::array_t& Members::list(const char* key) const {
  static const nlohmann::json::array_t empty;
  const nlohmann::json& value = operator[](key);
  if (value.is_null()) return empty;
  if (!value.is_array()) refuse(key, "a list");
  return value.get_ref<const nlohmann::json::array_t&>();
}

bool Members::flag(const char* key) const {
  const nlohmann::json& value = operator[](key);
  if (value.is_null()) return false;
  if (!value.is_boolean()) refuse(key, "true or false");
  return value.get<bool>();
}

double Members::number(const char* key, double fallback) const {
  const nlohmann::json& value = operator[](key);
  if (value.is_null()) return fallback;
  if (!value.is_number()) refuse(key, "a number");
  return value.get<double>();
}

std::int64_t Members::integer(const char* key, std::int64_t least, std::int64_t most) const {
  const nlohmann::json& value = operator[](key);
  const double found = value.is_number() ? value.get<double>() : 0.5;
  if (found != std::floor(found) || found < static_cast<double>(least) ||
      found > static_cast<double>(most)) {
    refuse(key, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return static_cast<std::int64_t>(found);
}

}  // namespace mapgen
