#include "formats/write/tiled/xml_text.hpp"

#include "base/text.hpp"

namespace mapgen {

Output& operator<<(Output& output, const XmlAttribute& attribute) {
  output << ' ' << attribute.name << "=\"";
  for (std::string_view rest = attribute.value; !rest.empty();) {
    const char32_t character = take_character(rest);
    const bool is_blank = character == '\t' || character == '\n' || character == '\r';
    if (is_blank || character == '&' || character == '<' || character == '>' || character == '"') {
      output << "&#" << static_cast<int>(character) << ';';
    } else {
      const bool is_allowed = character >= ' ' && character != 0xfffe && character != 0xffff &&
                              character != invalid_character;
      output << to_utf8(is_allowed ? character : 0xfffd);
    }
  }
  return output << '"';
}

}  // namespace mapgen
