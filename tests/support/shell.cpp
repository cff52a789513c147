#include "support/shell.hpp"

#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace mapgen::test {

namespace fs = std::filesystem;

Shell::Shell() {
  std::signal(SIGINT, SIG_DFL);  // tests that run in the background inherit it as ignored
  std::string pattern = fs::temp_directory_path() / "mapgen-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot create " + pattern);
  root_ = pattern;
  fs::create_directory(folder());
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Result Shell::run(const std::string& command) const {
  std::ofstream(root_ / "script") << "export PATH='" MAPGEN_BUILD_DIR "':$PATH\n"
                                  << "export SOURCE='" MAPGEN_SOURCE_DIR "'\n"
                                  << command << '\n';
  const std::string line =
      "cd '" + folder().string() + "' && bash -o pipefail ../script </dev/null >../out 2>../err";
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(root_ / "out"),
          read_file(root_ / "err")};
}

void Shell::write(const std::string& name, std::string_view bytes) const {
  fs::create_directories((folder() / name).parent_path());
  std::ofstream(folder() / name, std::ios::binary) << bytes;
}

std::string Shell::read(const std::string& name) const { return read_file(folder() / name); }

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace mapgen::test
