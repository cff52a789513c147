#include "analysis/analysis.hpp"

#include <new>
#include <optional>
#include <string>
#include <vector>

#include "analysis/completion.hpp"
#include "analysis/hover.hpp"
#include "api/definition.hpp"
#include "api/guard.hpp"

// Each list of records points into the member before it.
struct mapgen_analysis {
  std::optional<mapgen::analysis::Analysis> analysis;
  std::vector<mapgen_diagnostic> diagnostics;
  std::vector<mapgen_problem> problems;
  std::vector<mapgen::analysis::Choice> choices;
  std::vector<mapgen_completion> completions;
  std::optional<mapgen::analysis::Hover> hover;
  mapgen_help help{};
  std::string message;
};

namespace mapgen::api {
namespace {

mapgen_range range_of(Location location) {
  return {static_cast<size_t>(location.offset),
          static_cast<size_t>(location.offset) + location.length};
}

int offset_in(const mapgen_analysis& self, size_t offset) {
  if (!self.analysis) throw Error("no text has been analyzed");
  if (offset > self.analysis->source(0).text.size())
    throw Error("the offset is past the end of the text");
  return static_cast<int>(offset);
}

void keep_problems(mapgen_analysis& self) {
  self.diagnostics.reserve(self.analysis->problems.size());
  for (analysis::Problem& problem : self.analysis->problems) {
    reword(problem.diagnostic);
    self.problems.push_back({&self.diagnostics.emplace_back(diagnostic_record(problem.diagnostic)),
                             range_of(problem.location), problem.fix.c_str()});
  }
}

}  // namespace
}  // namespace mapgen::api

using namespace mapgen::api;

mapgen_analysis* mapgen_analysis_new() { return new (std::nothrow) mapgen_analysis; }
void mapgen_analysis_free(mapgen_analysis* analysis) { delete analysis; }
const char* mapgen_analysis_message(const mapgen_analysis* analysis) {
  return message_of(analysis);
}

mapgen_status mapgen_analyze(mapgen_analysis* analysis, const mapgen_definition* settings,
                             const char* name, const char* text, size_t size) {
  return guard(analysis, [&](mapgen_analysis& self) {
    // The text may be one that this handle gave out, so it is copied first.
    const mapgen::Source source = source_of(name, text, size);
    self.problems.clear();
    self.diagnostics.clear();
    self.completions.clear();
    const mapgen_definition plain;
    const mapgen_definition& given = settings != nullptr ? *settings : plain;
    Recipe recipe = given.recipe;
    recipe.reads_files = given.reader.read != nullptr;
    self.analysis.emplace(source, load_options_of(recipe, given.reader));
    keep_problems(self);
    return MAPGEN_OK;
  });
}

const mapgen_problem* mapgen_problem_at(const mapgen_analysis* analysis, int index) {
  return analysis != nullptr ? item_at(analysis->problems, index) : nullptr;
}

mapgen_status mapgen_complete(mapgen_analysis* analysis, size_t offset, mapgen_range* word) {
  return guard(analysis, [&](mapgen_analysis& self) {
    self.completions.clear();
    const int cursor = offset_in(self, offset);
    auto [location, choices] = mapgen::analysis::complete(*self.analysis, cursor);
    *required(word, "the word") = range_of(location);
    self.choices = std::move(choices);
    for (const mapgen::analysis::Choice& choice : self.choices) {
      self.completions.push_back(
          {choice.text.c_str(), role_name(choice.role), choice.help.c_str()});
    }
    return MAPGEN_OK;
  });
}

const mapgen_completion* mapgen_completion_at(const mapgen_analysis* analysis, int index) {
  return analysis != nullptr ? item_at(analysis->completions, index) : nullptr;
}

mapgen_status mapgen_hover(mapgen_analysis* analysis, size_t offset, const mapgen_help** help) {
  return guard(analysis, [&](mapgen_analysis& self) {
    *required(help, "the help") = nullptr;
    const int cursor = offset_in(self, offset);
    self.hover = mapgen::analysis::hover(*self.analysis, cursor);
    if (!self.hover) return MAPGEN_OK;
    self.help = {range_of(self.hover->location), self.hover->title.c_str(),
                 self.hover->help.c_str()};
    *help = &self.help;
    return MAPGEN_OK;
  });
}
