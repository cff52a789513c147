#pragma once

#include <memory>
#include <string>

#include "language/load.hpp"
#include "options/options.hpp"
#include "terminal/console.hpp"

namespace mapgen {

// --set, --size and --root, for every command that takes a DEF.
class DefinitionOptions {
 public:
  static constexpr const char* help = "A .struct file, a bundled name, or - for standard input";

  DefinitionOptions();
  void declare(Options& options);
  const LoadOptions& values() const { return values_; }

  // Logs the warnings, and throws an Error that holds every diagnostic if one is an error.
  std::shared_ptr<const Plan> load_plan(const std::string& definition, Console& console) const;

 private:
  LoadOptions values_;
};

// False for a bundled name and for standard input.
bool is_definition_file(const std::string& definition);
// Keeps -o from overwriting it.
void note_definition(const std::string& definition);
// A DEF's text.
Source read_definition(const std::string& definition);

}  // namespace mapgen
