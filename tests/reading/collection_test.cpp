#include "reading/reading.hpp"

namespace mapgen::test {
namespace {

const ReadOptions as_collection{.format = "collection", .walls = "#"};

// "line title" for each map.
std::string titles_in(const std::string& bytes) {
  std::istringstream stream(bytes);
  const auto reader = open_maps(stream, "a", as_collection);
  std::string titles;
  for (Map map; reader->next(map);)
    titles += std::to_string(reader->line()) + ' ' + reader->title() + '|';
  return titles;
}

TEST_CASE("a collection's maps are found among titles and comments") {
  const std::string first = " ###\n#@$#\n####\n";
  const std::string second = "###\n#@#\n###\n";
  for (const auto& [bytes, titles] : std::vector<std::pair<std::string, std::string>>{
           {first + '\n' + second, "1 |5 |"},
           {first + " \n" + second, "1 |5 |"},
           {"; By nobody\n\n; One\n\n" + first + "\n; Two\n\n" + second, "5 One|11 Two|"},
           {";One\n" + first + ";Two\n" + second, "2 One|6 Two|"},
           {first + ";One\n\n" + second + ";Two\n", "1 One|6 Two|"},
           {"Level #1\n" + first + "\n2\n\n" + second, "2 Level #1|8 2|"},
           {"Some words\nand more.\n\n" + first + "Title: A #1\nAuthor: ?\n\n" + second +
                "Title: B\n",
            "4 A #1|10 B|"}}) {
    CHECK(plan_in("a", bytes, as_collection) == " ###/#..#/####/|###/#.#/###/");
    CHECK(titles_in(bytes) == titles);
  }
  check_unread("a", "; nothing\n\nbut words\n", "holds no map", as_collection);
}

TEST_CASE("a row is not dropped for looking like a title, nor a map parted at a row of void") {
  CHECK(plan_in("a", "0000\n1111\n0000\n\nab\ncd\n", {.format = "collection", .walls = "1"}) ==
        "..../####/..../|../../");
  CHECK(plan_in("a", "@kk\n###\nk.k\n", as_collection) == ".../###/.../");
  CHECK(plan_in("a", " @k\n####\n#.\n", as_collection) == " .. /####/#.  /");
  CHECK(plan_in("a", "#.#\n   \n#.#\n", as_collection) == "#.#/   /#.#/");
}

TEST_CASE("a collection's margins may be _ or -, but a floor of those is no margin") {
  for (const char* bytes : {"__###\n###_#\n#@$.#\n#####\n", "- ###\n###-#\n#@$.#\n#####\n"}) {
    CHECK(plan_in("a", bytes, as_collection) == "  ###/###.#/#...#/#####/");
  }
  CHECK(plan_in("a", "#-###\n#@#-#\n#####\n", as_collection) == "#.###/#.#.#/#####/");
  CHECK(plan_in("a", "#_###\n#_#_#\n#####\n", as_collection) == "#.###/#.#.#/#####/");
  CHECK(plan_in("a", "_#@#\n", {.format = "collection", .walkable = "_@"}) == ".#.#/");
  CHECK(plan_in("a", "#orc elf#\n#########\n", as_collection) == "#... ...#/#########/");
}

TEST_CASE("a collection reads the maps of several seeds") {
  const Shell shell;
  for (const std::string definition : {"dungeon", "maze", "rogue36", "cave"}) {
    const std::string make = "mapgen " + definition + " --seeds 0..5";
    CHECK(output_of(shell, make + " | mapgen render - --input collection --walls '#|-'") ==
          output_of(shell, make));
  }
}

TEST_CASE("the outside is the blanks that reach the edge") {
  const std::string ring = " ### \n# # #\n#. .#\n#####\n";
  CHECK(plan_in("a.txt", ring, {.walls = "#"}) == ".###./#.#.#/#...#/#####/");
  CHECK(plan_in("a.txt", ring, {.walls = "#", .outside = true}) == " ### /#.#.#/#...#/#####/");
  CHECK(plan_in("a.csv", "-1,1,1\n1,-1,1\n0,1,1\n", {.walls = "1", .outside = true}) ==
        " ##/#.#/.##/");
  // Without its outside, this maze would be its one sealed cell, and pass.
  CHECK(plan_in("a", "# ###\n# # #\n#####\n", as_collection) == "#.###/#.#.#/#####/");
}

TEST_CASE("a failure names its map, and suggests --outside only if that is the cause") {
  const Shell shell;
  shell.write("a.sok", " ####\n##@.#\n#####\n");
  const Result margin = shell.run("mapgen audit --maps a.sok --walls '#'");
  CHECK(margin.status == 1);
  CHECK(contains(margin.out, "--outside"));
  CHECK(contains(margin.err, "--input collection"));
  CHECK(shell.run("mapgen audit --maps a.sok --walls '#' --outside").status == 0);

  shell.write("b.txt", "; Split\n#####\n#@# #\n#####\n");
  const std::string audit = "mapgen audit --maps b.txt --input collection --walls '#'";
  CHECK(contains(shell.run(audit).out, "'Split' at b.txt:2 fails connected"));
  CHECK(!contains(shell.run(audit).out, "--outside"));
  CHECK(shell.run(audit + " -f json | jq -r .failures[0].title").out == "Split\n");
}

}  // namespace
}  // namespace mapgen::test
