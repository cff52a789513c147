#include "options/result_options.hpp"

#include "audit/questions.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen {

void ResultOptions::declare(Options& options, bool offers_junit) {
  offers_junit_ = offers_junit;
  std::vector<std::string_view> formats = {"text", "json"};
  if (offers_junit) formats.emplace_back("junit");
  options.choice({"-f,--format", "FORMAT", "Default: by -o's extension, else the first of"},
                 formats, format_);
  declare_output_file(options, offers_junit ? "Write the report here" : "Write the answer here",
                      path_);
}

std::string_view ResultOptions::format() const {
  if (!format_.empty()) return format_;
  const std::string name = lower_case(path_);
  if (name.ends_with(".json") || name.ends_with(".jsonl")) return "json";
  return offers_junit_ && name.ends_with(".xml") ? "junit" : "text";
}

void declare_output_file(Options& options, const std::string& help, std::string& path) {
  options.value({"-o,--output", "FILE", help}, [&path](const std::string& word) {
    if (word.empty()) throw Error("the file's name is empty");
    path = word;
  });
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
