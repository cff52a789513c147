#include "analysis/rename.hpp"

#include <doctest/doctest.h>

#include <map>
#include <memory>
#include <set>

#include "analysis/navigation.hpp"
#include "base/error.hpp"
#include "drafts.hpp"
#include "generate/generator.hpp"
#include "language/graph_plan.hpp"
#include "language/syntax/bundled.hpp"
#include "support/samples.hpp"
#include "support/shell.hpp"

namespace mapgen::analysis {
namespace {

// The files that change, joined; or else the refusal.
std::string renamed(const std::string& text, const std::string& new_name, const Texts& files = {}) {
  const Draft draft(text, files);
  Workspace workspace{.read_include = reader_of(files)};
  for (const auto& [name, other] : files) workspace.files.push_back({name, other});
  const Word* const word = draft.analysis.word_at(draft.cursor);
  REQUIRE(word != nullptr);
  std::string texts;
  try {
    for (const auto& [key, file] :
         rename(word->name(), new_name, draft.analysis.source(0), workspace)) {
      texts += (texts.empty() ? "" : " | ") + file.new_text;
    }
  } catch (const Error& error) {
    return error.what();
  }
  return texts;
}

TEST_CASE("a definition is the one that counts, or the node of the same graph") {
  const auto line_of = [](const std::string& text) {
    const Draft draft(text, {{"part", "\nmoss { glyph \"m\" }"}});
    const auto place = find_definition(draft.analysis, *draft.analysis.word_at(draft.cursor));
    return place ? draft.analysis.sources.where(*place) : "";
  };
  CHECK(line_of("include \"part\"\na { like mo^ss }") == "part:2");
  CHECK(line_of("include \"pa^rt\"") == "part:1");
  CHECK(line_of("include \"part\"\na { like mo^ss }\nmoss { }") == "main:3");
  CHECK(line_of("n { }\nparam n 1\na { size_x $n^ }") == "main:2");
  CHECK(line_of("a { layout graph { nodes { r { as n } } } }\nb { layout graph { nodes { r { as n "
                "} }\nlink ^n, n } }") == "main:2");
  CHECK(line_of("a { like ^b }").empty());
}

TEST_CASE("a rename changes names, and no key, comment, text or name of another kind") {
  CHECK(renamed("param door 1 ; door\nparam way door\nd^oor { glyph \"+\"  data { door door } }\n"
                "a { size_x $door  relations { doors { }  $way { to a:door  door \"door\" } } }",
                "gate") ==
        "param door 1 ; door\nparam way gate\ngate { glyph \"+\"  data { door door } }\n"
        "a { size_x $door  relations { gates { }  $way { to a:gate  door \"gate\" } } }");
  CHECK(renamed("param ^n 2\nn { size_x -$n..$n  data { n ($n) }  ensure $n > 1 when $n }", "é") ==
        "param é 2\nn { size_x -$é..$é  data { n ($é) }  ensure $é > 1 when $é }");
}

TEST_CASE("a rename follows a node through its graph") {
  CHECK(renamed("a { layout graph { nodes { r { as ^any } }  ends any, any  link any any, any } }",
                "n") == "a { layout graph { nodes { r { as n } }  ends n, n  link any n, n } }");
}

TEST_CASE("a rename reaches the files that include the name's, and no others") {
  const Texts files = {{"a", "include \"main\"\ninclude \"b\""},
                       {"b", "x { like moss }"},
                       {"c", "include \"b\"\nmoss { }"},
                       {"other", "moss { }"}};
  Texts with_main = files;
  with_main["main"] = "moss { }";
  CHECK(renamed("mo^ss { }", "fern", with_main) ==
        "x { like fern } | include \"b\"\nfern { } | fern { }");
}

TEST_CASE("a rename that would change what a definition means is refused") {
  const auto check_refused = [](const std::string& text, const std::string& name,
                                const std::string& reason) {
    const std::string result = renamed(text, name);
    CHECK_MESSAGE(test::contains(result, reason), text, " gives ", result);
  };
  const std::string cave = "map { size_x 9  size_y 9  layout cave }";
  check_refused("^a { }", "1a", "is no name");
  check_refused("^a { }", "a b", "is no name");
  check_refused("^a { }\nb { }", "b", "already a name, at main:2");
  check_refused("^a { }", "void", "name of an unpainted cell");
  check_refused("a { like ^b }", "c", "no file defines it");
  check_refused("^a { }\nb { like a, }", "c", "mend that first");
  check_refused("include \"tiles\"\n^wall { kind wall }", "c", "the bundled 'tiles'");
  check_refused("^wall { kind wall }\n" + cave, "rock", "main:2 would no longer use it");
  check_refused("^rock { kind wall }\n" + cave, "wall", "main:2 would begin to use it");
  check_refused("^tree { kind obstacle }", "bush", "first letter");
  check_refused("^a { glyph \"a\" }\nb { relations { a { on a } } }", "not", "cannot rename");
  check_refused("^a { }\nb { relations { a { connect a } } }", "regions", "cannot rename");
  check_refused("b { size_x 2  size_y 2  relations { } }\nm^ap { size_x 1  size_y 1 }", "c",
                "another root");
  check_refused("field ^a { }", "edge", "already has a meaning");
}

// Names choose random streams. This gives a renamed plan the streams of the original, after which
// nothing may be left to tell their maps apart.
class StreamRestorer {
 public:
  StreamRestorer(const std::string& old_name, const std::string& new_name)
      : old_(old_name), new_(new_name) {}

