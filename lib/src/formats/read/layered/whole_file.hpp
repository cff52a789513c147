#pragma once

#include <cstdint>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/paths.hpp"
#include "formats/read/input.hpp"
#include "map/map.hpp"

// The files of level editors are read whole, as trees: their parts refer to each other in any
// order, and to other files. Here is what bounds such a file, and a way to take values from its
// tree that turns each surprise into an Error.
namespace mapgen {

// Of one file. Its tree takes up to 30 times as much.
constexpr std::size_t whole_file_bytes = std::size_t{64} << 20;

// A file's text, and its name for messages.
struct WholeFile {
  std::string name;
  std::string text;

  // All that is left of the input.
  static WholeFile read(Input& input);
  // Refuses anything but a plain file, as a pipe or a device might never end.
  static WholeFile load(const std::filesystem::path& path);

  nlohmann::json parse_json() const;
  // Throws an Error that names the file, and the line of that byte.
  [[noreturn]] void fail_at(std::size_t offset, const std::string& message) const;
};

// The file that `from` means by `path`. Both are UTF-8.
std::filesystem::path path_beside(const std::filesystem::path& from, std::string_view path);

// "bad JSON: " and the parser's reason, without its position or its last token, which can be huge.
std::string bad_json_message(const nlohmann::json::exception& error);

// A number or a text as it is, and a boolean as 1 or 0. Nothing for any other value.
std::optional<Datum> datum_of(const nlohmann::json& value);

// The members of a JSON object. One that is absent or null is empty, or else the fallback. One of
// another type is an Error that names it, but not the file.
class Members {
 public:
  // The object must outlive this.
  explicit Members(const nlohmann::json& object);

  bool has(const char* key) const { return !operator[](key).is_null(); }
  const nlohmann::json& operator[](const char* key) const;

  const std::string& text(const char* key) const;
  const nlohmann::json::array_t& list(const char* key) const;
  bool flag(const char* key) const;
  double number(const char* key, double fallback = 0) const;
  // It must be there.
  std::int64_t integer(const char* key, std::int64_t least, std::int64_t most) const;

 private:
  [[noreturn]] void refuse(const char* key, const std::string& wanted) const;

  const nlohmann::json& object_;
};

}  // namespace mapgen
