#include <bit>
#include <cstdlib>
#include <map>
#include <sstream>

#include "generate/verdict.hpp"
#include "graphs/oracle.hpp"
#include "layouts/graph/room_graph.hpp"
#include "patterns/maps.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

constexpr const char* boxes =
    "room { size_x 7-13  size_y 5-7  relations { floor { flags FILL }  wall { flags BORDER } } }";
constexpr const char* shapes = R"(
  bare  { size_x 7-12  size_y 6-9  relations { floor { flags FILL } } }
  round { like bare  size_x 11  size_y 9  flags CIRCLE }
  ell   { flags ROTATE  stamp { "######" "#....#" "#....#" "#....#####" "#........#" "#........#"
                                "##########" } }
  drawn { flags ROTATE  stamp { "##+###+##" "#.......#" "+.......+" "#.......#" "####+####" } }
  room  { one_of bare, round, ell, drawn })";

// A tree with up to four edges at a room, and then `cycles` more. Each room is joined to one of the
// `reach` before it.
Edges random_graph(int rooms, int cycles, int reach, Random& random) {
  Edges edges;
  std::vector<int> degrees(rooms);
  const auto join = [&](int low, int high) {
    if (low >= high || degrees[low] == 4 || degrees[high] == 4 || edges.contains({low, high})) {
      return false;
    }
    edges.emplace(low, high);
    ++degrees[low];
    ++degrees[high];
    return true;
  };
  for (int room = 1; room < rooms;) {
    if (join(std::max(0, room - 1 - random.below(reach)), room)) ++room;
  }
  while (cycles > 0) {
    const int low = random.below(rooms);
    if (join(low, random.below(rooms))) --cycles;
  }
  return edges;
}

void check_exact(const Edges& edges, const std::string& definition, int seeds) {
  INFO(definition);
  const auto plan = plan_of(definition);
  const Checklist checklist(*plan);
  Generator generator(*plan);
  Judge judge(checklist);
  Map map;
  for (int seed = 0; seed < seeds; ++seed) {
    CAPTURE(seed);
    const bool is_made = generator.generate(seed);
    INFO((is_made ? "" : generator.failure().message));
    REQUIRE(is_made);
    generator.replay(map, {.under = false, .ids = false});
    REQUIRE(edges_on(map) == edges);
    REQUIRE(map.routes.size() == edges.size());
    REQUIRE(judge.judge(generator).empty());
  }
}

TEST_CASE("random trees, and graphs with two cycles, come out exactly as drawn") {
  Random random(1);
  for (int round = 0; round < 45; ++round) {
    const int rooms = random.between(6, 40);
    const Edges edges = random_graph(rooms, round % 3, round % 2 == 0 ? 4 : 12, random);
    check_exact(edges, graph_definition(edges, boxes, {240, 140}), 1);
  }
}

TEST_CASE("so do two short cycles with a large tree on each of their three paths") {
  Edges edges;
  for (int path = 2; path < 5; ++path) edges.insert({{0, path}, {1, path}});
  for (int room = 5; room < 38; ++room) edges.emplace(room - 3, room);
  check_exact(edges, graph_definition(edges, boxes, {240, 140}), 1);
}

TEST_CASE("so do rooms of any shape, with any corridors") {
  Random random(2);
  for (const char* keys :
       {"", "length 0", "length 3", "length 0, 6  detour 30", "door_width 1-2"}) {
    for (int cycles = 0; cycles < 3; ++cycles) {
      const Edges edges = random_graph(9, cycles, 4, random);
      check_exact(edges, graph_definition(edges, shapes, {120, 90}, keys), 4);
    }
  }
}

TEST_CASE("under gravity, side doors lie on the floor, and the body fits each door and corridor") {
  Random random(3);
  for (int round = 0; round < 18; ++round) {
    const int body = 1 + round % 3;
    const Edges edges = random_graph(8, round / 6, 4, random);
    std::string text =
        graph_definition(edges, boxes, {140, 90}, round % 2 == 0 ? "" : "door_width 2");
    text.insert(text.find("layout graph"),
                "gravity { jump 3  leap 3  body " + std::to_string(body) + " }\n");
    INFO(text);
    const auto plan = plan_of(text);
    Generator generator(*plan);
    Map map;
    REQUIRE(generator.generate(round));
    generator.replay(map);
    REQUIRE(edges_on(map) == edges);
    const auto is_open = [&](Point cell) { return map.tile_at(cell).walkable(); };
    int faults = 0;
    Shape{Box::of(map.size).grown(-1)}.for_each_cell([&](Point cell) {
      if (!is_open(cell) || is_open(cell + steps[south])) return;
      for (int up = 1; up < body; ++up) faults += int{!is_open({cell.x, cell.y - up})};
      if (map.tile_at(cell).kind != Kind::door) return;
      for (const Point side : {steps[east], steps[west]})
        faults += int{map.tile_at(cell + side + steps[south]).name == "floor"};
    });
    CHECK(faults == 0);
  }
}

