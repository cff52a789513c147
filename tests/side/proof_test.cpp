// The proofs under gravity, from a definition's text to the program's words.
#include <doctest/doctest.h>

#include <string>

#include "side/oracle.hpp"
#include "support/expect.hpp"

namespace mapgen::test {
namespace {

// `rows` are quoted, as in a stamp.
std::string side_map(const std::string& gravity, const std::string& rows,
                     const std::string& more = "") {
  return "include \"platforms\"\nboots { glyph \"j\"  flags THING  grants { jump 3  leap 3 } }\n"
         "map {\n  gravity { " +
         gravity + " }\n  quest { from start  to stairs }\n  stamp { " + rows + " }\n  " + more +
         "\n}\n";
}

std::string side_measure(const std::string& definition, const std::string& measure) {
  const Shell shell;
  shell.write("it.struct", definition);
  return shell
      .run("mapgen audit it.struct --seeds 0 -f json --stat '" + measure +
           "' | jq -j '.stats[0].min'")
      .out;
}

const char* const wall_of_three = R"(".....>" "....##" "....##" "j.@.##" "######")";

}  // namespace

TEST_CASE("the three measures are the plain oracle's, and survive JSON and Tiled") {
  const Shell shell;
  std::string expected;
  std::string files;
  for (int seed = 0; seed < 20; ++seed) {
    Random random(1000 + seed);
    SideLevel level = random_side_level(random);
    if (level.cells_of('>').empty()) continue;
    if (level.gravity.power.jump == 0) level.gravity.power.leap = 0;
    if (level.boots && level.boots->jump == 0) level.boots->leap = 0;
    const SideVerdict plain = judge_plainly(level);
    expected += std::to_string(100 * int{plain.winnable} + 10 * int{plain.never_stuck} +
                               int{plain.might_win}) +
                '\n';
    shell.write(std::to_string(seed) + ".struct", level.text());
    files += ' ' + std::to_string(seed);
  }
  const auto verdicts = [&](const std::string& audit) {
    return shell
        .run("for n in" + files + "; do " + audit +
             " -q -f json --stat '100 * winnable + 10 * never_stuck + might_win'; done | jq "
             "'.stats[0].min'")
        .out;
  };
  CHECK(verdicts("mapgen audit $n.struct --seeds 0") == expected);
  CHECK(verdicts("mapgen $n.struct --seed 0 -q -f json | mapgen audit --maps - --input json") ==
        expected);
  CHECK(verdicts("mapgen $n.struct --seed 0 -q -o $n.tmj && mapgen audit --maps $n.tmj") ==
        expected);
}

TEST_CASE("a grant is a gate, which only the bold walker proves") {
  const std::string level = side_map("jump 2  leap 2", wall_of_three);
  CHECK(side_measure(level, "winnable") == "1");
  CHECK(side_measure(level, "winnable(without boots)") == "0");
  CHECK(side_measure(level, "reachable(start, stairs)") == "1");
  CHECK(side_measure(level, "reachable(start, stairs, without boots)") == "0");
  CHECK(side_measure(level, "distance(start, stairs)") == "2");
  CHECK(side_measure(level, "needed(boots)") == "1");
  // The sure walker needs the boots for this gap, and a bold one does not.
  const std::string gap = side_map("jump 2  leap 2", R"("......." "......." "j@...>." "##...##")");
  CHECK(side_measure(gap, "winnable(without boots)") == "0");
  CHECK(side_measure(gap, "needed(boots)") == "0");
  const Shell shell;
  shell.write("it.struct", gap);
  CHECK(contains(shell.run("mapgen audit it.struct --seeds 0 --expect 'needed(boots)'").out,
                 "jumps from"));
}

TEST_CASE("a lock that counts its keys wants that many") {
  const auto winnable = [](const std::string& row) {
    return side_measure("toll { glyph \"t\"  kind door  needs gold 2, red_key } " +
                            side_map("jump 0  leap 0", '"' + row + "\" \"########\""),
                        "winnable");
  };
  CHECK(winnable("*r@.*t>.") == "1");
  CHECK(winnable(".r@.*t>*") == "0");
  CHECK(winnable("*.@.*t>r") == "0");
}

TEST_CASE("keys are not counted where locks are open") {
  const std::string level = "toll { glyph \"t\"  kind door  needs gold 3 } " +
                            side_map("jump 0  leap 0", "\"@>t" + std::string(65, '*') + "\" \"" +
                                                           std::string(68, '#') + '"');
  CHECK(side_measure(level, "reachable(start, stairs)") == "1");
}

TEST_CASE("a start that has no footing leaves the others their win") {
  const std::string level = "cage { like start  glyph \"c\"  kind door  needs red_key } " +
                            side_map("jump 1  leap 1", R"("cr.@.>" "######")");
  CHECK(side_measure(level, "winnable") == "0");
  CHECK(side_measure(level, "might_win") == "1");
}

TEST_CASE("without a ladder or a plank, it is neither climbed nor stood on") {
  const std::string ladder = side_map("jump 1  leap 1", R"("..>" ".H#" ".H#" "@H#" "###")");
  CHECK(side_measure(ladder, "winnable") == "1");
  CHECK(side_measure(ladder, "might_win(without ladder)") == "0");
  const std::string bridge = side_map("jump 0  leap 0", R"("@...>" "#TTT#")");
  CHECK(side_measure(bridge, "winnable") == "1");
  CHECK(side_measure(bridge, "winnable(without plank)") == "0");
}

TEST_CASE("a thing is obtained only by a walker who lives") {
  const auto obtainable = [](const std::string& bottom) {
    return side_measure(side_map("jump 1  leap 1", R"(">@.#" "##.#" "##*#" "##.#" )" + bottom),
                        "obtainable(gold)");
  };
  CHECK(obtainable(R"("####")") == "1");
  CHECK(obtainable(R"("##A#")") == "0");
}

TEST_CASE("under a thing, the ground decides") {
  const std::string level =
      side_map("jump 0  leap 0", R"("@A>" "###")", "relations { gold { on spikes } }");
  CHECK(side_measure(level, "winnable") == "0");
  const Shell shell;
  shell.write("it.struct", level);
  output_of(shell, "mapgen tileset it.struct -o art.tsx");
  for (const std::string file : {"it.json", "it.tmj", "art.tmj"}) {
    const Result result =
        shell.run("mapgen it.struct -o " + file + (file == "art.tmj" ? " --tileset art.tsx" : "") +
                  " && mapgen audit --maps " + file);
    CHECK(contains(result.out, "failed  winnable"));
  }
}

TEST_CASE("a failure draws the arc that loses, and says when only a bold jump gets there") {
  const Shell shell;
  shell.write("it.struct",
              side_map("jump 2  leap 2", R"(".........." ".........." ">.@......." "####....##")"));
  const Result result = shell.run("mapgen audit it.struct --seeds 0");
  CHECK(result.status == 1);
  CHECK(contains(result.out, "jumps from 3,2 to"));
  CHECK(contains(result.out, "!!"));
  CHECK(contains(result.out, "'spare'"));
  output_of(shell, "sed 's/leap 2/leap 2 spare 0/' it.struct | mapgen audit - --seeds 0");
  // A report that is read back says the same.
  CHECK(contains(shell.run("mapgen audit it.struct --seeds 0 -o it.json; mapgen merge it.json").out,
                 "'spare'"));
}

TEST_CASE("solve goes cell by cell, over the top of the map if it must") {
  const Shell shell;
  shell.write("it.struct", side_map("jump 2  leap 2", R"("..#.." "@.#.>" "#####")"));
  CHECK(output_of(shell,
                  "mapgen solve it.struct --seed 0 -f json | jq -c '[.path[0], .path[-1], (.path | "
                  "map(.[1]) | min), .events[0].action]'") == "[[0,1],[4,1],-1,\"jumps\"]\n");
  CHECK(contains(output_of(shell, "mapgen solve it.struct --seed 0"), "o"));
}

TEST_CASE("keys are carried down the stairs") {
  const std::string tower = R"(include "platforms"
    crown { glyph "W"  flags THING }
    upper { stamp { "....." "r@..>" "#####" } }
    lower { stamp { "#####" "W.R.^" "#####" } }
    map { size_x 5  size_y 3  levels 2  gravity { jump 1  leap 1 }  quest { from start  to crown }
          relations { upper { when $level == 1 }  lower { when $level == 2 } } })";
  CHECK(side_measure(tower, "never_stuck") == "1");
  CHECK(side_measure(tower, "might_win(without red_key)") == "0");
}

TEST_CASE("what gravity cannot mean is refused") {
  const Shell shell;
  const auto refuses = [&](const std::string& definition, const std::string& words,
                           const std::string& options = "") {
    shell.write("it.struct", definition);
    check_refused(shell, "mapgen audit it.struct --seeds 0 " + options, words);
  };
  const std::string walker = "jump 2  leap 2";
  const std::string flat = R"("@.>" "###")";
  refuses(side_map("jump 2", flat), "needs 'jump' and 'leap'");
  refuses(side_map("jump 1-3  leap 2", flat), "is one number");
  refuses(side_map("jump 0  leap 2", flat), "cannot leap");
  refuses(side_map(walker + "  body 0", flat), "8");
  refuses(side_map(walker, flat, "moves 8"), "cannot go with gravity");
  refuses(side_map(walker, flat, "wrap both"), "only in x");
  refuses(side_map(walker, R"("@kK>" "####")"), "'takes'");
  refuses("include \"puzzles\"\n" + side_map(walker, R"("@!1>" "####")"), "a switch");
  refuses(side_map(walker, flat, "expect explorable"), "'explorable'");
  refuses(side_map(walker, R"("@→>" "###")"), "a ledge");
  refuses(side_map(walker, flat, "relations { red_door { guards stairs }  red_key { } }"),
          "'guards'");
  refuses(side_map(walker, flat, "expect reachable(start, stairs, width 2)"), "'width'");
  for (const std::string check :
       {"not winnable", "winnable == 0", "1 > obtainable(start)",
        "not (connected and reachable(start, stairs))", "walkable > 9 when obtainable(start)"}) {
    refuses(side_map(walker, flat, "expect " + check), "might_win");
    refuses(side_map(walker, flat, "ensure " + check), "might_win");
    refuses(side_map(walker, flat), "might_win", "--expect '" + check + "'");
  }
  refuses("include \"platforms\" map { stamp { \"@H>\" }  quest { from start  to stairs } }",
          "without gravity");
  refuses("include \"platforms\" map { stamp { \"@H>\" }  gravity { jump 1  leap 1 } }",
          "without a quest");
  refuses("include \"things\" map { stamp { \"...\" }  relations { gold { where standing } } }",
          "needs gravity");
  refuses("wall { kind wall  physics ladder }  map { stamp { \"#\" } }", "no effect");
  shell.write("it.struct",
              side_map(walker, flat, "expect winnable == 1 and not might_win(without stairs)"));
  output_of(shell, "mapgen audit it.struct --seeds 0");
}

TEST_CASE("a user's own name wins over the words of a side view") {
  const Shell shell;
  shell.write("it.struct", R"(include "tiles"
    field standing { }
    gravity { glyph "g" }
    through { glyph "t" }
    quest { size_x 3  size_y 3  relations { floor { flags FILL } } }
    map { size_x 20  size_y 9  relations {
      quest { count 2  gap 2 }  passage { connect quest }
      gravity { on floor  where standing >= 0 }  through { on floor } } })");
  output_of(shell, "mapgen audit it.struct --seeds 0..9");
}

TEST_CASE("an object in an editor's map keeps the physics beneath it") {
  const Shell shell;
  shell.write(
      "hero.struct",
      "include \"platforms\"\nwall { id_1 1  kind wall }\nspikes { id_1 2  glyph \"A\"  physics "
      "deadly }\n"
      "exit { glyph \"E\" }\nmap { gravity { jump 0  leap 0 }  quest { from start  to exit } }");
  const auto status = [&](const std::string& top_row) {
    shell.write(
        "it.tmj",
        R"({"type":"map","orientation":"orthogonal","width":3,"height":2,"tilewidth":8,"tileheight":8,
      "tilesets":[{"firstgid":1,"name":"art","tilecount":2,"tilewidth":8,"tileheight":8,
                   "tiles":[{"id":0,"type":"wall"},{"id":1,"type":"spikes"}]}],
      "layers":[{"type":"tilelayer","name":"cells","width":3,"height":2,"data":[)" +
            top_row + R"(,1,1,1]},
        {"type":"objectgroup","name":"things","objects":[
          {"id":1,"type":"start","x":0,"y":0,"width":8,"height":8},
          {"id":2,"type":"gold","x":8,"y":0,"width":8,"height":8},
          {"id":3,"type":"exit","x":16,"y":0,"width":8,"height":8}]}]})");
    return shell.run("mapgen audit --maps it.tmj --legend hero.struct").status;
  };
  CHECK(status("0,0,0") == 0);
  CHECK(status("0,2,0") == 1);
  CHECK(status("0,0,2") == 1);
}

TEST_CASE("a legend with gravity proves a map from elsewhere") {
  const Shell shell;
  shell.write("hero.struct",
              "include \"platforms\"\nparam jump 1\n"
              "map { gravity { jump $jump  leap 2 }  quest { from start  to stairs } }");
  shell.write("step.txt", "   >\n   #\n@  #\n####\n");
  const std::string audit = "mapgen audit --legend hero.struct --maps ";
  CHECK(shell.run(audit + "step.txt").status == 1);
  output_of(shell, audit + "step.txt --set jump=2");
  check_refused(shell, audit + "step.txt --set jump=2 --expect 'not winnable'", "might_win");
  check_refused(shell, audit + "step.txt --moves 8", "cannot go with gravity");
  check_refused(shell, "mapgen audit --maps step.txt --set jump=2", "--legend");
  shell.write("lake.txt", "@     >\n#~~~~~#\n");
  check_refused(shell, audit + "lake.txt", "'water'");
  shell.write("ledge.txt", "@→>\n###\n");
  check_refused(shell, audit + "ledge.txt", "a ledge");
  shell.write("ladder.txt", "@H>\n###\n");
  check_refused(shell, "mapgen audit --legend platforms --quest start,stairs --maps ladder.txt",
                "without gravity");
}

}  // namespace mapgen::test
