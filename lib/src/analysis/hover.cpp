#include "analysis/hover.hpp"

#include <algorithm>

#include "analysis/choices.hpp"
#include "analysis/cursor.hpp"
#include "analysis/fixed_words.hpp"
#include "analysis/navigation.hpp"
#include "base/text.hpp"
#include "language/check/levels.hpp"

namespace mapgen::analysis {
namespace {

constexpr std::size_t longest_summary = 100;

std::string_view without_margins(std::string_view text, std::string_view margin) {
  text.remove_prefix(std::min(text.find_first_not_of(margin), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

// The comment on the line, or else those on the lines just above it.
std::string comment_at(Location location, const Reporter& sources) {
  const std::string_view text = sources.source(location.file).text;
  const auto end =
      static_cast<int>(std::min(text.find_first_of("\r\n", location.offset), text.size()));
  if (const int start = Cursor(text, end).comment; start >= 0) {
    return printable(without_margins(text.substr(start, end - start), "; \t"));
  }
  constexpr int most_lines = 12;
  std::string comment;
  int below = sources.line_start(location);
  for (int count = 0; count < most_lines && below > 0; ++count) {
    const int start = sources.line_start({location.file, below - 1});
    const std::string_view line = without_byte_order_mark(text.substr(start, below - start));
    if (!without_margins(line, " \t").starts_with(';')) break;
    comment.insert(0, printable(without_margins(line, "; \t")) + (count > 0 ? "\n" : ""));
    below = start;
  }
  return comment;
}

std::string value_text(const Node& node, const Reporter& sources) {
  std::string text;
  for (const Item& item : node.items) {
    text += (text.empty() ? "" : ", ") + std::string(sources.text(item.location));
    if (text.size() > longest_summary) return text + ", ...";
  }
  return text;
}

// What the checker made of a tile, which `like` and the defaults have a part in.
std::string tile_text(const Tile& tile) {
  const std::string escape = tile.glyph == "\"" || tile.glyph == "\\" ? "\\" : "";
  std::string text = "glyph \"" + escape + tile.glyph + "\"  kind " +
                     std::string(kind_names[static_cast<int>(tile.kind)]);
  if (tile.rule != Rule::none && tile.rule != Rule::toggles) {
    text += "  " + std::string(rule_names[static_cast<int>(tile.rule)]) + ' ' + tile.rule_value();
  }
  return text;
}

std::optional<Hover> hover_on_name(const Word& word, const Analysis& analysis) {
  const std::optional<Location> place = find_definition(analysis, word);
  if (!place) {
    if (word.name() == Name{NameKind::structure, "void"}) {
      return Hover{word.location, "void", std::string(help_for_fixed_word("kind", "void"))};
    }
    if (word.name() != Name{NameKind::param, "level"} || !mentions_levels(analysis.document))
      return std::nullopt;
    return Hover{word.location, "$level", "the number of the level, from 1"};
  }
  const Node* const node = definition_named(analysis.document, word.name());
  std::string help = comment_at(*place, analysis.sources);
  if (!help.empty()) help += '\n';
  help += (node != nullptr ? "defined at " : "a name that is given at ") +
          analysis.sources.where(*place);
  return Hover{word.location,
               node != nullptr ? summary_of(*node, word.names, analysis) : "as " + word.text, help};
}

std::optional<Hover> hover_on_include(const Word& word, const Analysis& analysis) {
  const std::optional<Location> start = find_definition(analysis, word);
  if (!start) return std::nullopt;
  const Source& source = analysis.source(start->file);
  const std::string comment = comment_at(*start, analysis.sources);
  return Hover{word.location, "include \"" + printable(word.text) + '"',
               comment + (comment.empty() ? "" : "\n") +
                   (source.bundled ? "bundled with mapgen" : printable(source.name))};
}

}  // namespace

std::string summary_of(const Node& definition, NameKind kind, const Analysis& analysis) {
  const std::string& name = definition.key.text;
  if (kind == NameKind::param)
    return printable("param " + name + ' ' + value_text(definition, analysis.sources));
  const Tile* const tile = kind == NameKind::structure ? analysis.tile_named(name) : nullptr;
  std::string body = tile != nullptr ? tile_text(*tile) : "";
  for (const Node& entry : definition.children) {
    const std::string key = plain_key(entry.key.text);
    if (tile != nullptr &&
        (key == "glyph" || key == "kind" || std::ranges::count(rule_names, key) > 0))
      continue;
    if (!body.empty()) body += "  ";
    if (body.size() > longest_summary) {
      body += "...";
      break;
    }
    body += key;
    if (!entry.items.empty()) body += ' ' + value_text(entry, analysis.sources);
    if (entry.formula != nullptr) body += " ...";
    if (entry.has_block) body += " { ... }";
  }
  return printable((kind == NameKind::field ? "field " : "") + name + " { " + body +
                   (body.empty() ? "}" : " }"));
}

std::optional<Hover> hover(const Analysis& analysis, int offset) {
  const Word* const word = analysis.word_at(offset);
  if (word == nullptr) return std::nullopt;
  if (word->names != NameKind::none) return hover_on_name(*word, analysis);
  if (word->role == Word::Role::file) return hover_on_include(*word, analysis);
  const std::string text =
      word->role == Word::Role::key ? plain_key(word->text) : lower_case(word->text);
  if (word->role == Word::Role::connective) {
    const std::string help(help_for_fixed_word("", text));
    return help.empty() ? std::nullopt : std::optional(Hover{word->location, text, help});
  }
  for (const Choice& choice : built_in_choices(*word)) {
    if (lower_case(choice.text) != text) continue;
    const bool is_value = choice.role == Choice::Role::value || choice.role == Choice::Role::layout;
    const std::string key = is_value ? std::string(word->key->name) + ' ' : "";
    return Hover{word->location, key + choice.text + choice.arguments, choice.help};
  }
  return std::nullopt;
}

}  // namespace mapgen::analysis
