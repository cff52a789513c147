#include "language/syntax/bundled.hpp"

#include <array>

namespace mapgen {
namespace {

constexpr auto compiled_in = std::to_array<BundledDefinition>({
#include "bundled.inc"
});

}  // namespace

std::string_view BundledDefinition::summary() const {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  return line.starts_with("; ") ? line.substr(2) : "";
}

std::span<const BundledDefinition> bundled_definitions() { return compiled_in; }

const BundledDefinition* find_bundled(std::string_view name) {
  for (const BundledDefinition& definition : compiled_in) {
    if (definition.name == name) return &definition;
  }
  return nullptr;
}

}  // namespace mapgen
