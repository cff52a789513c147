#include <doctest/doctest.h>

#include <map>
#include <mapgen/mapgen.hpp>
#include <string>

#include "keep.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

using Archive = std::map<std::string, std::string>;

const char* read_archive(void* archive, const char* path, std::size_t* size) {
  const Archive& files = *static_cast<Archive*>(archive);
  const auto file = files.find(path);
  if (file == files.end()) return nullptr;
  *size = file->second.size();
  return file->second.data();
}

template <typename Call>
std::string error_of(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace

TEST_CASE("a seed as text gives the program's map") {
  const Definition definition("dungeon");
  Map map;
  for (const std::string seed : {"42", "blue moon", "18446744073709551615"}) {
    REQUIRE(map.generate_text(definition, seed));
    CHECK(map.render() == Shell().run("mapgen dungeon --seed '" + seed + "'").out);
  }
  CHECK(map.info().seed == UINT64_MAX);
  CHECK(mapgen_generate_text(map.handle(), definition.handle(), "-1") == MAPGEN_ERROR);
  CHECK(mapgen_map_cells(map.handle()) == nullptr);
}

TEST_CASE("diagnostics give their positions") {
  Definition definition;
  CHECK_THROWS_AS(definition.load_text("é.struct", "map {\n  size_x 5 size_y 5\n  relatoins {}\n}"),
                  Error);
  const Diagnostic* first = definition.diagnostic(0);
  REQUIRE(first != nullptr);
  CHECK(first->is_error == 1);
  CHECK(first->file == std::string("é.struct"));
  CHECK(first->line == 3);
  CHECK(first->column == 3);
  CHECK(first->length == 9);
  CHECK(first->hint == std::string("did you mean 'relations'?"));

  definition.load_text(
      "tight.struct",
      "box { size_x 2 size_y 2 }\nmap { size_x 3 size_y 3\nrelations { box { count 2 } } }");
  CHECK(definition.diagnostic(0) == nullptr);
  Map map;
  CHECK(map.failure() == nullptr);
  REQUIRE_FALSE(map.generate(definition, 1));
  CHECK(map.failure()->line == 3);
}

TEST_CASE("errors name no option of the program's") {
  const Definition dungeon("dungeon");
  Report report;
  report.add_statistic("1 +");
  const std::map<std::string, std::string> errors = {
      {"set the definition's size", error_of([] { Definition().load_text("a", "map {}"); })},
      {"set the definition's root", error_of([] { Definition().load_text("a", "room {}"); })},
      {"param rooms", error_of([] { Definition("dungeon").set_param("rooms", "6-"); })},
      {"statistic", error_of([&] { report.audit(dungeon, 0, 1); })}};
  for (const auto& error : errors) {
    INFO(error.second);
    CHECK(error.second.find(error.first) != std::string::npos);
    CHECK(error.second.find("--") == std::string::npos);
  }
}

TEST_CASE("a definition lists its params as they stand") {
  Definition definition;
  definition.load_text("keep.struct", keep);
  definition.set_param("least", 9);
  CHECK(definition.param(0)->integer == 9);
  CHECK(definition.param(1)->text == std::string("3-4"));
  CHECK(definition.param(2) == nullptr);
}

TEST_CASE("data that is worked out from a structure's place is there to read") {
  Definition definition;
  definition.load_text("row", R"(rat { glyph "r" data { hp (10 + x) } }
                                 map { size_x 5 size_y 1 relations { rat { x 3 } } })");
  Map map;
  REQUIRE(map.generate(definition, 1));
  REQUIRE(map.find_datum(1, "hp") != nullptr);
  CHECK(map.find_datum(1, "hp")->integer == 13);
}

TEST_CASE("files come through the caller's reader") {
  Archive files = {{"maps/cave.struct", "include \"cave\"\ninclude \"../parts/extra\"\n"},
                   {"parts/extra.struct", "param extra 7\n"}};
  Definition definition;
  definition.set_file_reader(read_archive, &files);
  definition.load("./maps/cave.struct");
  Map map;
  REQUIRE(map.generate(definition, 4));
  CHECK(map.render() == Shell().run("mapgen cave --seed 4").out);
  CHECK(map.render("json", MAPGEN_NO_GRIDS).find(R"("extra":7)") != std::string::npos);
  CHECK(
      error_of([&] { definition.load("maps/lost.struct"); }).starts_with("cannot read maps/lost"));
}

TEST_CASE("a stopped audit does not pass, and resumes to the same report") {
  Definition definition;
  definition.load_text("keep.struct", keep);
  Report whole;
  Report stepped;
  for (Report* report : {&whole, &stepped}) {
    report->add_expectation("count(urn) > 0");
    report->add_statistic("walkable");
  }
  CHECK_FALSE(whole.audit_text(definition, "0..59,100"));
  stepped.set_progress([](void*, std::uint64_t) { return 0; }, nullptr);
  CHECK_FALSE(stepped.audit_text(definition, "0..59,100", 1));
  CHECK(stepped.findings().remaining == 60);
  while (stepped.findings().remaining > 0) stepped.resume(1);
  CHECK(stepped.findings().json == std::string(whole.findings().json));
  CHECK_THROWS_AS(stepped.resume(), Error);

  Report sound;
  sound.set_progress([](void*, std::uint64_t) { return 0; }, nullptr);
  CHECK_FALSE(sound.audit(Definition("maze"), 0, 1, 1));
  CHECK(sound.resume(1));
}

TEST_CASE("the bundled definitions and the formats are listed") {
  Map map;
  int count = 0;
  for (; const mapgen_bundled* bundled = mapgen_bundled_at(count); ++count) {
    if (bundled->name != std::string("maze")) continue;
    Definition definition;
    definition.load_text("mine", bundled->text);
    REQUIRE(map.generate(definition, 1));
  }
  CHECK(count > 10);
  CHECK(mapgen_word_at(0)->role == std::string("statement"));
  CHECK(mapgen_word_at(-1) == nullptr);
  CHECK(mapgen_format_at(0)->extension == std::string(".txt"));
  CHECK(map.render(mapgen_format_at(0)->name) == Shell().run("mapgen maze --seed 1").out);
}

}  // namespace mapgen::test
