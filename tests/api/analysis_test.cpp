#include <doctest/doctest.h>

#include <mapgen/mapgen.hpp>
#include <memory>
#include <string>

namespace mapgen::test {
namespace {

using AnalysisHandle = std::unique_ptr<mapgen_analysis, decltype(&mapgen_analysis_free)>;

TEST_CASE("an analysis gives problems, completions and help for a broken text") {
  const std::string text = "include \"moss\"\nmap {\n  size_x 4\n  relations { flor { on mo";
  const auto part = [&](mapgen_range range) {
    return text.substr(range.from, range.to - range.from);
  };
  Definition settings;
  settings.add_include("moss", "include \"tiles\"\nmoss { glyph \"m\"  colour red }");
  const AnalysisHandle handle(mapgen_analysis_new(), mapgen_analysis_free);
  REQUIRE(mapgen_analyze(handle.get(), settings.handle(), "a", text.data(), text.size()) ==
          MAPGEN_OK);

  std::string marked;
  for (int index = 0; const mapgen_problem* problem = mapgen_problem_at(handle.get(), index);
       ++index) {
    marked += problem->diagnostic->file + (':' + part(problem->range)) + '>' + problem->fix + ' ';
  }
  CHECK(marked == "a:{> a:{> a:flor>floor a:{> a:mo> moss:\"moss\"> ");

  mapgen_range word{};
  REQUIRE(mapgen_complete(handle.get(), text.size(), &word) == MAPGEN_OK);
  CHECK(part(word) == "mo");
  std::string offered;
  for (int index = 0; const auto* item = mapgen_completion_at(handle.get(), index); ++index) {
    CHECK(std::string(item->role) == "tile");
    offered += item->text + std::string(" ");
  }
  CHECK(offered.find(" moss passage ") != std::string::npos);

  const mapgen_help* help = nullptr;
  REQUIRE(mapgen_hover(handle.get(), text.find("size_x"), &help) == MAPGEN_OK);
  REQUIRE(help != nullptr);
  CHECK(part(help->range) == help->title);
  CHECK(std::string(help->text) == "its width, in cells");
  CHECK(mapgen_hover(handle.get(), text.find('4'), &help) == MAPGEN_OK);
  CHECK(help == nullptr);
}

TEST_CASE("an analysis refuses what is no question") {
  const AnalysisHandle handle(mapgen_analysis_new(), mapgen_analysis_free);
  mapgen_range word{};
  CHECK(mapgen_complete(handle.get(), 0, &word) == MAPGEN_ERROR);
  CHECK(std::string(mapgen_analysis_message(handle.get())) == "no text has been analyzed");
  REQUIRE(mapgen_analyze(handle.get(), nullptr, "a", nullptr, 0) == MAPGEN_OK);
  CHECK(mapgen_complete(handle.get(), 1, &word) == MAPGEN_ERROR);
  CHECK(mapgen_complete(handle.get(), 0, nullptr) == MAPGEN_ERROR);
  CHECK(mapgen_hover(handle.get(), 0, nullptr) == MAPGEN_ERROR);
  CHECK(mapgen_analyze(nullptr, nullptr, "a", "", 0) == MAPGEN_ERROR);
  CHECK(mapgen_problem_at(nullptr, 0) == nullptr);
}

TEST_CASE("a diagnostic's length is that of the mistake, however long and whatever it holds") {
  Definition definition;
  CHECK_THROWS(definition.load_text(
      "a", "map { " + std::string(200, 'k') + " 1  color \"\x01é\"  glyph \"a\" }"));
  CHECK(definition.diagnostic(0)->length == 200);
  CHECK(definition.diagnostic(1)->length == 4);
}

}  // namespace
}  // namespace mapgen::test
