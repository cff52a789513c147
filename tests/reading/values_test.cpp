#include "reading/reading.hpp"

namespace mapgen::test {
namespace {

const ReadOptions ones_block{.walls = "1"};

TEST_CASE("a CSV grid reads the same however it was saved") {
  for (const char* bytes : {"1,0,1\n1,0,0\n",
                            "\ufeff1,0,1\r\n1,0,0",
                            "1,0,1\r\r\n1,0,0\r\r\n",
                            "1;0;1\n1;0;0\n",
                            "1\t0\t1\n1\t0\t0\n",
                            " 1  0 1\n 1  0 0 \n",
                            "1, 0, 1\n1,\t0,\t0\n",
                            "\"1\",\"0\",\"1\"\n\"1\",\"0\",\"0\"\n",
                            "1,0,1,\n1,0,0\n",
                            "1,0,1,\n1,0,0,\n",
                            "1.0,0.0,1.0\n1.0,-0.0,0.0\n",
                            "1,0;0,0;1,0\n1,0;0,0;0,0\n",
                            "1.000e+00 0.000e+00 1.000e+00\n1.000e+00 0.000e+00 0.000e+00\n",
                            "The cellar\n\n1,0,1\n1,0,0\n\n",
                            "Cellar 2,,\nBy me,,\n,,\n1,0,1\n1,0,0\n,,\n",
                            "# seed 7\n1 0 1\n1 0 0\n",
                            "sep=;\n1;0;1\n1;0;0\n",
                            "west,middle,east\n1,0,1\n1,0,0\n",
                            ",0,1,2\n0,1,0,1\n1,1,0,0\n",
                            ",a0,a1,a2\n0,1,0,1\n1,1,0,0\n,,,\n",
                            ",west,mid,east\nnorth,1,0,1\nsouth,1,0,0\n",
                            "y,0,1,2\n0,1,0,1\n1,1,0,0\n",
                            "Unnamed: 0,c0,c1,c2\n0,1,0,1\n1,1,0,0\n",
                            "\"\";\"V1\";\"V2\";\"V3\"\n\"1\";1;0;1\n\"2\";1;0;0\n",
                            "\"V1\" \"V2\" \"V3\"\n\"1\" 1 0 1\n\"2\" 1 0 0\n",
                            "V1,V2,V3\n1,1,0,1\n2,1,0,0\n",
                            "V1,V2,V3\n1,0,1\n1,0,0\n",
                            "A,B,C\n1,0,1\n1,0,0\n",
                            "{1,0,1},\n{1,0,0},\n",
                            "int a[2][3] = {\n  { 1, 0, 1 },  // top\n  { 1, 0, 0 }\n};\n",
                            "a = [[1, 0, 1],\n     [1, 0, 0]]\n",
                            "[[1 0 1]\n [1 0 0]]\n",
                            "1,0,1\n,,\n1,0,0\n,,\n",
                            ",1,0,1,,\n,1,0,0,,\n",
                            "1,,1\n1,,\n",
                            "-2147483647,-1,1610612737\n2147483649,-1,-1\n"}) {
    CHECK(plan_in("a.csv", bytes, ones_block) == "#.#/#../");
    CHECK(warnings_of("a.csv", bytes, ones_block).empty());
  }
}

TEST_CASE("labels without a corner are told from cells by their values") {
  CHECK(plan_in("a.csv", "0,1,2,3\n1,0,0,1\n", ones_block) == "#..#/");
  CHECK(plan_in("a.csv", "0,1,0\n1,1,1\n2,0,1\n3,0,0\n", ones_block) == "#./##/.#/../");
  CHECK(plan_in("a.csv", "c0,c1,c2\nrock,sand,rock\n", {.walls = "rock"}) == "#.#/");
  CHECK(plan_in("a.csv", ",a,b\n0,rock,sand\n1,sand,sand\n", {.walls = "rock"}) == "#./../");
  CHECK(plan_in("a.csv", "a,b,c\n#,.,#\n", {.walls = "#"}) == ".../#.#/");
  CHECK(plan_in("a.csv", "key1,key2,key3\nrock,sand,rock\n", {.walls = "rock"}) == ".../#.#/");
  CHECK(plan_in("a.csv", "0,1,2\n1,2,0\n", ones_block) == ".#./#../");
}

TEST_CASE("no row of a grid is taken for a title or for padding") {
  CHECK(plan_in("a.csv", ",,\n1,1,1\n,,\n", ones_block) == ".../###/.../");
  CHECK(plan_in("a.csv", "x,,\n1,1,1\n1,,1\n", ones_block) == ".../###/#.#/");
  CHECK(plan_in("a.csv", "sand,grass\nRock,rock\n", {.walls = "ROCK"}) == "../##/");
  CHECK(plan_in("a.csv", "#,.,door\n#,.,#\n", {.walls = "#"}) == "#../#.#/");
  CHECK(plan_in("a.csv", "rock,,\n1,1,1\n1,,1\n", {.walls = "1,rock"}) == "#../###/#.#/");
  CHECK(plan_in("a.csv", "{,#,}\n],#,[\n", {.walls = "#"}) == ".#./.#./");
  CHECK(plan_in("a.csv", "sand,sand\n1,1\n0,0\n", {.walkable = "sand,0"}) == "../##/../");
  CHECK(plan_in("a.csv", "#,\",\",#\n\",;,#\n", {.walls = "#"}) == "#.#/..#/");
}

TEST_CASE("what is doubtful in a CSV file is named") {
  check_unread("a.csv", "1,0,1\n1,0\n1,0,1\n", "a.csv:2: this row has 2 values", ones_block);
  check_unread("a.csv", "1,0\n1,7\n", "It has values: 0, 1 and 7");
  check_unread("a.csv", "#####\n#...#\n", "--input text", {.walls = "#"});
  check_unread("a.csv", "[1, 0\n[1, 1]\n", "'[1' is not one value", ones_block);
  check_unread("a.csv", "a,\"b\nc\",d\n", "no closing quote", ones_block);
  check_unread("a.csv", "a,b\na,\x1b\n", "a.csv:2: '\\x1b' is not printable", ones_block);
  check_unread("a.csv", "1,0\n1,0\nend\n", "a.csv:3: this row has 1 values", ones_block);
  check_unread("a.csv", ",,\n", "only empty cells", ones_block);
  CHECK(contains(warnings_of("a.csv", "#,%\n.,.\n", {.walls = "#%", .gives_verdict = false}),
                 "lists '#%'"));
}

TEST_CASE("a plain JSON grid is bare, or an object's only one") {
  for (const char* bytes :
       {"[[1,0,1],[1,0,0]]", "[\n [ 1 , 0.0, 1e0 ],\r\n [1,\n0,\n0]\n]\n",
        R"({"grid":[[1,0,1],[1,0,0]],"spawn":[1,1],"rooms":[[{"x":1}]]})",
        R"({"rows":2,"cols":3,"grid":[[1,0,1],[1,0,0]]})", R"({"a":[[1,0,1],[1,0,0]],"rows":2.0})",
        R"({"width":3,"height":2,"tiles":[[1,0,1],[1,0,0]]})", R"({"tiles":[[1,-1,1],[1,-1,0]]})",
        R"([{"cells":[["1","a","1"],["1","",null]]}])"}) {
    CHECK(plan_in("a.json", bytes, ones_block) == "#.#/#../");
    CHECK(warnings_of("a.json", bytes, ones_block).empty());
  }
  CHECK(plan_in("a.json", "[[true,false]]", {.walkable = "True"}) == ".#/");
  CHECK(plan_in("a.json", R"([["#","."]])") == "#./");
  CHECK(plan_in("a.json", "[[1,0]]\n[[0,1]]\n", ones_block) == "#./|.#/");
  CHECK(plan_in("a.json", R"({"heights":[[1],[2,3]],"rows":["#."]})") == "#./");
  check_unread("a.json", R"({"a":[[1]],"b":[[1]]})", R"(both "a" and "b" are grids)", ones_block);
  check_unread("a.json", "[[1,0],\n[1]]", "a.json:2: this row has 1 values", ones_block);
  check_unread("a.json", R"({"rows":2,"a":[[1,0]]})", R"(but "rows" says 2)", ones_block);
  check_unread("a.json", "[[[1,0]]]", "a list of lists of numbers", ones_block);
  check_unread("a.json", "[[1,0],[1,]]", "bad JSON", ones_block);
  check_unread("a.json", R"({"width":1,"height":2,"map":[[1,0]]})", "the grid is 2x1", ones_block);
}

TEST_CASE("a grid that declares no size is refused by the limit that it passes") {
  for (const int side : {32'768, 32'769}) {
    const std::string row = times(side - 1, "0, ") + '1';
    const std::string column = times(side - 1, "[0],") + "[1]";
    for (const auto& [name, bytes] : std::vector<std::pair<std::string, std::string>>{
             {"a.csv", row},
             {"a.csv", times(side, "1\n")},
             {"a.json", "[[" + row + "]]"},
             {"a.json", "[[" + times(side - 1, "true,") + "1]]"},
             {"a.json", '[' + column + ']'},
             {"a.json", R"({"grid":[[)" + row + "]]}"},
             {"a.json", R"({"tiles":[)" + column + "]}"}}) {
      check_unread(name, bytes, side == 32'768 ? "accepted" : "32,768 cells for a side",
                   ones_block);
    }
  }
}

TEST_CASE("grids of values agree with their text, wherever the input's blocks end") {
  Random random(15);
  for (int round = 0; round < 12; ++round) {
    const Size size{2 + random.below(round < 2 ? 400 : 9), 2 + random.below(round < 2 ? 300 : 9)};
    std::string plan;
    std::string csv;
    std::string json;
    for (int y = 0; y < size.height; ++y) {
      std::string row;
      for (int x = 0; x < size.width; ++x) {
        const int value = std::array{0, 7, 300, 41'000}[random.below(4)];
        plan += value == 7 || value == 300 ? '#' : '.';
        row += (x == 0 ? "" : random.percent(50) ? ", " : ",") + std::to_string(value);
      }
      plan += '/';
      csv += row + '\n';
      json += (y == 0 ? "[[" : ",\n[") + row + ']';
    }
    CHECK(plan_in("a.csv", csv, {.walls = "7, 300"}) == plan);
    CHECK(plan_in("a.json", json + ']', {.walkable = "0,41000.0"}) == plan);
    check_unread("a.json", json + "\n?", "a.json:" + std::to_string(size.height + 1), ones_block);
  }
}

TEST_CASE("a format that we know is not read as text in silence") {
  for (const auto& [bytes, format] : std::vector<std::pair<std::string, std::string>>{
           {"1,0,1\n1,0,0\n", "csv"},
           {"Cellar\n1;0\n1;0\n", "csv"},
           {"1 0 1\n1 0 0\n", "csv"},
           {"{\n{1,0},\n{1,1},\n};\n", "csv"},
           {"#,.,#\n#,.,.\n", "csv"},
           {"[[1,0],\n [1,1]]", "json"},
           {"\n{\r\n\t\"rows\": [\"#\"]}", "json"},
           {R"({"__header__": {"fileType": "LDtk Project JSON"}})", "ldtk"},
           {"<?xml version=\"1.0\"?>\n<map/>", "tiled"}}) {
    for (const char* name : {"-", "a.txt", "a.map"}) {
      check_unread(name, bytes, "say --input " + format, ones_block);
    }
  }
  CHECK(plan_in("a.txt", "1,0\n1,1\n", {.format = "text", .walls = "1"}) == "#../#.#/");
  for (const char* text :
       {"101\n100\n", "1 1 1\n1   1\n", "# . #\n# . .\n", "#,#\n#.#\n", "[[]]\n"}) {
    check_unread("a.txt", text, "accepted", {.walls = "1#["});
  }
}

TEST_CASE("a map in which nothing blocks is drawn with one warning") {
  CHECK(warnings_of("a.txt", "%.%\n", {.walls = "#", .gives_verdict = false}) ==
        "a.txt:1: nothing in this map blocks the way: no cell is among --walls '#'\n");
  CHECK(warnings_of("a.json", "[[0]]\n[[2]]\n", {.walkable = "0,2", .gives_verdict = false}) ==
        "a.json:1: nothing in this map blocks the way: every cell is among --walkable '0,2'\n");
  CHECK(contains(warnings_of("a.hex", "00\n", {.hex_width = 8}), "nothing in this map blocks"));
  check_unread("a.txt", " %.%\n", "nothing in this map blocks", {.walls = "#", .outside = true});
  CHECK(warnings_of("a.txt", "%.#\n", {.walls = "#"}).empty());
}

}  // namespace
}  // namespace mapgen::test
