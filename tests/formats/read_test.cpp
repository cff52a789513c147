#include <doctest/doctest.h>

#include "base/text.hpp"
#include "formats/maps.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

std::string walkable_of(const Map& map) {
  std::string text;
  for (int cell = 0; cell < map.size.area(); ++cell) {
    text += map.legend[map.tiles[cell]].walkable() ? '1' : '0';
    if ((cell + 1) % map.size.width == 0) text += '/';
  }
  return text;
}

std::string walkable_in(const std::string& name, const std::string& bytes,
                        const ReadOptions& options = {}) {
  return walkable_of(read_maps(name, bytes, options).at(0));
}

std::string repeated(const std::string& text, int count) {
  std::string result;
  for (int copy = 0; copy < count; ++copy) result += text;
  return result;
}

void check_refusal(const std::string& name, const std::string& bytes, const std::string& words,
                   const ReadOptions& options = {}) {
  const std::string message = refusal(name, bytes, options);
  INFO(message);
  CHECK(contains(message, words));
  CHECK(message.size() < 400);
}

TEST_CASE("a text map reads the same however it was saved") {
  for (const char* bytes : {"#.#\n#..\n", "#.#\n#..", "\xef\xbb\xbf#.#\r\n#..\r\n", "#.#\r#..\r",
                            "\n\n#.#\n#..\n\n\n", "X X\nX  \n", "X X\nX\n"}) {
    CHECK(walkable_in("a.txt", bytes) == "010/011/");
  }
}

TEST_CASE("a line of spaces is a row, and so is an empty one, unless one follows every row") {
  CHECK(walkable_in("a.txt", " \n##\n") == "11/00/");
  CHECK(walkable_in("a.txt", "#.\n\n.#\n", {.gives_verdict = false}) == "01/00/10/");
  CHECK(walkable_in("a.txt", "#.\r\r\n.#\r\r\n") == "01/10/");
  CHECK(walkable_in("a.txt", "#.\n\n.#\n\n..") == "01/10/11/");
}

TEST_CASE("what blocks is never guessed") {
  CHECK(refusal("a.txt", "|.+#\n") ==
        "a.txt:1: cannot tell which of '#', '+', '.' and '|' block the way; say so with "
        "--walls CHARS or --walkable CHARS");
  check_refusal("a.txt", "#X.\n", "cannot tell");
  check_refusal("a.txt", "#. \n", "cannot tell");
  CHECK(walkable_in("a.txt", "|.+#█\n", {.walls = "|█"}) == "01110/");
  CHECK(walkable_in("a.txt", "|.+#█\n", {.walkable = "█#"}) == "00011/");
}

TEST_CASE("text that is no grid is named by line and column") {
  check_refusal("a.txt", "##\n#\t#\n", "a.txt:2: column 2 holds a tab");
  check_refusal("a.txt", "é\xe9\n", "a.txt:1: column 2 holds '\\xe9', which is not UTF-8");
  check_refusal("a.txt", "#\x1b[0m\n", "holds '\\x1b'");
  check_refusal("a.txt", "#森\n", "one column wide");
  check_refusal("a.txt", "\xff\xfe#", "UTF-16");
  check_refusal("-", "{\"rows\":[\"#\"]}\n", "--input json", {.walls = "#"});
  for (const char* name : {"a.txt", "a.json", "a.hex", "a.map"}) {
    check_refusal(name, "\n\n", "holds no map");
  }
}

TEST_CASE("a side may be 32,768 cells and no more") {
  for (const int side : {32'768, 32'769}) {
    const std::string number = std::to_string(side);
    const std::string row(side, '.');
    for (const auto& [name, bytes] : std::vector<std::pair<std::string, std::string>>{
             {"a.txt", row},
             {"a.txt", repeated("\xf0\x9d\x90\x80", side)},
             {"a.txt", repeated(".\n", side)},
             {"a.json", R"({"rows":[")" + row + "\"]}"},
             {"a.json", R"({"legend":[{"glyph":".","walkable":true}],"tiles":[[0)" +
                            repeated(",0", side - 1) + "]]}"},
             {"a.hex", std::string((side + 7) / 8 * 2, 'F')},
             {"a.hex", repeated("FF\n", side)},
             {"a.map", "type octile\nheight 1\nwidth " + number + "\nmap\n" + row}}) {
      check_refusal(name, bytes, side == 32'768 ? "accepted" : "32,768",
                    {.walls = "#", .gives_verdict = false});
    }
  }
}

