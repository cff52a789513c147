#pragma once

#include <string>

#include "options/options.hpp"

namespace mapgen {

struct AuditOptions;

// -f and -o, for a command whose answer is text for people or else JSON.
class ResultOptions {
 public:
  void declare(Options& options);

  const std::string& path() const { return path_; }
  bool is_json() const;

 private:
  std::string format_;
  std::string path_;
};

// -o, which refuses an empty name.
void declare_output_file(Options& options, const std::string& help, std::string& path);
bool has_json_extension(const std::string& path);

// --expect and --allow-disconnected. `more_help` follows the first's.
void declare_checks(Options& options, AuditOptions& target,
                    const std::string& more_help = ", as in `audit`");
void declare_allow_no_quest(Options& options, bool& target);

}  // namespace mapgen
