#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "base/error.hpp"

namespace mapgen::lsp {

using Json = nlohmann::json;

enum class ErrorCode {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  internal_error = -32603,
  not_initialized = -32002,
  request_failed = -32803,  // what any other Error becomes
};

struct ProtocolError : Error {
  ProtocolError(ErrorCode reason, const std::string& message) : Error(message), code(reason) {}

  ErrorCode code;
};

// The member at a path such as "/textDocument/uri", or null. Nothing is copied, since a copy of
// deeply nested JSON would overflow the stack.
inline const Json& member(const Json& object, const char* path) {
  static const Json null;
  const Json::json_pointer pointer(path);
  return object.contains(pointer) ? object.at(pointer) : null;
}

inline std::string text_member(const Json& object, const char* path) {
  const Json& text = member(object, path);
  if (!text.is_string())
    throw ProtocolError(ErrorCode::invalid_params, std::string(path) + " must be a string");
  return text.get<std::string>();
}

}  // namespace mapgen::lsp
