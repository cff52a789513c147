#pragma once

#include <string>
#include <string_view>

#include "options/options.hpp"

namespace mapgen {

struct AuditOptions;

// -f and -o, for a command whose result is text for people, or else JSON or JUnit.
class ResultOptions {
 public:
  void declare(Options& options, bool offers_junit = false);
  const std::string& path() const { return path_; }
  // "text", "json" or "junit".
  std::string_view format() const;

 private:
  bool offers_junit_ = false;
  std::string format_;
  std::string path_;
};

// -o, which refuses an empty name.
void declare_output_file(Options& options, const std::string& help, std::string& path);

// --expect and --allow-disconnected. `more_help` follows the first's.
void declare_checks(Options& options, AuditOptions& target,
                    const std::string& more_help = ", as in `audit`");
void declare_allow_no_quest(Options& options, bool& target);

}  // namespace mapgen
