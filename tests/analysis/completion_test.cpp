#include "analysis/completion.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "drafts.hpp"
#include "language/syntax/bundled.hpp"
#include "support/shell.hpp"

namespace mapgen::analysis {
namespace {

// With a space on each side of every word.
std::string offers(const std::string& text, const Texts& files = {}) {
  const Draft draft(text, files);
  std::string words = " ";
  for (const Choice& choice : complete(draft.analysis, draft.cursor).choices)
    words += choice.text + ' ';
  return words;
}

void check_offers(const std::string& text, const std::string& wanted, const std::string& unwanted) {
  const std::string words = offers(text);
  INFO(text, " gives", words);
  CHECK(test::contains(words, ' ' + wanted + ' '));
  CHECK(!test::contains(words, ' ' + unwanted + ' '));
}

TEST_CASE("a file offers statements, and an include the bundled parts") {
  CHECK(offers("^") == " include param field edition ");
  CHECK(offers("map { }\npa^\nroom { }") == " include param field edition ");
  check_offers("include \"^", "tiles", "dungeon");
  check_offers("include \"thi^\"\n", "things", "floor");
  check_offers("include ^", "\"puzzles\"", "puzzles");
}

TEST_CASE("a block offers its own keys, but for those that it has") {
  check_offers("map { ^ }", "quest", "count");
  check_offers("map {\n^", "quest", "include");
  check_offers("map {\nsize_x 3\n^\n}", "size_y", "size_x");
  check_offers("room { ^ }\nmap { }", "glyph", "quest");
  check_offers("a { one_of b  ^ }", "flags", "glyph");
  check_offers("map { expect 1\n  ^\n  size_y 3 }", "expect", "size_y");
  check_offers(in_relation_block("count 3  ^"), "near", "glyph");
  CHECK(offers("map { quest { ^ } }") == " from to ");
  CHECK(offers("map { gravity { jump 2 ^") == " leap body fall spare ");
  CHECK(offers("boots { grants { ^") == " jump leap ");
  CHECK(offers("field f { scale 3  ^ }") == " octaves island ridges ");
  CHECK(offers("map { layout maze { ^") == " algorithm braid wall floor entrance exit ");
  CHECK(offers("param how bsp\nmap { layout $how { depth 2 ^") == " min_x min_y gap room ");
  CHECK(offers("map { rewrite { one { } ^") == " legend one all first repeat flags ");
  CHECK(offers("map { rewrite { all { rule { ^") == " flags chance where highest lowest ");
  check_offers("map { layout graph { link a, b\n ^", "link", "gate");
  check_offers("map { layout graph { link a, b { ^", "gate", "seal");
  check_offers("map { layout graph { nodes { room { ^", "as", "near");
}

TEST_CASE("a key offers what it takes") {
  CHECK(offers(in_relation_block("route ^")) == " elbow shortest winding tidy natural direct ");
  CHECK(offers(in_relation_block("to_flags UNIQUE|^")) == " UNIQUE NEAREST ");
  CHECK(offers(in_relation_block("downhill ^")) == " hills ");
  CHECK(offers("map { rewrite { flags ^") == " ROTATE MIRROR ");
  check_offers("a { flags THING|^", "SWITCH", "NEAREST");
  check_offers("a { color ^", "red", "floor");
  check_offers("a { layout ^", "graph", "x");
  check_offers("a { physics ^", "ladder", "wall");
  check_offers(in_relation_block("on ^"), "passage", "room");
  check_offers(in_relation_block("near floor, not ^"), "void", "rug");
  check_offers(in_relation_block("over water ^"), "floor", "count");
  check_offers(in_relation_block("in room:^"), "rug", "count");
  check_offers(in_relation_block("connect ^"), "regions", "all");
  check_offers(in_relation_block("}\n    ^"), "room", "count");
  check_offers("include \"puzzles\"\nmap { layout graph { link a, b { gate ^", "one_way", "map");
  check_offers("include \"tiles\"\na { legend { \"x\" ^", "wall", "glyph");
  CHECK(offers("a { legend { \"x\" kind ^") == " void floor door wall obstacle ");
  CHECK(offers("b { layout graph { nodes { room { as other } } } }\n"
               "map { layout graph { link entry, h^\n nodes { room { as entry } hall { } } } }") ==
        " any entry hall ");
}

TEST_CASE("an expression offers its own terms") {
  check_offers("map { expect 1 and ^", "never_stuck", "roll");
  check_offers(in_relation_block("where min(^"), "hills", "winnable");
  check_offers(in_relation_block("where around(^)"), "wall", "room");
  check_offers(in_relation_block("highest steps(wall, without ^"), "room", "steps");
  check_offers("param n 2\nmap { size_x (2 * ^", "$n", "width");
}

TEST_CASE("a param is offered where its value would fit") {
  const std::string params = "param n 2\nparam style tidy\nparam ground floor\n";
  CHECK(offers(params + in_relation_block("count ^")) == " all $n ");
  CHECK(offers(params + in_relation_block("route $^")) == " $style ");
  CHECK(offers(params + in_relation_block("on ^$gr")) == " $ground ");
  CHECK(offers(params + "a { one_of b $^") == " $n ");
  CHECK(offers("map { levels 2  size_x ^") == " $level ");
  check_offers("param ground fl^\n" + in_relation_block("on $ground"), "floor", "room");
}

TEST_CASE("nothing is offered in a comment, a number, a text or a new name") {
  for (const char* text : {"map { ; ^", "map { size_x 1^", "a { glyph \"^\" }", "a { stamp { \"#^",
                           "param ^", "a { glyph \"a\"^", "a { data { ^"}) {
    CHECK_MESSAGE(offers(text) == " ", text);
  }
  check_offers("a { glyph \";\" ^", "kind", "glyph");
}

TEST_CASE("names come from includes at any depth, and a whole word comes first") {
  const Texts files = {{"a", "include \"b\""}, {"b", "include \"things\"\nmoß { glyph \"m\" }"}};
  const Draft draft("include \"a\"\nmap { relations { gold { on mo^ß", files);
  const Completions found = complete(draft.analysis, draft.cursor);
  CHECK(draft.analysis.sources.text(found.location) == "moß");
  CHECK(found.choices.at(0).text == "moß");
  CHECK(offers(in_relation_block("on passage^")).starts_with(" passage "));
  CHECK(offers("a { flags fill^").starts_with(" FILL "));
}

TEST_CASE("each word of each bundled definition is the first that is offered in its place") {
  for (const BundledDefinition& bundled : bundled_definitions()) {
    const Analysis analysis(*bundled_source(bundled.name));
    std::map<std::pair<const KeyInfo*, Word::Role>, int> tried;
    for (const Word& word : analysis.words) {
      const bool is_free = word.role == Word::Role::definition ||
                           word.role == Word::Role::connective || word.role == Word::Role::file ||
                           word.is_given() ||
                           (word.role == Word::Role::value &&
                            (word.kind() == ValueKind::text || word.text.starts_with('#')));
      if (word.location.file != 0 || is_free || ++tried[{word.key, word.role}] > 2) continue;
      INFO(analysis.sources.where(word.location), ' ', word.text);
      const Completions found = complete(analysis, word.location.offset);
      CHECK((!found.choices.empty() &&
             found.choices.front().text == analysis.sources.text(found.location)));
    }
  }
}

}  // namespace
}  // namespace mapgen::analysis
