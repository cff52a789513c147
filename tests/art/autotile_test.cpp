// The oracle here reads the labels off each tile that was laid, and compares them with the cells.
#include <set>

#include "art/studio.hpp"

namespace mapgen::test {
namespace {

using Rows = std::vector<std::string>;
constexpr std::array<Point, 8> around = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

Rows random_rows(std::string_view glyphs, std::uint64_t seed) {
  Random random(seed);
  Rows rows(30, std::string(40, ' '));
  for (std::string& row : rows) {
    for (char& cell : row) cell = glyphs[random.below(static_cast<int>(glyphs.size()))];
  }
  return rows;
}

char cell_of(const Rows& rows, Point at) {
  return rows[std::clamp<int>(at.y, 0, std::ssize(rows) - 1)]
             [std::clamp<int>(at.x, 0, std::ssize(rows[0]) - 1)];
}

// As Tiled's manual has it: the diagonal flip first, then the horizontal and the vertical.
Labels as_drawn(const Labels& labels, std::uint32_t gid) {
  Labels drawn{};
  for (int place = 0; place < 8; ++place) {
    Point at = around[place];
    if ((gid >> 29 & 1) != 0) at = {at.y, at.x};
    if ((gid >> 31 & 1) != 0) at.x = -at.x;
    if ((gid >> 30 & 1) != 0) at.y = -at.y;
    drawn[std::ranges::find(around, at) - around.begin()] = labels[place];
  }
  return drawn;
}

// Every tile of one colour over another. With `flips`, only one of each that those make alike.
std::vector<Labels> shapes(const std::string& type, int inside, int outside,
                           const std::vector<std::uint32_t>& flips = {0}) {
  std::vector<Labels> tiles;
  for (int bits = 1; bits < 256; ++bits) {
    Labels labels{};
    for (int place = 0; place < 8; ++place) {
      const auto has = [&](int at) { return (bits >> (at % 8) & 1) != 0; };
      const bool is_corner = place % 2 == 1;
      if (type != "mixed" && is_corner != (type == "corner")) continue;
      const bool is_loose = type == "mixed" && is_corner && !(has(place - 1) && has(place + 1));
      labels[place] = has(place) && !is_loose ? inside : outside;
    }
    const auto is_there = [&](std::uint32_t flip) {
      return std::ranges::count(tiles, as_drawn(labels, flip << 29)) > 0;
    };
    if (std::ranges::count(labels, inside) > 0 && std::ranges::none_of(flips, is_there)) {
      tiles.push_back(labels);
    }
  }
  return tiles;
}

// Gives the flips that were used. wanted(Point) gives nothing where it has no opinion.
template <typename Wanted>
std::set<std::uint32_t> check_layer(const json& layer, const std::vector<Labels>& tiles,
                                    const Wanted& wanted) {
  std::set<std::uint32_t> flips;
  const int width = layer["width"];
  int wrong = 0;
  int index = 0;
  for (const std::uint32_t gid : layer["data"]) {
    const std::optional<Labels> labels = wanted(Point{index % width, index / width});
    ++index;
    if (!labels) continue;
    const std::size_t number = (gid & 0x1fffffff) - 1;
    wrong += *labels == as_drawn(number < tiles.size() ? tiles[number] : Labels{}, gid) ? 0 : 1;
    flips.insert(gid >> 29);
  }
  CHECK(wrong == 0);
  return flips;
}

// The labels for each cell that shows the glyph.
auto blob_of(const Rows& rows, char glyph, int inside, int outside, bool has_corners = true) {
  return [=](Point cell) -> std::optional<Labels> {
    if (cell_of(rows, cell) != glyph) return std::nullopt;
    const auto is = [&](int place) { return cell_of(rows, cell + around[place % 8]) == glyph; };
    Labels labels{};
    for (int place = 0; place < 8; place += has_corners ? 1 : 2) {
      const bool joins = is(place) && (place % 2 == 0 || (is(place - 1) && is(place + 1)));
      labels[place] = joins ? inside : outside;
    }
    return labels;
  };
}

TEST_CASE_FIXTURE(Studio,
                  "blob and edge sets fit every cell, using only the flips that are allowed") {
  const std::vector<std::pair<json, std::vector<std::uint32_t>>> allowances = {
      {json::object(), {0}},
      {{{"hflip", true}}, {0, 4}},
      {{{"vflip", true}}, {0, 2}},
      {{{"hflip", true}, {"vflip", true}}, {0, 2, 4, 6}},
      {{{"rotate", true}}, {0, 3, 5, 6}},
      {{{"rotate", true}, {"vflip", true}}, {0, 1, 2, 3, 4, 5, 6, 7}}};
  const Rows cells = random_rows("######..+ ", 1);
  rows(cells);
  for (const std::string type : {"mixed", "edge"}) {
    for (const auto& allowance : allowances) {
      INFO(type, allowance.first.dump());
      const std::vector<Labels> tiles = shapes(type, 1, 0, allowance.second);
      tileset({{"wangsets", {wang_set("s", type, {"WALL"}, tiles)}},
               {"transformations", allowance.first},
               {"tiles", classes({"floor", "door", "wall"}, 200)}});
      CHECK(check_layer(layer_named(level(), "tiles"), tiles,
                        blob_of(cells, '#', 1, 0, type == "mixed")) ==
            std::set(allowance.second.begin(), allowance.second.end()));
    }
  }
  CHECK(shapes("mixed", 1, 0).size() == 46);
}

TEST_CASE_FIXTURE(Studio, "two blobs over one backdrop agree, whatever the order of the colours") {
  const Rows cells = random_rows("###~~~..+", 2);
  rows(cells);
  std::vector<Labels> tiles = shapes("mixed", 1, 2);
  for (const Labels& labels : shapes("mixed", 3, 2)) tiles.push_back(labels);
  // The plain floor, and then a lone wall and a lone pool, which only their classes tell from it.
  tiles.insert(tiles.end(), 3, {2, 2, 2, 2, 2, 2, 2, 2});
  tileset({{"wangsets", {wang_set("s", "mixed", {"wall", "floor", "water"}, tiles)}},
           {"tiles", classes({"wall", "water", "door"}, 93)}});
  const json drawn = level();
  check_layer(layer_named(drawn, "tiles"), tiles, blob_of(cells, '#', 1, 2));
  check_layer(layer_named(drawn, "tiles"), tiles, blob_of(cells, '~', 3, 2));
  const auto ground = layer_named(drawn, "ground")["data"].get<std::set<int>>();
  CHECK(ground == std::set{93});
  const auto top = layer_named(drawn, "tiles")["data"].get<std::set<int>>();
  CHECK((top.contains(94) && top.contains(95) && !top.contains(93)));
}

TEST_CASE_FIXTURE(Studio, "a corner set has our cells as its corners, on a layer half a tile off") {
  for (const int outside : {0, 2}) {
    CAPTURE(outside);
    const Rows cells = random_rows("###....+", 3);
    rows(cells);
    std::vector<Labels> tiles = shapes("corner", 1, outside, {0, 3, 5, 6});
    if (outside != 0) tiles.push_back({0, 2, 0, 2, 0, 2, 0, 2});
    tileset({{"wangsets", {wang_set("s", "corner", {"wall", "floor"}, tiles)}},
             {"transformations", {{"rotate", true}}},
             {"tiles", classes({"floor", "door"}, 200)}});
    const json layer = layer_named(level(), outside == 0 ? "corners_wall" : "corners_floor");
    CHECK(json{layer["width"], layer["height"], layer["offsetx"], layer["offsety"]} ==
          json{41, 31, -2, -2});
    CHECK(output_of(*this, draw + std::string("-o a.tmj && mapgen render a.tmj")) ==
          output_of(*this, "mapgen render map.json"));
    check_layer(layer, tiles, [&](Point corner) {
      const auto color = [&](Point by) { return cell_of(cells, corner + by) == '#' ? 1 : outside; };
      return std::optional(
          Labels{0, color({0, -1}), 0, color({0, 0}), 0, color({-1, 0}), 0, color({-1, -1})});
    });
  }
}

TEST_CASE_FIXTURE(Studio, "a missing combination takes the nearest tile, with one warning") {
  rows({".....", ".###.", "..#..", "....."});
  tileset(
      {{"wangsets",
        {wang_set("few", "edge", {"wall"}, {{0, 0, 1, 0, 0, 0, 1, 0}, {1, 0, 0, 0, 1, 0, 0, 0}})}},
       {"tiles", classes({"floor"}, 9)}});
  const Result result = run(draw);
  CHECK(result.err ==
        "mapgen: warning: the Wang set 'few' lacks tiles for some places, such as 1,1; the "
        "nearest that it has are used\n");
  CHECK(layer_named(json::parse(result.out), "tiles")["data"] ==
        json{0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0});
}

TEST_CASE_FIXTURE(Studio,
                  "flips serve for variety, unless the tileset prefers its tiles as drawn") {
  rows(Rows(20, std::string(20, '#')));
  for (const bool prefers : {false, true}) {
    tileset({{"wangsets", {wang_set("s", "edge", {"wall"}, {{1, 0, 1, 0, 1, 0, 1, 0}})}},
             {"transformations", {{"rotate", true}, {"preferuntransformed", prefers}}}});
    CHECK(layer_named(level(), "tiles")["data"].get<std::set<std::uint32_t>>().size() ==
          (prefers ? 1 : 4));
  }
}

TEST_CASE_FIXTURE(Studio, "tiles that fit are drawn by their probability, and by the seed") {
  rows(Rows(100, std::string(100, '#')));
  json tiles = classes({"wall", "wall", "wall"});
  tiles[1]["probability"] = 0.25;
  tiles[2]["probability"] = 0;
  tileset({{"tiles", tiles}});
  const auto gids = layer_named(level(), "tiles")["data"].get<std::vector<int>>();
  // A fifth of 10,000, to within four standard deviations.
  CHECK(std::abs(std::ranges::count(gids, 2) - 2000) < 160);
  CHECK(std::ranges::count(gids, 3) == 0);
  CHECK(layer_named(level(), "tiles")["data"] == json(gids));
  run("jq '.seed = 2' map.json >other.json; mv other.json map.json");
  CHECK(layer_named(level(), "tiles")["data"] != json(gids));
}

TEST_CASE_FIXTURE(Studio, "of tiles that are equally near, the colours' probabilities choose") {
  rows(Rows(9, ".#.#.#.#.#.#."));
  json set = wang_set("s", "edge", {"wall", "moss", "ivy"},
                      {{1, 0, 2, 0, 1, 0, 0, 0}, {1, 0, 3, 0, 1, 0, 0, 0}});
  for (const int unlikely : {1, 2}) {
    set["colors"][unlikely]["probability"] = 0;
    set["colors"][3 - unlikely]["probability"] = 1;
    tileset({{"wangsets", {set}}, {"tiles", classes({"floor"}, 9)}});
    const json layer = layer_named(json::parse(output_of(*this, draw)), "tiles");
    CHECK(layer["data"].get<std::set<int>>() == std::set{0, 3 - unlikely});
  }
}

TEST_CASE_FIXTURE(Studio, "a colour runs into the tiles that its mapgen_joins lists") {
  const Rows cells = random_rows("####..++", 4);
  rows(cells);
  const std::vector<Labels> tiles = shapes("mixed", 1, 0);
  json set = wang_set("s", "mixed", {"wall"}, tiles);
  set["colors"][0]["properties"] = {{{"name", "mapgen_joins"}, {"value", "gate, Door"}}};
  tileset({{"wangsets", {set}}, {"tiles", classes({"floor", "door", "wall"}, 200)}});
  Rows joined = cells;
  for (std::string& row : joined) std::ranges::replace(row, '+', '#');
  check_layer(layer_named(level(), "tiles"), tiles, [&](Point cell) {
    return cell_of(cells, cell) == '#' ? blob_of(joined, '#', 1, 0)(cell) : std::nullopt;
  });
}

// The labels of the uppermost tile at each place; of a corner set, on its one layer.
std::vector<Labels> labels_shown(const json& level, const std::vector<Labels>& tiles) {
  std::vector<Labels> shown;
  for (const json& layer : level["layers"]) {
    if (layer["type"] != "tilelayer" || layer["name"] == "under") continue;
    shown.resize(std::max(shown.size(), layer["data"].size()));
    for (std::size_t place = 0; place < layer["data"].size(); ++place) {
      const std::size_t gid = layer["data"][place];
      if (gid > 0 && gid <= tiles.size()) shown[place] = tiles[gid - 1];
    }
  }
  return shown;
}

TEST_CASE_FIXTURE(Studio, "touching tiles agree in each kind of set, whichever colour is upper") {
  const Rows cells = random_rows("##..", 5);
  rows(cells);
  for (const std::string type : {"mixed", "edge", "corner"}) {
    for (const int order : {0, 1, 2, 3}) {
      const int upper = 1 + order % 2;
      const std::vector<std::string> names = order < 2 ? std::vector<std::string>{"floor", "wall"}
                                                       : std::vector<std::string>{"wall", "floor"};
      INFO(type, " with ", names[upper - 1], " as colour ", upper);
      std::vector<Labels> tiles = shapes(type, upper, 3 - upper);
      // The plain backdrop, and a lone cell, which has its labels.
      tiles.insert(tiles.end(), 2, std::ranges::max(shapes(type, 3 - upper, 0)));
      tileset({{"wangsets", {wang_set("s", type, names, tiles)}},
               {"tiles", classes({names[upper - 1]}, static_cast<int>(tiles.size()) - 1)}});
      const std::vector<Labels> shown = labels_shown(level(), tiles);
      const int width = type == "corner" ? 41 : 40;
      const auto glyph = names[upper - 1] == "wall" ? '#' : '.';
      int wrong = 0;
      for (int index = 0; index < std::ssize(shown); ++index) {
        const Labels& own = shown[index];
        if (index % width > 0) {
          const Labels& left = shown[index - 1];
          wrong += Labels{own[7], own[6], own[5]} == Labels{left[1], left[2], left[3]} ? 0 : 1;
        }
        if (index >= width) {
          const Labels& above = shown[index - width];
          wrong += Labels{own[7], own[0], own[1]} == Labels{above[5], above[4], above[3]} ? 0 : 1;
        }
        const Point cell{index % width, index / width};
        if (type == "corner") {
          wrong += (own[3] == upper) == (cell_of(cells, cell) == glyph) ? 0 : 1;
        } else if (const auto blob =
                       blob_of(cells, glyph, upper, 3 - upper, type == "mixed")(cell)) {
          wrong += own == *blob ? 0 : 1;
        }
      }
      CHECK(wrong == 0);
    }
  }
}

TEST_CASE_FIXTURE(Studio, "where an edge set does not say which colour is upper, the thinner is") {
  std::vector<Labels> tiles = shapes("edge", 1, 2);
  tiles.push_back({2, 0, 2, 0, 2, 0, 2, 0});
  tileset({{"wangsets", {wang_set("s", "edge", {"wall", "floor"}, tiles)}}});
  const Rows roads = {".......", ".#.#.#.", ".......", "####.##"};
  const Rows fence = {".......", ".......", ".####..", "....#.."};
  for (const auto& [cells, glyph, color] : {std::tuple(roads, '.', 2), std::tuple(fence, '#', 1)}) {
    rows(cells);
    check_layer(layer_named(level(), glyph == '.' ? "ground" : "tiles"), tiles,
                blob_of(cells, glyph, color, 3 - color, false));
  }
}

}  // namespace
}  // namespace mapgen::test
