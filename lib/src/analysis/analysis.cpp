#include "analysis/analysis.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace mapgen::analysis {
namespace {

Location within_main_file(Location location, const Outline& outline) {
  const auto& includes = outline.document.includes;
  while (location.file != 0) {
    const auto include =
        std::ranges::find(includes, location.file, &std::pair<Location, int>::second);
    if (include == includes.end()) return {};
    location = include->first;
  }
  // A missing word is marked just past the last one, where there may be a line's end, or nothing.
  const std::string_view text = outline.sources.text(location);
  std::string_view rest = std::string_view(outline.source(0).text).substr(location.offset);
  if (location.length == 1 && !rest.empty() && rest.front() != '\r' && rest.front() != '\n') {
    take_character(rest);
    return {0, location.offset, static_cast<int>(rest.data() - text.data())};
  }
  return {0, location.offset, location.length == 1 ? 0 : location.length};
}

// The word that suggestion() put in a hint.
std::optional<std::string> suggested_word(const std::string& hint) {
  constexpr std::string_view opening = "did you mean '";
  if (!hint.starts_with(opening)) return std::nullopt;
  return hint.substr(opening.size(), hint.rfind('\'') - opening.size());
}

// The marked text with the suggested word in place of the slip. It may hold more than that: a `$`,
// quotes, or the other names of a reference.
std::string with_suggestion(std::string_view marked, const std::string& hint) {
  const std::optional<std::string> meant = suggested_word(hint);
  if (!meant) return "";
  constexpr std::string_view separators = " \t$\":%+-.";
  for (std::size_t first = 0; first < marked.size();) {
    const std::size_t end = std::min(marked.find_first_of(separators, first), marked.size());
    const std::string_view word = marked.substr(first, end - first);
    if (word != *meant && !suggestion(word, std::array<std::string_view, 1>{*meant}).empty()) {
      return std::string(marked).replace(first, word.size(), *meant);
    }
    first = end + 1;
  }
  return "";
}

}  // namespace

Outline::Outline(Source source, const IncludeReader& read_include) {
  check_source_size(source);
  sources.is_draft = sources.is_quiet = true;
  sources.add_source(std::move(source));
  try {
    document = read_document(sources, read_include);
  } catch (const GiveUp&) {
    return;  // it is past a limit, or no text; the checker will say which
  }
  words = find_words(document.files, document, sources);
}

const Word* Outline::word_at(int offset) const {
  const Word* found = nullptr;
  for (const Word& word : words) {
    const int sigil = word.names == NameKind::param && word.role != Word::Role::definition ? 1 : 0;
    if (word.location.file != 0 || word.location.offset - sigil > offset) break;
    if (offset <= word.location.offset + word.location.length) found = &word;
  }
  return found;
}

Analysis::Analysis(const Source& source, const LoadOptions& options)
    : Outline(source, options.read_include) {
  LoadOptions of_draft = options;
  of_draft.root_optional = true;
  checked = check_draft(source, of_draft);
  for (const Diagnostic& diagnostic : checked.diagnostics) {
    Problem& problem = problems.emplace_back(Problem{diagnostic});
    if (!diagnostic.location) continue;
    problem.location = within_main_file(*diagnostic.location, *this);
    if (diagnostic.location->file != 0) continue;
    problem.fix = with_suggestion(sources.text(problem.location), diagnostic.hint);
  }
}

const Tile* Analysis::tile_named(const std::string& name) const {
  const Plan& plan = *checked.plan;
  const auto type = plan.type_named.find(name);
  if (type == plan.type_named.end()) return nullptr;
  const int tile = plan.catalog.types[type->second].tile;
  return tile >= 0 && tile < std::ssize(plan.catalog.tiles) ? &plan.catalog.tiles[tile] : nullptr;
}

}  // namespace mapgen::analysis
