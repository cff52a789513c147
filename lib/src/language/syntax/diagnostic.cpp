#include "language/syntax/diagnostic.hpp"

#include "base/text.hpp"

namespace mapgen {

std::string Diagnostic::text() const {
  std::string result = printable(file);
  if (line > 0) result += ':' + std::to_string(line) + ':' + std::to_string(column);
  result += (is_error ? ": error: " : ": warning: ") + message + '\n';
  if (!underline.empty()) {
    const std::string number = line > 0 ? "  " + std::to_string(line) : " ";
    result += number + " | " + excerpt + '\n';
    result += std::string(number.size(), ' ') + " | " + underline + '\n';
  }
  if (!hint.empty()) result += "  hint: " + hint + '\n';
  return result;
}

}  // namespace mapgen
