#include "support/expect.hpp"

namespace mapgen::test {
namespace {

struct Tower : Shell {
  Tower() {
    write("t.struct", R"(param span 4
param height 3
param danger ($level * 2)
down { glyph ">"  down_to up }  up { glyph "<" }  floor { glyph "." }
map { size_x $span  size_y 1  levels $height  quest { from up  to down }
  relations { floor { flags FILL }  up { x 0  y 0 }  down { x 3  y 0 } } })");
  }
};

TEST_CASE_FIXTURE(Tower, "the files of a stack appear all or none") {
  const std::string list = "find . -type f ! -name t.struct | sort";
  output_of(*this, "mkdir 1 2");
  write("1/a.tmj", "old");
  check_refused(*this, "mapgen t.struct --seed 1 -o '{level}/a.tmj'", "cannot write '3/a.tmj'");
  check_refused(*this, "mapgen t.struct --seed 1 -o '{seed}.txt'", "put {seed} and {level}");
  check_refused(*this,
                "(mapgen t.struct --seed 1 -f json | sed '3s/.$//') | "
                "mapgen render - --input json -o '{level}.txt'",
                "bad JSON");
  CHECK(output_of(*this, list) == "./1/a.tmj\n");
  CHECK(read("1/a.tmj") == "old");
  CHECK(output_of(*this, "rm -r 1 2; mapgen t.struct --seeds 1..2 --level 2 -o '{seed}.txt'; " +
                             list) == "./1.txt\n./2.txt\n");
  CHECK(output_of(*this,
                  "ulimit -n 30; mapgen t.struct --seed 1 --set height=90 -o '{level}.tmj' && "
                  "ls *.tmj *.png | wc -l") == "91\n");
}

TEST_CASE_FIXTURE(Tower, "levels with different params are no stack") {
  for (const std::string type : {"json", "tmj", "tmx"}) {
    const std::string make = "mapgen t.struct --seed 1 -o '{level}." + type + "' ";
    output_of(*this, make + "&& mapgen audit --maps ?." + type);
    check_refused(*this, make + "--level 2 --set span=5 && mapgen audit --maps ?." + type,
                  "from the same definition, seed and params");
  }
  check_refused(*this, "cat ?.json | mapgen solve --maps - --input json", "seed and params");
}

}  // namespace
}  // namespace mapgen::test
