#include "lsp/uri.hpp"

#include <charconv>

#include "base/paths.hpp"
#include "base/text.hpp"

namespace mapgen::lsp {

std::optional<std::string> path_of_uri(std::string_view uri) {
  if (lower_case(uri.substr(0, 6)) != "file:/") return std::nullopt;
  uri.remove_prefix(5);
  if (uri.starts_with("///")) uri.remove_prefix(2);
  if (uri.starts_with("//localhost/")) uri.remove_prefix(11);
  std::string path;
  while (!uri.empty()) {
    unsigned char byte = uri.front();
    const bool is_escape = byte == '%' && uri.size() >= 3;
    if (is_escape && std::from_chars(&uri[1], &uri[2] + 1, byte, 16).ptr != &uri[2] + 1)
      return std::nullopt;
    if (byte == 0) return std::nullopt;
    path += static_cast<char>(byte);
    uri.remove_prefix(is_escape ? 3 : 1);
  }
  // On Windows, the drive follows a slash.
  const bool has_drive =
      path.size() > 2 && path[2] == ':' && path_of(path.substr(1)).has_root_name();
  return has_drive ? path.substr(1) : path;
}

std::string uri_of_path(std::string_view path) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/:";
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string uri = path.starts_with("//")  ? "file:"
                    : path.starts_with('/') ? "file://"
                                            : "file:///";
  for (const char byte : path) {
    if (plain.find(byte) != std::string_view::npos) {
      uri += byte;
    } else {
      uri += {'%', digits[(byte >> 4) & 15], digits[byte & 15]};
    }
  }
  return uri;
}

}  // namespace mapgen::lsp
