#include <doctest/doctest.h>

#include <mapgen/mapgen.hpp>
#include <nlohmann/json.hpp>
#include <thread>
#include <vector>

#include "keep.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

using nlohmann::json;

Definition load_keep() {
  Definition definition;
  definition.load_text("keep.struct", keep);
  return definition;
}

std::string program_output(const std::string& arguments) {
  const Shell shell;
  shell.write("keep.struct", keep);
  return shell.run("mapgen " + arguments).out;
}

template <typename DatumAt>
json data_json(DatumAt datum_at) {
  json data = json::object();
  for (int index = 0; const Datum* datum = datum_at(index); ++index) {
    data[datum->key] = datum->type == MAPGEN_TEXT   ? json(datum->text)
                       : datum->type == MAPGEN_REAL ? json(datum->real)
                                                    : json(datum->integer);
  }
  return data;
}

json structure_json(const Map& map, int index) {
  const Structure& it = map.structure(index);
  json entry = {{"name", it.name},
                {"parent", it.parent < 0 ? json() : json(it.parent)},
                {"x", it.x},
                {"y", it.y},
                {"width", it.width},
                {"height", it.height},
                {"id_1", it.id_1},
                {"id_2", it.id_2},
                {"data", data_json([&](int rank) { return map.datum(index, rank); })}};
  if (*it.via != '\0') entry["via"] = it.via;
  if (it.join_count > 0) entry["joins"] = std::vector(it.joins, it.joins + it.join_count);
  if (entry["name"] == "shrine") {
    entry.update({{"rotation", it.rotation}, {"mirrored", it.mirrored != 0}});
  }
  return entry;
}

// The fields of `-f json`, from what the interface reads.
json map_json(const Map& map) {
  const Info& info = map.info();
  json result = {{"seed", std::to_string(info.seed)},
                 {"moves", info.moves},
                 {"wrap", info.wrap_x != 0 && info.wrap_y == 0 ? "x" : "other"},
                 {"params", data_json([&](int rank) { return map.param(rank); })}};
  for (int y = 0; y < info.height; ++y) {
    std::string row;
    for (int x = 0; x < info.width; ++x) {
      const Cell cell = map.cell(x, y);
      row += cell.tile->glyph;
      result["tiles"][y][x] = cell.tile->index;
      result["under"][y][x] = cell.under->index;
      result["id_1"][y][x] = cell.id_1;
      result["id_2"][y][x] = cell.id_2;
    }
    result["rows"].push_back(row);
  }
  for (int index = 0; index < info.structure_count; ++index) {
    result["structures"].push_back(structure_json(map, index));
  }
  for (int index = 0; index < info.route_count; ++index) {
    const Route& route = map.route(index);
    json entry = {{"name", route.name}, {"from", route.from}, {"to", route.to}};
    for (int step = 0; step < route.cell_count; ++step) {
      entry["cells"].push_back({route.cells[step].x, route.cells[step].y});
    }
    result["routes"].push_back(entry);
  }
  return result;
}

TEST_CASE("a reused map reads as the program's JSON, field by field") {
  const Definition definition = load_keep();
  Map map;
  for (const std::uint64_t seed : {std::uint64_t{1}, std::uint64_t{2}, UINT64_MAX}) {
    REQUIRE(map.generate(definition, seed));
    const json wanted =
        json::parse(program_output("keep.struct -f json --seed " + std::to_string(seed)));
    const json read = map_json(map);
    CHECK(read.size() == 11);
    for (const auto& field : read.items()) CHECK(field.value() == wanted.at(field.key()));
    CHECK(map.info().tile_count == wanted["legend"].size());
  }
}

TEST_CASE("tiles and data are found by place and key") {
  Map map;
  REQUIRE(map.generate(load_keep(), 1));
  int index = 0;
  while (map.structure(index).name != std::string("chest")) ++index;
  const Tile& tile = *map.cell(map.structure(index).x, map.structure(index).y).tile;
  CHECK(&tile == &map.tile(tile.index));
  CHECK(tile.name == std::string("chest"));
  CHECK(tile.color == 0x102030);
  CHECK(tile.kind == MAPGEN_OBSTACLE);
  CHECK(tile.walkable == 0);
  CHECK(map.find_datum(index, "name")->text == std::string("oak"));
  CHECK(map.find_datum(index, "coins")->real == map.find_datum(index, "coins")->integer);
  CHECK(map.find_datum(index, "nam") == nullptr);
  CHECK(map.cell(-1, 0).tile == &map.tile(0));
  CHECK(map.cell(0, 24).tile->color == -1);
  CHECK_THROWS_AS(map.structure(map.info().structure_count), Error);
}

