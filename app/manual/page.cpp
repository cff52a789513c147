#include "language/syntax/bundled.hpp"
#include "reference.hpp"

namespace mapgen::manual {
namespace {

constexpr std::string_view page_opening = R"(.TH MAPGEN 1 "" "mapgen )" MAPGEN_VERSION R"("
.nh
.ad l
.SH NAME
mapgen \- generate grid maps, and audit them over many seeds
.SH SYNOPSIS
.B mapgen
.RI [ COMMAND "] [" OPTION "]... [" ARGUMENT ]...
.br
.B mapgen \-\-version
.SH DESCRIPTION
.B mapgen
makes dungeons, caves, mazes and towns from a definition and a seed.
The same definition, params and seed always give the same map.
An audit tries many seeds, and names the lines of the definition that broke a map.
.PP
A
.I DEF
with a slash or a dot in it is a file, \- is standard input,
and any other is a bundled definition.
A seed is a decimal number below 2\(ha64; other text is hashed to one.
A
.I RANGE
of seeds is inclusive, as in 0..999 or 5,10\-19.
Results go to standard output, and all else to standard error.
)";

constexpr std::string_view page_closing = R"(.SH EXIT STATUS
.TP
.B 0
Done, or every check passed.
.TP
.B 1
A check failed, a seed gave no map, nothing was found, no way exists, or diff found a change.
.TP
.B 2
Bad usage, definition or input, or a failed read or write.
.TP
.B 130
Interrupted.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If it is set and not empty, only \fB\-\-color always\fR gives colour.
.SH SEE ALSO
The tutorial and the references for the language, the formats and the library, in
.I share/doc/mapgen
under the installation's prefix.
)";

// Text that roff leaves as it is typed, so that examples can be pasted.
std::string roff(std::string_view text) {
  std::string result = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        result += "\\e";
        break;
      case '-':
        result += "\\-";
        break;
      case '\'':
        result += "\\(aq";
        break;
      case '`':
        result += "\\(ga";
        break;
      case '\n':
        result += "\n.br\n\\&";
        break;
      default:
        result += letter;
    }
  }
  return result;
}

std::string item(const std::string& term, std::string_view meaning) {
  return ".TP\n" + term + '\n' + roff(meaning) + '\n';
}

std::string items(const std::vector<Argument>& arguments) {
  std::string text;
  for (const Argument& argument : arguments) {
    std::vector<std::string> term;
    if (!argument.is_positional()) term.push_back("\\fB" + roff(joined(argument.names, ", ")));
    if (!argument.value.empty()) term.push_back("\\fI" + roff(argument.value));
    text += item(joined(term, " ") + "\\fR", argument.help);
  }
  return text;
}

std::string section(const Entry& command) {
  std::string text = ".SS mapgen " + command.name;
  for (const Argument& argument : command.arguments) {
    if (!argument.is_positional()) continue;
    text += argument.is_required ? ' ' + argument.value : " [" + argument.value + ']';
    if (argument.repeats) text += "...";
  }
  return text + '\n' + roff(command.summary) + ".\n" + items(command.arguments) + ".PP\n.EX\n" +
         roff(command.examples) + "\n.EE\n";
}

}  // namespace

std::string manual_page(const Reference& reference) {
  std::string text = std::string(page_opening) + ".SH COMMANDS\n";
  for (const Entry& command : reference.commands) text += section(command);
  text += ".SH OPTIONS OF EVERY COMMAND\n" + items(reference.common) + ".SH BUNDLED DEFINITIONS\n";
  for (const BundledDefinition& bundled : bundled_definitions()) {
    if (!bundled.is_part) text += item(".B " + roff(bundled.name), bundled.summary());
  }
  return text.append(page_closing);
}

}  // namespace mapgen::manual
