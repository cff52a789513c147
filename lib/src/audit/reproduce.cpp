#include "audit/reproduce.hpp"

#include <map>

#include "base/text.hpp"

namespace mapgen {
namespace {

bool is_plain(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') ||
         std::string_view("%+,-./:=@_").find(byte) != std::string_view::npos;
}

// The $'...' form, which keeps control characters out of the report.
std::string escaped_word(std::string_view word) {
  std::string text = "$'";
  for (const char byte : word) {
    const auto code = static_cast<unsigned char>(byte);
    if (is_plain(byte)) {
      text += byte;
    } else {
      text +=
          {'\\', char('0' + (code >> 6)), char('0' + ((code >> 3) & 7)), char('0' + (code & 7))};
    }
  }
  return text + '\'';
}

std::string shell_word(std::string_view word) {
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  if (printable(word) != word) return escaped_word(word);
  std::string text = "'";
  for (const char byte : word) text += byte == '\'' ? "'\\''" : std::string(1, byte);
  return text + '\'';
}

}  // namespace

std::string reproduce_command(const std::string& definition, const LoadOptions& options,
                              std::uint64_t seed) {
  const bool looks_like_option = definition.size() > 1 && definition.starts_with('-');
  std::string command = "mapgen " + shell_word((looks_like_option ? "./" : "") + definition) +
                        " --seed " + std::to_string(seed);
  // Sorted, so that the order in which they were typed does not change a report.
  std::map<std::string, std::string> params;
  for (const auto& [name, value] : options.params) params[name] = value;
  for (const auto& [name, value] : params) command += " --set " + shell_word(name + '=' + value);
  if (options.size) {
    command += " --size " + size_text(*options.size);
  }
  if (!options.root.empty()) command += " --root " + shell_word(options.root);
  return command;
}

}  // namespace mapgen
