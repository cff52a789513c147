#include "lsp/framing.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen::lsp {
namespace {

// JSON takes at most six bytes for one of text.
constexpr std::int64_t longest_content = 8 * limits::definition_bytes;

// It may stand anywhere in the line, since content that was not read ends in no newline.
std::optional<std::string> value_after(std::string_view name, std::string_view line) {
  const std::size_t found = line.rfind(name);
  if (found == std::string_view::npos) return std::nullopt;
  std::string value(line.substr(found + name.size()));
  std::erase_if(value, [](char byte) { return byte == ' ' || byte == '\t' || byte == '"'; });
  return value.substr(0, value.find(';'));
}

}  // namespace

std::optional<std::string> read_frame(std::istream& input) {
  std::optional<std::string> length;
  std::optional<std::string> charset;
  for (bool has_begun = false;;) {
    std::string line;
    if (!std::getline(input, line)) return std::nullopt;
    if (line.ends_with('\r')) line.pop_back();
    if (line.empty() && has_begun) break;
    has_begun = !line.empty();
    line = lower_case(line);
    if (auto value = value_after("content-length:", line)) length = std::move(value);
    if (line.starts_with("content-type:")) charset = value_after("charset=", line);
  }
  const std::optional<std::int64_t> size = parse_integer(length.value_or(""));
  if (!size || *size < 0 || *size > longest_content) {
    throw Error("a header needs a Content-Length, of at most 128 MiB");
  }
  std::string content;
  for (std::array<char, 16384> block; std::ssize(content) < *size;) {
    if (!input.read(block.data(),
                    std::min<std::int64_t>(std::ssize(block), *size - std::ssize(content))))
      return std::nullopt;
    content.append(block.data(), input.gcount());
  }
  if (charset && charset != "utf-8" && charset != "utf8") throw Error("the charset must be utf-8");
  return content;
}

std::string framed(std::string_view content) {
  return ("Content-Length: " + std::to_string(content.size()) + "\r\n\r\n").append(content);
}

}  // namespace mapgen::lsp
