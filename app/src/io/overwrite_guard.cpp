#include "io/overwrite_guard.hpp"

#include <filesystem>
#include <map>
#include <set>

#include "base/paths.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

struct FilesInUse {
  // By the time of their last change, which is the same for every path to a file. So thousands of
  // outputs are not each compared with thousands of inputs.
  std::map<std::filesystem::file_time_type, std::set<std::string>> inputs;
  std::multiset<std::string> outputs;
};

FilesInUse files_in_use;

void refuse_if_same(const std::string& input, const std::string& output) {
  std::error_code absent;
  if (!std::filesystem::equivalent(path_of(input), path_of(output), absent)) return;
  throw OverwriteRefused("will not overwrite '" + printable(output) +
                         "', which this command reads; give -o another name");
}

}  // namespace

void note_input(const std::string& path) {
  const std::string input = path == "-" ? "/dev/stdin" : path;
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path_of(input), absent)) return;
  for (const std::string& output : files_in_use.outputs) refuse_if_same(input, output);
  files_in_use.inputs[std::filesystem::last_write_time(path_of(input), absent)].insert(input);
}

OutputGuard::OutputGuard(std::string path) : path_(std::move(path)) {
  std::error_code absent;
  const auto alike =
      files_in_use.inputs.find(std::filesystem::last_write_time(path_of(path_), absent));
  if (alike != files_in_use.inputs.end()) {
    for (const std::string& input : alike->second) refuse_if_same(input, path_);
  }
  files_in_use.outputs.insert(path_);
}

OutputGuard::~OutputGuard() { files_in_use.outputs.extract(path_); }

}  // namespace mapgen
