// The program among files, signals and shells.
#include "support/expect.hpp"

namespace mapgen::test {
namespace {

// Root may write anywhere, unless it gives up that right.
const std::string as_a_user = R"sh(as_user() {
  if [ "$(id -u)" = 0 ]; then set -- setpriv --bounding-set -dac_override,-fowner "$@"; fi; "$@"; }
  )sh";

// The warning about the plural comes just before the sweep.
constexpr const char* lawn =
    "include \"tiles\"\nmap { size_x 3  size_y 1  relations { floors { flags FILL } } }\n";

TEST_CASE("-o never overwrites a file that the command read") {
  const Shell shell;
  shell.write("part.struct", "moss { glyph \"m\" }\n");
  shell.write("a.struct", "include \"part\"\nmap { stamp { \"mm\" } }\n");
  shell.write("broken.struct", "map { size_z 1 }\n");
  shell.write("a.txt", "#.\n");
  shell.write("seeds", "1\n");
  output_of(shell,
            "ln -s a.struct link; cp a.txt 1.txt; mapgen audit a.struct --seeds 1 -o r.json");
  const std::string state = "ls -A; cat *";
  const std::string before = output_of(shell, state);
  for (const std::string command :
       {"a.struct -o a.struct", "a.struct -o ./link", "a.struct -o part.struct",
        "- -o a.struct < a.struct", "a.struct --seeds - -o seeds < seeds",
        "audit a.struct -o part.struct", "audit broken.struct -o broken.struct",
        "audit a.struct broken.struct --fail-fast --expect 0 -o broken.struct",
        "audit --maps a.txt -o a.txt", "audit --maps a.txt 1.txt --fail-fast --expect 0 -o 1.txt",
        "merge r.json -o r.json", "render a.txt -o a.txt", "render - -o a.txt < a.txt",
        "render 1.txt -o '{seed}.txt'", "solve a.struct -o a.struct",
        "solve --maps a.txt -o a.txt"}) {
    check_refused(shell, "mapgen " + command, "which this command reads");
  }
  CHECK(output_of(shell, state) == before);
  CHECK(output_of(shell, "touch maze; mapgen maze -o maze; mapgen a.struct -o a.txt; cat a.txt") ==
        "mm\n");
}

TEST_CASE("-o writes a file in a folder that cannot be written, whole or not at all") {
  const Shell shell;
  shell.write("out/map.txt", "what was there before");
  shell.write("bad.json", R"({"rows":["#"]} {"rows":)");
  output_of(shell, "mkdir tmp; chmod 555 out");
  const std::string render = as_a_user + "export TMPDIR=$PWD/tmp; as_user mapgen render ";
  check_refused(shell, render + "bad.json -o out/map.txt", "bad JSON");
  CHECK(shell.read("out/map.txt") == "what was there before");
  for (const std::string& row : {std::string("#.#\n"), std::string(30000, '#') + '\n'}) {
    shell.write("a.txt", row + row + row);
    output_of(shell, render + "a.txt -o out/map.txt");
    CHECK(shell.read("out/map.txt") == row + row + row);
  }
  check_refused(shell, render + "a.txt -o out/new.txt", "'out/new.txt': Permission denied");
  CHECK(output_of(shell, "chmod 755 out; ls -A tmp out") == "out:\nmap.txt\n\ntmp:\n");
}

TEST_CASE("-o writes a bind-mounted file") {
  const Shell shell;
  shell.write("host.txt", "what was there before");
  shell.write("mounted.txt", "");
  const std::string mounted = "unshare -rm sh -c 'mount --bind host.txt mounted.txt && ";
  if (shell.run(mounted + "true'").status != 0) {
    MESSAGE("not tested: this system does not let a user mount a file");
    return;
  }
  output_of(shell, "echo '#.#' | " + mounted + "mapgen render - -o mounted.txt'");
  CHECK(output_of(shell, "ls -A; cat host.txt") == "host.txt\nmounted.txt\n#.#\n");
}

TEST_CASE("Ctrl-C stops a shell's loop, once the report is written") {
  for (const std::string command : {"audit -o $n.json", "find --where 0", "generate -o $n.txt"}) {
    CAPTURE(command);
    const Shell shell;
    shell.write("a.struct", lawn);
    shell.write("loop", "for n in 1 2; do mapgen " + command +
                            " a.struct --seeds 0..$((n == 1 ? 999999999999 : 0)) 2> log; done\n"
                            "touch went-on");
    shell.run(
        "set -m; bash loop & until [ -s log ]; do sleep 0.01; done\n"
        "sleep 0.2; kill -INT -$!; wait $!");
    CHECK(output_of(shell, "ls -A | grep -v 1.json") == "a.struct\nlog\nloop\n");
    if (command.starts_with("audit")) CHECK(output_of(shell, "jq .complete 1.json") == "false\n");
  }
}

TEST_CASE("a SIGINT that is ignored stays ignored") {
  const Shell shell;
  CHECK(output_of(shell, R"(trap '' INT; mkfifo in; mapgen render - < in > out & exec 3> in
      yes '#########' | head -n 20000 >&3; kill -INT $!; exec 3>&-; wait $!; echo $?)") == "0\n");
}

TEST_CASE("brackets and braces in a value are the user's own") {
  const Shell shell;
  for (const std::string word : {"{}", "[[a]]", "[[aabb]]", "[a,b]", "[]", "%%"}) {
    CAPTURE(word);
    for (const std::string option : {"--seed '", "--seed='"}) {
      check_refused(shell, "mapgen maze " + option + word + "'", "'" + word + "' is seed", 0);
    }
    shell.write(word, "{.}\n");
    output_of(shell, "mapgen audit --walls '{}' --expect 'walkable == 1' --maps '" + word + "'");
  }
  check_refused(shell, "mapgen maze '[x]'", "unexpected argument '[x]';");
}

}  // namespace
}  // namespace mapgen::test
