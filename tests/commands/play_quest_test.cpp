#include "commands/terminal.hpp"
#include "support/expect.hpp"

namespace mapgen::test {
namespace {

const std::string crypt = R"(include "things"
map {
  stamp { "*K.@.KO#O>" "###k######" }
  quest { from start  to stairs }
})";
const std::string play_crypt = "exec mapgen play crypt.struct --seed 1";

TEST_CASE("a game keeps its locks and portals, and shows what is held") {
  const Shell shell;
  shell.write("crypt.struct", crypt);
  Terminal terminal(shell, play_crypt);
  REQUIRE(terminal.shows("holding nothing"));
  terminal.type("ll");
  CHECK(terminal.shows("key is not held, so lock at 5,0 is shut"));
  terminal.type("hjklll");
  CHECK(terminal.shows("takes the portal"));
  terminal.type("\nl");
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "You won in 9 steps; the shortest way takes 7."));
}

TEST_CASE("a game says when it can no longer be won") {
  const Shell shell;
  shell.write("crypt.struct", crypt);
  Terminal terminal(shell, play_crypt);
  REQUIRE(terminal.shows("holding nothing"));
  terminal.type("jkhhcq");
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "You could no longer win after step 4."));
}

TEST_CASE("a game that is lost to a switch says why") {
  const Shell shell;
  shell.write("crypt.struct", R"(include "puzzles"
    map { stamp { ">2@!" "#.#↓" "#..." }  quest { from start  to stairs } })");
  Terminal terminal(shell, play_crypt);
  REQUIRE(terminal.shows("holding nothing"));
  terminal.type("l");
  CHECK(terminal.shows("f flips the switch"));
  terminal.type("fjq");
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "You could no longer win after step 2."));
  CHECK(contains(terminal.shown(), "  crystal is on, so red_bar at 1,0 is shut"));
}

TEST_CASE("the computer finishes a quest from where the player left it") {
  const Shell shell;
  shell.write("crypt.struct", crypt);
  Terminal terminal(shell, play_crypt);
  REQUIRE(terminal.shows("holding nothing"));
  terminal.type("hc");
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "The computer won for you in 9 steps"));
}

}  // namespace
}  // namespace mapgen::test