TEST_CASE("a map may have 2^28 cells and no more") {
  check_refusal("a.txt", std::string(32'768, '#') + repeated("\n#", 8'192), "a.txt:8193: a map of");
  check_refusal("a.map", "type octile\nheight 16384\nwidth 16385\nmap\n", "2^28 cells");
  check_refusal("a.json", R"({"width":16385,"height":16384,)", "2^28 cells");
  // At the limit the size is taken, and only the missing rows are refused.
  check_refusal("a.map", "type octile\nheight 16384\nwidth 16384\nmap\n", "ends after 0 rows");
}

TEST_CASE("hex rows") {
  for (const char* bytes : {"DATA F8\nDATA A8\n", "f8\r\nA8", "10 data F8\n20DATAa8\n\n",
                            "10\tF8\n\n  DATA  A8  \n\n"}) {
    CHECK(walkable_in("a.hex", bytes) == "00000/01010/");
  }
  CHECK(walkable_in("a.hex", "8000\n", {.gives_verdict = false}) == "011111111/");
  CHECK(walkable_in("a.hex", "80\n", {.hex_width = 3}) == "011/");
  check_refusal("a.hex", "F8\n", "cut off the wall in column 5", {.hex_width = 4});
  check_refusal("a.hex", "F8\n", "more than this row's 8 bits", {.hex_width = 9});
  check_refusal("a.hex", "F8\nF800\n", "a.hex:2: this row has 4 digits");
  check_refusal("a.hex", "F8\nDATA FG\n", "a.hex:2: 'DATA FG' is not");
  check_refusal("a.hex", "DATA F8 F8\n", "is not one row");
  check_refusal("a.txt", "#\n", "--hex-width is for", {.hex_width = 9});
}

TEST_CASE("MovingAI maps") {
  const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";
  CHECK(walkable_in("a.map", header + ".GS@\nOTW.\n") == "1110/0001/");
  CHECK(walkable_in("A.MAP", "Type Octile\r\nWidth\t1\r\nHeight 1 \r\n\r\nMAP\r\n. \r\n\r\n") ==
        "1/");
  CHECK(walkable_in("a.map", header + ".GS@\nOTW.\n", {.walls = "@OT"}) == "1110/0011/");
  check_refusal("a.map", header + "....\n", "a.map:6: the map ends after 1 rows");
  check_refusal("a.map", header + "....\n...\n", "a.map:6: this row has 3 cells");
  check_refusal("a.map", header + "....\n....\n....\n", "a.map:7: here is another row");
  check_refusal("a.map", "type octile\nheight -2\n", "a.map:2: the height is '-2'");
  check_refusal("a.map", "type octile\nheight 9223372036854775807\n", "32,768");
  check_refusal("a.map", "#.#\n", "--input text");
}

TEST_CASE("JSON maps come one after another, or in a list") {
  for (const char* bytes :
       {R"({"rows":["#."],"seed":7}{"seed":"x","more":{"rows":[1]},"rows":[".#"]})",
        "\xef\xbb\xbf[\r\n{\"rows\": [\"#.\"], \"seed\": "
        "7},\r\n{\"rows\":[\".#\"],\"seed\":\"x\"}]\n"}) {
    const std::vector<Map> maps = read_maps("a.json", bytes);
    REQUIRE(maps.size() == 2);
    CHECK(maps[0].seed == "7");
    CHECK(maps[1].seed == "x");
    CHECK(walkable_of(maps[1]) == "10/");
  }
  CHECK(read_maps("a.json", R"({"rows":["#"],"seed":123456789012345678901234})")[0].seed ==
        "123456789012345678901234");
}

TEST_CASE("a whole number may have a decimal point") {
  const Map map = read_maps("a.json", R"({"format":"mapgen-map","version":1.0,"width":2.0,
      "params":{"a":2.0},"legend":[{"glyph":".","kind":"floor"}],"tiles":[[0.0,0e0]]})")[0];
  CHECK(map.size == Size{2, 1});
  CHECK(map.params == Data{{"a", 2.0}});
}

TEST_CASE("options overrule a JSON map's own fields") {
  const std::string bytes = R"({"rows":["ab"],"moves":8,"wrap":"x","legend":[
      {"glyph":"a","walkable":true},{"glyph":"b","name":"pit","kind":"obstacle"}]})";
  CHECK(walkable_in("a.json", bytes) == "10/");
  CHECK(read_maps("a.json", bytes)[0].topology == Topology{8, true, false});
  CHECK(walkable_in("a.json", bytes, {.walls = "a"}) == "01/");
  CHECK(read_maps("a.json", bytes, {.moves = 4, .wrap = "y"})[0].topology ==
        Topology{4, false, true});
}

