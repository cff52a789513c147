#include "support/expect.hpp"

namespace mapgen::test {
namespace {

const std::string endless_maps = R"({ yes '{"rows":["#.#"]}' || true; })";

TEST_CASE("render takes its formats from the files' names") {
  const Shell shell;
  shell.write("in.hex", "10 DATA E0\n20 DATA A0\n");
  const Result result = shell.run("mapgen render in.hex -o out.JSON && mapgen render out.JSON");
  CHECK(result.out == "###\n# #\n");
  CHECK(contains(result.err, "in.hex: read as 3 cells wide"));
  CHECK(shell.run("mapgen render -q in.hex").err.empty());
  check_refused(shell, "mapgen render in.hex -o out.jpg", "no format goes by '.jpg'", 0);
  check_refused(shell, "mapgen render missing.txt", "cannot read 'missing.txt': No such file");
  check_refused(shell, "mapgen render .", "Is a directory");
}

TEST_CASE("a file is written whole or not at all") {
  const Shell shell;
  shell.write("out.txt", "old");
  shell.write("bad.json", R"({"rows":["#"]} {"rows":)");
  check_refused(shell, "mapgen render bad.json -o out.txt", "bad.json:1: bad JSON");
  check_refused(shell,
                "ulimit -f 4; " + endless_maps + " | mapgen render - --input json -o out.txt",
                "cannot write 'out.txt': File too large");
  CHECK(output_of(shell, "ls -A; cat out.txt") == "bad.json\nout.txt\nold");
}

TEST_CASE("a signal leaves no file behind") {
  const Shell shell;
  for (const auto& [signal, status] : {std::pair{"INT", 130}, {"TERM", 143}}) {
    const Result result = shell.run(
        "set -m; " + endless_maps + " | mapgen render - --input json -o out.txt &\n" +
        "until [ -s \"$(ls -A)\" ]; do sleep 0.01; done; kill -" + signal + " $!; wait $!");
    CHECK(result.status == status);
    CHECK(output_of(shell, "ls -A").empty());
  }
}

TEST_CASE("a failed write is an error, and a reader that leaves is not") {
  const Shell shell;
  check_refused(shell, "echo '#' | mapgen render - >/dev/full", "No space left on device");
  check_refused(shell, "echo '#' | mapgen render - -f png -o /dev/full", "No space left on device");
  check_refused(shell, "echo '#' | mapgen render - -o no/a.txt", "cannot write 'no/a.txt'");
  const Result result = shell.run(endless_maps + " | mapgen render - --input json | head -n 3");
  CHECK(result.status == 0);
  CHECK(result.out == "#.#\n\n#.#\n");
  CHECK(result.err.empty());
}

TEST_CASE("a file that is replaced keeps its links and permissions") {
  const Shell shell;
  shell.write("a.txt", "X \n");
  CHECK(output_of(shell,
                  "chmod 660 a.txt; ln -s a.txt b.txt; echo X | mapgen render - -f hex -o b.txt\n"
                  "stat -c %a a.txt; readlink b.txt; cat a.txt") == "660\na.txt\nDATA 80\n");
}

TEST_CASE("a seed from a file cannot lead out of the folder or overwrite another map") {
  const Shell shell;
  shell.write("a.json", R"({"rows":["#"],"seed":"../x"} {"rows":["."]})");
  CHECK(output_of(shell, "mkdir out; mapgen render a.json -o 'out/{seed}.txt'; LC_ALL=C ls out") ==
        "2.txt\n___x.txt\n");
  check_refused(shell, "cat a.json a.json | mapgen render - --input json -o '{seed}.txt'",
                "the same seed");
}

TEST_CASE("a Tiled map gets its tileset beside it") {
  const Shell shell;
  shell.write("a.txt", "#.\n");
  output_of(shell,
            "mkdir out; mapgen render a.txt -o out/a.tmj; cd out\n"
            "test -s \"$(grep -o 'tileset-[0-9]*.png' a.tmj)\"");
  check_refused(shell, endless_maps + " | mapgen render - --input json -o b.tmj", "holds one map");
}

TEST_CASE("endless lines and values are refused") {
  const Shell shell;
  const std::string endless = "{ tr '\\0' . </dev/zero || true; }";
  for (const std::string input : {"text", "hex", "movingai"}) {
    check_refused(shell, endless + " | mapgen render - --input " + input,
                  "standard input:1: this line is past the limit");
  }
  const auto with_string = [](const std::string& bytes) {
    return R"({ printf '{"rows":["#"],"a":"'; head -c )" + bytes +
           R"( /dev/zero | tr '\0' .; echo '"}'; } | mapgen render - --input json)";
  };
  CHECK(output_of(shell, with_string("16777000")) == "#\n");
  check_refused(shell, with_string("16777217"), "limit of 16 MiB");
}

TEST_CASE("colour is for terminals, or on request") {
  const Shell shell;
  shell.write("a.map", "type octile\nheight 1\nwidth 1\nmap\nW\n");
  CHECK(output_of(shell, "mapgen render a.map") == "W\n");
  CHECK(output_of(shell, "NO_COLOR=1 mapgen render a.map --color always") ==
        "\x1b[38;2;63;127;224mW\x1b[0m\n");
}

}  // namespace
}  // namespace mapgen::test
