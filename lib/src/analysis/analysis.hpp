// What an editor knows of a definition: its files, its words, and what is wrong with it.
//
// The text is a draft, and so nearly always broken. It is read twice by the language's own parser:
// quietly for the Outline, which keeps all that can be kept, and then by the checker for the
// problems. The services (completion.hpp, hover.hpp, navigation.hpp, rename.hpp) are functions of
// an Analysis, which never changes. They speak of Locations, which are bytes of a numbered file;
// file 0 is the text itself. `mapgen lsp` and the C interface only translate.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/words.hpp"
#include "language/load.hpp"

namespace mapgen::analysis {

// A text and its includes, parsed but not checked. Its words point into its document.
struct Outline {
  // Throws an Error only for a text that is past the size limit.
  Outline(Source source, const IncludeReader& read_include);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  const Source& source(int file) const { return sources.source(file); }
  // The one that holds this byte of the text itself, or ends just before it. May be null.
  const Word* word_at(int offset) const;
  // Whether every line was understood, and every include found.
  bool is_whole() const { return sources.error_count() == 0; }

  Reporter sources;
  Document document;
  std::vector<Word> words;
};

struct Problem {
  Diagnostic diagnostic;
  // In the text itself. That is the `include`, for a problem of another file.
  Location location;
  // For a "did you mean": what to put in place of `location`. Else empty.
  std::string fix;
};

class Analysis : public Outline {
 public:
  explicit Analysis(const Source& source, const LoadOptions& options = {});

  // Null if the structure is no tile, or the checker did not get so far.
  const Tile* tile_named(const std::string& name) const;

  CheckedDraft checked;
  std::vector<Problem> problems;
};

}  // namespace mapgen::analysis