  void restore(const Plan& original, Plan& plan) const {
    for (std::size_t index = 0; index < plan.variables.size(); ++index) {
      plan.variables[index].label = original.variables.at(index).label;
    }
    for (FieldPlan& field : plan.fields) restore(field.name);
    for (StructureType& type : plan.catalog.types) restore(type.name);
    for (Blueprint& blueprint : plan.blueprints) {
      restore(blueprint.relations, plan);
      if (!blueprint.graph) continue;
      restore(blueprint.graph->nodes, plan);
      for (NodeFacts& facts : blueprint.graph->facts) restore(facts.name);
    }
  }

 private:
  void restore(std::string& name) const { name = name == new_ ? old_ : name; }
  void restore(std::vector<Relation>& relations, const Plan& plan) const {
    std::map<TypeId, int> earlier;
    for (Relation& relation : relations) {
      const TypeId type = relation.subject.type;
      relation.label = derive(fnv1a(plan.catalog.types[type].name), earlier[type]++);
      restore(relation.relations, plan);
    }
  }

  const std::string& old_;
  const std::string& new_;
};

std::string picture_of(const std::shared_ptr<const Plan>& plan) {
  Generator generator(*plan);
  REQUIRE(generator.generate(1));
  Map map;
  generator.replay(map);
  std::string glyphs;
  for (const TileIndex tile : map.tiles) glyphs += map.legend[tile].glyph;
  return glyphs;
}

TEST_CASE("renaming each name of a bundled definition gives the same map") {
  int renames = 0;
  // Between them, these have every kind of name.
  const std::set<std::string_view> varied = {"castle", "dungeon", "island", "maze", "ruins"};
  for (const BundledDefinition& bundled : bundled_definitions()) {
    if (bundled.is_part || !(test::is_exhaustive() || varied.contains(bundled.name))) continue;
    const Source source{"copy", std::string(bundled.text)};
    const Outline outline(source, nullptr);
    const std::shared_ptr<const Plan> original = load(source, {.read_include = nullptr}).plan;
    const std::string picture = picture_of(original);
    std::set<std::pair<NameKind, std::string>> names;
    for (const Word& word : outline.words) {
      if (word.location.file == 0 && (word.role == Word::Role::definition || word.is_given()))
        names.emplace(word.names, word.text);
    }
    for (const auto& [kind, name] : names) {
      INFO(std::string(bundled.name), ' ', name);
      // It keeps its place in the alphabet, which is the order of a plan's lists.
      const std::string new_name = name + '0';
      std::string text;
      try {
        text =
            rename({kind, name}, new_name, source, {.read_include = nullptr}).at("copy").new_text;
      } catch (const Error& error) {
        const std::string reason = error.what();
        CHECK_MESSAGE((test::contains(reason, "the bundled") ||
                       test::contains(reason, "by default") || name == "map"),
                      reason);
        continue;
      }
      const Loaded loaded = load({"copy", text}, {.read_include = nullptr});
      REQUIRE(loaded.messages() == "");
      StreamRestorer(name, new_name)
          .restore(*original, *std::const_pointer_cast<Plan>(loaded.plan));
      CHECK(picture_of(loaded.plan) == picture);
      ++renames;
    }
  }
  CHECK(renames > 30);
}

}  // namespace
}  // namespace mapgen::analysis
