#include <csignal>

#include "commands/terminal.hpp"
#include "support/expect.hpp"

namespace mapgen::test {
namespace {

const std::string maze = "#.#####\n#...#.#\n#.#.#.#\n#.#....\n#######\n";
const std::string play = "exec mapgen play --maps maze.txt --to 6,3";

TEST_CASE("a scripted game reaches the exit, with any of the key sets") {
  const Shell shell;
  shell.write("maze.txt", maze);
  for (const char* keys : {"hjjklljjlll", "asswddssddd", "j\x1bOB\x1bOA\x1bOC\x1bOD\x1bOCljjlll"}) {
    Terminal terminal(shell, play);
    REQUIRE(terminal.shows("step 0 | shortest 8"));
    terminal.type(keys);
    CHECK(terminal.finish() == 0);
    CHECK(contains(terminal.shown(), keys[0] == 'j'
                                         ? "You won in 12 steps; the shortest way takes 8."
                                         : "You won in 10 steps; the shortest way takes 8."));
    CHECK(terminal.is_restored());
  }
}

TEST_CASE("the computer takes over, also when the map came down a pipe") {
  const Shell shell;
  shell.write("maze.txt", maze);
  Terminal terminal(shell, "cat maze.txt | mapgen play --maps - --to 6,3");
  REQUIRE(terminal.shows("shortest"));
  terminal.type("jc");
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "The computer won for you in 12 steps"));
}

TEST_CASE("where the right hand would circle an island, the computer goes the shortest way") {
  const Shell shell;
  shell.write("hall.txt", ".....\n.....\n..#..\n.....\n.....\n");
  Terminal terminal(shell, "exec mapgen play --maps hall.txt --from 2,3 --to 0,0");
  REQUIRE(terminal.shows("shortest"));
  terminal.type("c");
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "The computer won for you in 5 steps"));
}

TEST_CASE("a strict game closes the cell that one has backed out of") {
  const Shell shell;
  shell.write("nook.txt", "...\n..#\n");
  Terminal terminal(shell, "exec mapgen play --maps nook.txt --from 0,0 --to 2,0 --strict");
  REQUIRE(terminal.shows("shortest"));
  terminal.type("ljhklhkh");
  CHECK(terminal.shows("No step is left"));
  terminal.type("q");
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "You gave up after 6 steps"));
}

TEST_CASE("a strict game refuses a second visit") {
  const Shell shell;
  shell.write("maze.txt", maze);
  Terminal terminal(shell, play + " --strict");
  REQUIRE(terminal.shows("shortest"));
  terminal.type("jjkj");
  CHECK(terminal.shows("only back out"));
  terminal.type("q");
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "You gave up after 3 steps"));
  CHECK(terminal.is_restored());
}

TEST_CASE("the terminal is restored after a signal") {
  const Shell shell;
  shell.write("maze.txt", maze);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Terminal terminal(shell, play);
    REQUIRE(terminal.shows("shortest"));
    terminal.signal(signal);
    terminal.signal(signal);
    CHECK(terminal.finish() == 128 + signal);
    CHECK(terminal.is_restored());
  }
}

// Many times, since the two keys race with the program's reading of the first.
TEST_CASE("Ctrl-C ends a game straight after another key") {
  const Shell shell;
  shell.write("maze.txt", maze);
  for (int round = 0; round < 40; ++round) {
    Terminal terminal(shell, play);
    REQUIRE(terminal.shows("shortest"));
    terminal.type("j");
    terminal.type("\x03");
    REQUIRE(terminal.finish() == 130);
  }
}

TEST_CASE("the view scrolls, and follows a resize") {
  const Shell shell;
  shell.write("long.txt", std::string(45, '.') + "Ω" + std::string(50, '.') + "Ψ.\n");
  Terminal terminal(shell, "exec mapgen play --maps long.txt --walls '#'", 40, 5);
  REQUIRE(terminal.shows("shortest"));
  CHECK(!contains(terminal.shown(), "Ω"));
  terminal.type(std::string(40, 'l'));
  CHECK(terminal.shows("Ω"));
  CHECK(!contains(terminal.shown(), "Ψ"));
  terminal.resize(120, 10);
  CHECK(terminal.shows("Ψ"));
  terminal.resize(1, 1);
  terminal.type(std::string(57, 'l'));
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "You won in 97 steps"));
}

TEST_CASE("play says when it has no terminal to use, or no way to offer") {
  const Shell shell;
  shell.write("maze.txt", maze);
  check_refused(shell, play, "play needs a terminal");
  for (const std::string name : {"dumb", "no-such-terminal"}) {
    // When newterm() fails it keeps a block of its own, and returns nothing that could free it.
    Terminal terminal(shell, "LSAN_OPTIONS=detect_leaks=0 TERM=" + name + ' ' + play);
    CHECK(terminal.finish() == 2);
    CHECK(contains(terminal.shown(), "check TERM"));
  }
  shell.write("maze.txt", "......#\n#######\n#######\n######.\n");
  Terminal terminal(shell, play);
  CHECK(terminal.finish() == 1);
  CHECK(contains(terminal.shown(), "no way leads from 0,0 to 6,3"));
}

TEST_CASE("solve --animate shows the walker, and then the result") {
  const Shell shell;
  shell.write("maze.txt", maze);
  Terminal terminal(shell, "mapgen solve --maps maze.txt --to 6,3 --animate --color never");
  CHECK(terminal.finish() == 0);
  CHECK(contains(terminal.shown(), "@"));
  CHECK(contains(terminal.shown(), "#.#oooo\r\n"));
  CHECK(terminal.is_restored());
}

TEST_CASE("a terminal gets colour unless NO_COLOR is set, and no PNG") {
  const Shell shell;
  for (const std::string setting : {"", "1"}) {
    Terminal terminal(shell, "NO_COLOR=" + setting + " mapgen maze --seed 1");
    CHECK(terminal.finish() == 0);
    CHECK(contains(terminal.shown(), "\x1b[38;2;") == setting.empty());
  }
  CHECK(Terminal(shell, "mapgen maze --seed 1 -f png").finish() == 2);
}

}  // namespace
}  // namespace mapgen::test
