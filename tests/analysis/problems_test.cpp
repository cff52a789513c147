#include <doctest/doctest.h>

#include "analysis/navigation.hpp"
#include "drafts.hpp"

namespace mapgen::analysis {
namespace {

std::string problems_of(const std::string& text, const Texts& files = {}) {
  const Draft draft(text, files);
  std::string lines;
  for (const Problem& problem : draft.analysis.problems) {
    const Origin origin = draft.analysis.sources.origin(problem.location);
    lines += std::to_string(origin.line) + " [" +
             std::string(draft.analysis.sources.text(problem.location)) + "] " +
             problem.diagnostic.message + '\n';
  }
  return lines;
}

std::string symbols_of(const std::string& text) {
  const Draft draft(text);
  std::string names;
  for (const Symbol& symbol : find_symbols(draft.analysis, 0)) names += symbol.name.text + ' ';
  return names;
}

TEST_CASE("a missing brace is blamed on its own block, and what follows is still read") {
  const std::string text =
      "include \"tiles\"\nroom {\n  relations {\n    floor { flags FILL\n    wall { flags BORDER "
      "}\n  }\n}\n"
      "map { size_x 5  size_y 5  relations { room { }  gld { } } }\n";
  CHECK(problems_of(text) == "4 [{] this '{' is never closed\n8 [gld] unknown structure 'gld'\n");
  CHECK(symbols_of(text) == "room map ");
  CHECK(symbols_of("a {\nparam b 1\nfield c { }\nd {\n  relations {\n}\ne { }") == "a b c d e ");
  CHECK(symbols_of("a {\nsize_x 3\nrelations { }\n\nb { }") == "a b ");
  CHECK(symbols_of("a {\n  3 {\n}\nb { }") == "a b ");
  CHECK(problems_of("a { } }\nb { like a }") == "1 [}] this '}' closes nothing\n");
}

TEST_CASE("names outlast a missing include, and any number of errors") {
  CHECK(symbols_of("include \"nowhere\"\na { }") == "a ");
  std::string text;
  for (int line = 0; line < 100; ++line) text += "? \n";
  CHECK(symbols_of(text + "a { }") == "a ");
}

TEST_CASE("a problem marks whole characters of the text as it was given") {
  CHECK(problems_of("\ufeffa { glyph \"é\"  kind flör }") ==
        "1 [flör] expected floor, door, wall or obstacle, not 'flör'\n");
  CHECK(problems_of("param a\r\n") == "1 [] expected a value after 'a'\n");
  CHECK(problems_of("param a\u00a0") == "1 [\u00a0] expected a value after 'a'\n");
  CHECK(problems_of("param a") == "1 [] expected a value after 'a'\n");
  CHECK(problems_of("\ninclude \"a\"", {{"a", "include \"b\""}, {"b", "c { like d }"}}) ==
        "2 [\"a\"] unknown structure 'd'\n");
}

TEST_CASE("each kind of 'did you mean' has a fix that mends the text") {
  const std::string right = R"(include "tiles"
param width 9
param shift 1
field hills { octaves 2 }
room { size_x 5  size_y 5  relations { floor { flags FILL }  wall { flags BORDER } } }
cellar { layout graph { nodes { room { as entry }  room { as store } }  link store, entry } }
map {
  size_x $width  size_y 9
  relations {
    room { x +$shift }
    gold { in room:floor  highest hills }
    water { from gold  to room  route winding  downhill hills }
  }
  expect reachable(gold, room) and regions > 0
}
)";
  REQUIRE(problems_of(right) == "");
  for (const std::string word : {"include", "tiles", "octaves", "BORDER", "graph", "link",
                                 " store,", "$width", "$shift", "room:floor", "highest hills",
                                 "winding", "downhill hills", "reachable", "regions", "  water"}) {
    std::string text = right;
    text.erase(text.find(word) + word.size() - 3, 1);
    const Draft draft(text);
    for (const Problem& problem : draft.analysis.problems) {
      if (problem.fix.empty()) continue;
      text.replace(problem.location.offset, problem.location.length, problem.fix);
      break;
    }
    CHECK(text == right);
  }
}

}  // namespace
}  // namespace mapgen::analysis