// .ci/cases/graphs.sh names another list, and more seeds.
TEST_CASE("listed graphs come out exactly as drawn") {
  const char* const file = std::getenv("MAPGEN_GRAPHS");
  const char* const seeds = std::getenv("MAPGEN_GRAPH_SEEDS");
  std::istringstream list(file != nullptr ? read_file(file)
                                          : "graph wheel\n0 1\n0 2\n0 3\n0 4\n1 2\n2 3\n3 4\n"
                                            "graph ladder\n0 1\n2 3\n4 5\n0 2\n2 4\n1 3\n3 5\n");
  std::vector<Edges> graphs;
  for (std::string line; std::getline(list, line);) {
    int from = 0;
    int to = 0;
    if (line.starts_with("graph")) graphs.emplace_back();
    if (std::istringstream(line) >> from >> to) graphs.back().insert(std::minmax(from, to));
  }
  REQUIRE(graphs.size() >= 2);
  for (const Edges& edges : graphs) {
    const int side = 60 + 2 * static_cast<int>(edges.size());
    check_exact(edges, graph_definition(edges, boxes, {side, side * 2 / 3}),
                seeds != nullptr ? std::stoi(seeds) : 20);
  }
}

TEST_CASE("graph_kept fails whenever a stray cell changes the graph") {
  const Edges edges = {{0, 1}, {1, 2}, {2, 3}, {0, 3}, {3, 4}};
  std::map<bool, int> verdicts;
  for (const char* stray : {"grass { count 5  on wall  near floor }", "water { on passage }"}) {
    std::string definition = graph_definition(edges, boxes, {40, 24}, "length 0-2");
    definition.insert(definition.size() - 2, "moves 8  relations { " + std::string(stray) + " }");
    const auto plan = plan_of(definition);
    Generator generator(*plan);
    Map map;
    for (int seed = 0; seed < 150; ++seed) {
      INFO(definition, "seed ", seed);
      REQUIRE(generator.generate(seed));
      generator.replay(map);
      const bool is_kept = generator.view().are_graphs_kept() == true;
      ++verdicts[is_kept];
      if (is_kept) CHECK(edges_on(map) == edges);
    }
  }
  CHECK(verdicts[true] > 10);
  CHECK(verdicts[false] > 150);
}

// By Wagner's theorem: it is planar unless contracting edges can give K5 or K3,3. Each room is a
// mask of its neighbours.
bool has_forbidden_minor(const std::vector<unsigned>& rooms,
                         std::set<std::vector<unsigned>>& seen) {
  if (!seen.insert(rooms).second) return false;
  const auto count = static_cast<int>(rooms.size());
  for (unsigned set = 0; set < 1U << count; ++set) {
    unsigned common = (1U << count) - 1;
    int whole = 0;
    for (int room = 0; room < count; ++room) {
      if (((set >> room) & 1) == 0) continue;
      common &= rooms[room];
      whole += (rooms[room] | 1U << room | ~set) == ~0U ? 1 : 0;
    }
    if (whole >= 5 || (std::popcount(set) == 3 && std::popcount(common) >= 3)) return true;
  }
  for (int kept = 0; kept < count; ++kept) {
    for (int lost = kept + 1; lost < count; ++lost) {
      if (((rooms[kept] >> lost) & 1) == 0) continue;
      std::vector<unsigned> smaller = rooms;
      smaller[kept] |= std::exchange(smaller[lost], 0);
      for (unsigned& room : smaller) room = (room & ~(1U << lost)) | ((room >> lost) & 1) << kept;
      smaller[kept] &= ~(1U << kept);
      if (std::ranges::count(smaller, 0U) + 5 <= count && has_forbidden_minor(smaller, seen)) {
        return true;
      }
    }
  }
  return false;
}

TEST_CASE("the test for planarity agrees with a search for forbidden minors") {
  Random random(3);
  std::map<bool, int> answers;
  for (int round = 0; round < 150; ++round) {
    const int count = random.between(6, 7);
    RoomGraph graph;
    std::vector<unsigned> rooms(count);
    for (int room = 0; room < count; ++room) graph.add_room();
    for (const int wanted = random.between(count + 3, 3 * count - 6);
         graph.edge_count() < wanted;) {
      const bool is_tree = graph.edge_count() < count - 1;
      const int to = is_tree ? graph.edge_count() + 1 : random.between(1, count - 1);
      const int from = random.below(to);
      if (graph.edge_between(from, to) >= 0) continue;
      graph.add_edge({from, to});
      rooms[from] |= 1U << to;
      rooms[to] |= 1U << from;
    }
    std::int64_t work = 0;
    std::set<std::vector<unsigned>> seen;
    const bool is_flat = is_planar(graph, work);
    CHECK(is_flat == !has_forbidden_minor(rooms, seen));
    ++answers[is_flat];
  }
  CHECK(answers[true] > 15);
  CHECK(answers[false] > 15);
}

TEST_CASE("400 rooms take at most 15 times the work of 40") {
  Random random(4);
  std::map<int, std::int64_t> work;
  for (const int rooms : {40, 400}) {
    for (int round = 0; round < 4; ++round) {
      const int side = rooms == 40 ? 250 : 790;
      const auto plan =
          plan_of(graph_definition(random_graph(rooms, 0, 3, random), boxes, {side, side}));
      Generator generator(*plan);
      REQUIRE(generator.generate(round));
      work[rooms] += generator.work();
    }
  }
  CHECK(work[400] <= 15 * work[40]);
}

}  // namespace
}  // namespace mapgen::test
