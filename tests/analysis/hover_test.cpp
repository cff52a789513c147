#include "analysis/hover.hpp"

#include <doctest/doctest.h>

#include "analysis/choices.hpp"
#include "analysis/layout_keys.hpp"
#include "drafts.hpp"
#include "language/syntax/bundled.hpp"

namespace mapgen::analysis {
namespace {

std::string help_at(const std::string& text) {
  const Draft draft(text);
  const std::optional<Hover> found = hover(draft.analysis, draft.cursor);
  return found ? found->title + '\n' + found->help : "";
}

TEST_CASE("a key's help is that of its place") {
  CHECK(help_at("map { quest { fr^om start } }") == "from\nwhere the walker begins");
  CHECK(help_at(in_relation_block("^from room")) ==
        "from\nwhere a route starts, or what EXTEND grows from");
  CHECK(help_at("a { layout graph { nodes { b { COUNT^ 2") ==
        "count\nmakes a chain of this many rooms");
  CHECK(help_at("a { layout cave { st^eps 2") ==
        "steps\ntimes that the rule is applied; by default 4");
  CHECK(help_at(in_relation_block("where st^eps(wall) > 1")) ==
        "steps(A)\nthe walk to this cell from the nearest match");
  CHECK(help_at(in_relation_block("cull a^ll")) == "cull all\nevery region but the largest");
  CHECK(help_at("a { kind wa^ll }") ==
        "kind wall\ncannot be walked on; routes open it with a door");
  CHECK(help_at("a { data { co^unt 1 } }").empty());
  CHECK(help_at("; cou^nt").empty());
}

TEST_CASE("a structure's help has its glyph, kind, rule and comment") {
  CHECK(help_at("include \"things\"\n; Not this.\n\n; Of iron,\r\n; and heavy.\ngate { like lock  "
                "glyph \";\" }\na { like ga^te }") ==
        "gate { glyph \";\"  kind door  takes key  like lock }\nOf iron,\nand heavy.\ndefined at "
        "main:6");
  CHECK(help_at("param n 1-3, 8  ; rooms\na { size_x ^$n }") ==
        "param n 1-3, 8\nrooms\ndefined at main:1");
  CHECK(help_at(in_relation_block("in ro^om:rug")) ==
        "room { size_x 3  relations { ... } }\ndefined at main:2");
  CHECK(help_at(in_relation_block("in room:r^ug")) == "as rug\na name that is given at main:2");
}

TEST_CASE("every key and fixed word of the tables has help") {
  const auto check_keys = [](std::span<const KeyInfo> keys) {
    for (const KeyInfo& key : keys) {
      CHECK_MESSAGE(!key.help.empty(), std::string(key.name));
      for (const Choice& choice : built_in_choices({.key = &key})) {
        CHECK_MESSAGE(!choice.help.empty(), std::string(key.name), ' ', choice.text);
      }
    }
  };
  check_keys(key_table());
  for (const LayoutInfo& layout : layout_table()) check_keys(layout_keys(layout));
}

TEST_CASE("every word of the bundled definitions has help, but for free text") {
  for (const BundledDefinition& bundled : bundled_definitions()) {
    const Analysis analysis(*bundled_source(bundled.name));
    CHECK(analysis.problems.empty());
    for (const Word& word : analysis.words) {
      const bool is_free = word.role == Word::Role::value &&
                           (word.kind() == ValueKind::text || word.text.starts_with('#'));
      if (word.location.file != 0 || is_free) continue;
      const std::optional<Hover> found = hover(analysis, word.location.offset);
      CHECK_MESSAGE((found && !found->help.empty()), analysis.sources.where(word.location), ' ',
                    word.text);
    }
  }
}

}  // namespace
}  // namespace mapgen::analysis
