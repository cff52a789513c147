// The door to the language: load() turns the text of a definition into a Plan, or into diagnostics.
//
// It reads the file and its includes into syntax trees (syntax/), and then checks them (check/). A
// mistake in the text is never thrown, since a caller wants all of them, with their positions.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "language/plan.hpp"
#include "language/syntax/diagnostic.hpp"
#include "language/syntax/reporter.hpp"
#include "language/syntax/source.hpp"

namespace mapgen {

struct MapLegend;

struct LoadOptions {
  std::vector<std::pair<std::string, std::string>> params;  // --set; the last of a name counts
  std::optional<Size> size;                                 // --size
  std::string root;                                         // --root
  // For `check`: a file of parts or a legend is no error, though it gives no plan.
  bool root_optional = false;
  // For --legend: it gives a legend, and no plan.
  bool is_legend = false;
  // Asked before the bundled definitions. May be empty.
  IncludeReader read_include = read_beside;
};

struct Loaded {
  std::shared_ptr<const Plan> plan;     // null after an error
  std::vector<Diagnostic> diagnostics;  // in file order
  std::shared_ptr<const MapLegend> legend;

  bool has_errors() const;
  // Every diagnostic's text.
  std::string messages() const;
};

Loaded load(Source source, const LoadOptions& options = {});

// What the checker makes of text that is being edited. It reads on past braces that do not pair.
struct CheckedDraft {
  std::shared_ptr<const Plan> plan;  // as far as it got: for its names and tiles, and not to be run
  std::vector<Diagnostic> diagnostics;
  std::vector<Lookup> lookups;
};
CheckedDraft check_draft(Source source, const LoadOptions& options);

// Compiles the text of --expect, --stat or --where, which `origin` names in messages. Throws an
// Error that holds a diagnostic's text. Without a plan, names are left to the view to look up.
Expression compile_query(const std::string& text, const std::string& origin, const Plan* plan);

}  // namespace mapgen