TEST_CASE("the links to children visit each structure once, in order") {
  Map map;
  REQUIRE(map.generate(load_keep(), 3));
  int visited = 1;
  for (int parent = 0; parent < map.info().structure_count; ++parent) {
    int previous = parent;
    for (int child = map.structure(parent).first_child; child >= 0;
         child = map.structure(child).next_sibling) {
      CHECK(map.structure(child).parent == parent);
      CHECK(child > std::exchange(previous, child));
      ++visited;
    }
  }
  CHECK(visited == map.info().structure_count);
}

TEST_CASE("a map renders as the program writes it") {
  Map map;
  REQUIRE(map.generate(load_keep(), 5));
  const std::string start = "keep.struct --seed 5 -f ";
  for (const std::string format : {"ascii", "json", "rounded", "hex", "png", "hash"}) {
    CHECK(map.render(format) == program_output(start + format));
  }
  CHECK(map.render("ascii", MAPGEN_COLOR) == program_output(start + "ascii --color always"));
  CHECK(map.render("rounded", MAPGEN_WIDE) == program_output(start + "rounded --wide"));
  CHECK(map.render("PNG", MAPGEN_ROUNDED, 3) == program_output(start + "png --rounded --scale 3"));
  CHECK(map.render("tiled") + map.render("tileset") ==
        program_output(start + "tiled -o a.tmj && cat a.tmj *.png"));
  CHECK_THROWS_WITH(map.render("gif"), doctest::Contains("'gif' is not ascii, json"));
  CHECK_THROWS_AS(map.render("png", 0, 257), Error);
  CHECK_THROWS_AS(map.render("png", 16), Error);
}

TEST_CASE("an audit is the program's, and agrees with judging each map") {
  Definition definition = load_keep();
  definition.set_param("least", 12);
  Report report;
  CHECK_THROWS_AS(report.findings(), Error);
  report.add_expectation("walkable > 0");
  report.add_statistic("count(room)");
  CHECK_FALSE(report.audit(definition, 10, 109, 2));
  const Findings& findings = report.findings();
  const std::string start =
      "audit keep.struct --seeds 10..109 --set least=12 --expect 'walkable > 0' "
      "--stat 'count(room)' -f ";
  CHECK(findings.text == program_output(start + "text"));
  CHECK(findings.json == program_output(start + "json"));
  CHECK(findings.junit == program_output(start + "junit"));

  Map map;
  std::vector<std::uint64_t> failed;
  for (std::uint64_t seed = 10; seed <= 109; ++seed) {
    REQUIRE(map.generate(definition, seed));
    const bool is_far = map.measure("distance(start, stairs)").value_or(0) >= 12;
    CHECK(map.judge() == is_far);
    CHECK(map.message() == (is_far ? "" : "distance(start, stairs) >= $least"));
    if (!is_far) failed.push_back(seed);
  }
  CHECK(findings.checked == 100);
  CHECK(findings.failed == failed.size());
  failed.resize(10);
  CHECK(std::vector(findings.seeds, findings.seeds + findings.seed_count) == failed);

  CHECK_THROWS_AS(report.audit(definition, 2, 1), Error);
  CHECK_THROWS_AS(report.audit(definition, 0, UINT64_MAX), Error);
  CHECK_THROWS_AS(report.findings(), Error);
}

TEST_CASE("a measure can be undefined, or wrong") {
  Map map;
  REQUIRE(map.generate(load_keep(), 1));
  CHECK(map.measure("count(room) == $rooms") == 1);
  CHECK(map.measure("1 / (width - 60)") == std::nullopt);
  CHECK(contains(map.message(), "is undefined"));
  CHECK_THROWS_WITH(map.measure("count(rom)"), doctest::Contains("did you mean 'room'?"));
}

TEST_CASE("one definition serves many threads") {
  const Definition definition = load_keep();
  std::vector<std::string> hashes(8);
  std::vector<std::thread> threads;
  threads.reserve(hashes.size());
  for (std::string& text : hashes) {
    threads.emplace_back([&] {
      Map map;
      for (std::uint64_t seed = 0; seed < 40; ++seed) {
        if (map.generate(definition, seed) && map.measure("regions")) text += map.render("hash");
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  const std::string wanted = program_output("keep.struct --seeds 0..39 -f hash");
  REQUIRE_FALSE(wanted.empty());
  for (const std::string& text : hashes) CHECK(text == wanted);
}

TEST_CASE("an attached object is destroyed once, even if it is refused") {
  const auto token = std::make_shared<int>();
  const auto holder = [&] { return std::make_unique<std::shared_ptr<int>>(token); };
  {
    Map map;
    REQUIRE(map.generate(load_keep(), 1));
    map.attach(1, holder());
    CHECK_THROWS_AS(map.attach(-1, holder()), Error);
    const Map moved = std::move(map);
    CHECK(*moved.attached<std::shared_ptr<int>>(1) == token);
    CHECK(token.use_count() == 2);
  }
  CHECK(token.use_count() == 1);
}

}  // namespace
}  // namespace mapgen::test
