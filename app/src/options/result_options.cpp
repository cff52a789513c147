#include "options/result_options.hpp"

#include "audit/questions.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen {

void ResultOptions::declare(Options& options) {
  options.choice({"-f,--format", "FORMAT", "Default: by -o's extension, else the first of"},
                 {"text", "json"}, format_);
  declare_output_file(options, "Write the answer here", path_);
}

bool ResultOptions::is_json() const {
  return format_.empty() ? has_json_extension(path_) : format_ == "json";
}

void declare_output_file(Options& options, const std::string& help, std::string& path) {
  options.value({"-o,--output", "FILE", help}, [&path](const std::string& word) {
    if (word.empty()) throw Error("the file's name is empty");
    path = word;
  });
}

bool has_json_extension(const std::string& path) {
  const std::string name = lower_case(path);
  return name.ends_with(".json") || name.ends_with(".jsonl");
}

void declare_checks(Options& options, AuditOptions& target, const std::string& more_help) {
  options.texts({"--expect", "E", "Also check this; repeatable" + more_help}, target.expectations);
  options.flag("--allow-disconnected", "Do not expect `connected`", target.allow.disconnected);
}

void declare_allow_no_quest(Options& options, bool& target) {
  options.flag("--allow-no-quest",
               "With no quest, check the rest and prove nothing of locks, ledges and portals",
               target);
}

}  // namespace mapgen