TEST_CASE("a field of another shape is ignored in another's JSON, and refused in ours") {
  for (const std::string field :
       {R"("tiles":{"a":[1]})", R"("tiles":[[1,2],[3]])", R"("legend":["wall"])", R"("version":2)",
        R"("params":{"a":[1]})", R"("id_1":[[4294967296,1]])", R"("id_1":[[1.5,1]])",
        R"("routes":[{"name":"a","cells":[[1]]}])", R"("structures":[{"name":"a"}])"}) {
    CAPTURE(field);
    CHECK(walkable_in("a.json", '{' + field + R"(,"rows":["#."]})") == "01/");
    check_refusal("a.json", '{' + field + R"(,"rows":["#."],"format":"mapgen-map"})", "a.json:1: ");
  }
}

TEST_CASE("a malformed JSON map is named by its line") {
  const std::string legend =
      R"("legend":[{"glyph":".","kind":"floor"},{"glyph":"#","kind":"wall"}])";
  for (const auto& [second, words] : std::vector<std::pair<std::string, std::string>>{
           {R"({"rows":["#")", "bad JSON"},
           {R"({"rows":["#",]})", "bad JSON"},
           {R"({"rows":["#"],"id_1":[[1,]]})", "bad JSON"},
           {R"({"rows":["##"],"id_1":[[01,2]]})", "bad JSON"},
           {"7", "bad JSON: expected a map"},
           {R"({"seed":1})", "a map needs \"rows\""},
           {R"({"rows":"#"})", "\"rows\" should be a list of strings"},
           {R"({"rows":["#"],"rows":["."]})", "\"rows\" is given twice"},
           {R"({"rows":["#"],"width":30000})", R"("rows" is 1x1, but "width")"},
           {R"({"rows":["#"],"moves":6})", "\"moves\" should be 4 or 8"},
           {'{' + legend + R"(,"tiles":[[2]]})", "\"tiles\" holds 2"},
           {'{' + legend + R"(,"rows":["#"],"tiles":[[0]]})", R"("rows" and "tiles" disagree)"},
           {'{' + legend + R"(,"rows":["?"]})", "\"rows\" holds '?'"},
           {R"({"rows":["."],"legend":[{"glyph":".","kind":"floor"},{"glyph":".","kind":"wall"}]})",
            "'floor' and 'wall' share the glyph"},
           {R"({"rows":["."],"structures":[{"name":"a","x":1,"y":0,"width":1,"height":1}]})",
            "structure 0, 'a', lies outside"}}) {
    check_refusal("a.json", "{\"rows\":\n[\"#\"]}\n" + second, "a.json:3: " + words);
  }
}

TEST_CASE("JSON may nest 64 deep and no deeper") {
  const auto nested = [](int depth) {
    return R"({"rows":["#"],"x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
           '}';
  };
  CHECK(refusal("a.json", nested(64)) == "accepted");
  check_refusal("a.json", nested(65), "limit of 64");
  check_refusal("a.json", nested(1'000'000), "limit of 64");
}

TEST_CASE("one item of JSON may hold a million values and no more") {
  const auto with_values = [](int count) {
    return R"({"rows":["#"],"params":[0)" + repeated(",0", count - 2) + "]}";
  };
  CHECK(refusal("a.json", with_values(1'000'000)) == "accepted");
  check_refusal("a.json", with_values(1'000'001), "a million values");
}

TEST_CASE("a map may have 65,535 tiles and no more") {
  std::string rows;
  for (char32_t index = 0; index < 65'535; ++index) {
    rows += to_utf8(0xf0000 + index) + (index % 256 == 255 ? "\n" : "");
  }
  const std::string first = to_utf8(0xf0000);
  CHECK(refusal("a.txt", rows + first, {.walls = "#", .gives_verdict = false}) == "accepted");
  check_refusal("a.txt", rows + '#', "65,535", {.walls = "#"});
}

TEST_CASE("no damage to a JSON map does more than get it refused") {
  Random random(1);
  const std::string whole = written(random_map({3, 2}, random), "json");
  constexpr std::string_view bytes = "[]{},:\"0919-. n";
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string damaged = whole;
    const int place = random.below(static_cast<int>(whole.size()));
    damaged[place] = bytes[random.below(bytes.size())];
    if (refusal("a.json", damaged) != "accepted") {
      ++refused;
      continue;
    }
    const Map map = read_maps("a.json", damaged)[0];
    CHECK(read_maps("a.json", written(map, "json"))[0].tiles == map.tiles);
  }
  CHECK(refused > 1000);
}

}  // namespace
}  // namespace mapgen::test
