#pragma once

#include <string>
#include <string_view>

#include "formats/write/output.hpp"

// Pieces of XML for writers that stream.
namespace mapgen {

constexpr std::string_view xml_declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

struct XmlAttribute {
  XmlAttribute(std::string_view key, std::string_view text) : name(key), value(text) {}
  XmlAttribute(std::string_view key, std::int64_t number)
      : name(key), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};
// With a space in front. What XML cannot hold, such as most controls, becomes U+FFFD.
Output& operator<<(Output& output, const XmlAttribute& attribute);

}  // namespace mapgen
