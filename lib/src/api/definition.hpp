#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "language/load.hpp"
#include "mapgen/mapgen.h"

// What is behind a mapgen_definition: a Recipe, and the Plan that it last gave.
//
// A Plan is immutable, so every setter edits a copy of the recipe and loads that afresh. Only if it
// loads do both take the old ones' place, which is why a failed call changes nothing. Maps and
// reports share ownership of the plan, and so may outlive the handle.
namespace mapgen::api {

struct FileReader {
  mapgen_file_reader read = nullptr;  // null for the file system
  void* context = nullptr;
};

// All that decides a plan.
struct Recipe {
  std::optional<Source> source;
  bool reads_files = false;
  std::map<std::string, std::string> includes;
  LoadOptions options;
};

}  // namespace mapgen::api

struct mapgen_definition {
  mapgen::api::Recipe recipe;
  std::shared_ptr<const mapgen::Plan> plan;  // null until something is loaded
  std::vector<mapgen_datum> params;          // points into the plan
  mapgen::api::FileReader reader;

  // Of the latest call. The records point into the diagnostics.
  std::vector<mapgen::Diagnostic> diagnostics;
  std::vector<mapgen_diagnostic> diagnostic_records;
  std::string message;
};

namespace mapgen::api {

// Throws an Error for a NULL, or a text that is past the size limit.
Source source_of(const char* name, const char* text, std::size_t size);
// They refer to the recipe.
LoadOptions load_options_of(const Recipe& recipe, const FileReader& reader);
// The checker names the program's options, which a caller of the library does not have.
void reword(Diagnostic& diagnostic);
// It points into the diagnostic.
mapgen_diagnostic diagnostic_record(const Diagnostic& it);

// Throws an Error if there is none.
const std::shared_ptr<const Plan>& plan_of(const mapgen_definition* definition);

}  // namespace mapgen::api
