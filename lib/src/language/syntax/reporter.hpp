// The Reporter collects what is wrong with a definition.
//
// The parser and the checker record an error and go on, so that one run names every mistake. Each
// speaks of a Location, a range of bytes, which the Reporter turns into a file, a line and a caret.
#pragma once

#include <deque>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "drawing/catalog.hpp"
#include "language/syntax/diagnostic.hpp"
#include "language/syntax/source.hpp"

namespace mapgen {

// Thrown once an error has been recorded after which reading on would only waste time.
struct GiveUp {};

// A comment that may have been meant as a statement, as in `x 1; y 1`; see misreadings.hpp.
struct SuspectComment {
  Location location;
  bool is_cleared = false;  // it would be no valid statement
};
using SuspectComments = std::map<std::pair<int, int>, SuspectComment>;  // by file and offset

struct Lookup {
  std::string name;
  Origin origin;
};

// Keeps the sources of one definition, and what is wrong with them.
class Reporter {
 public:
  SuspectComments suspects;
  // A trial parses suspect comments as statements. An error in one just shows it to be a comment.
  bool is_trial = false;
  // Text that an editor holds. It is read on past braces that do not pair, and keeps any byte-order
  // mark, so that offsets are the editor's.
  bool is_draft = false;
  // Only the draft's tree is wanted. Errors are counted and not kept, so that no number of them
  // ends the reading, and neither does a missing include.
  bool is_quiet = false;
  // Of a draft: each structure that the checker looked up, also where no word names it.
  std::vector<Lookup> lookups;

  // An option's text is named in messages without a line.
  int add_source(Source source, bool is_option = false);
  const Source& source(int file) const { return files_[file].source; }
  std::string_view text(Location location) const {
    return std::string_view(source(location.file).text).substr(location.offset, location.length);
  }
  Location whole(int file) const { return {file, 0, static_cast<int>(source(file).text.size())}; }
  int file_count() const { return static_cast<int>(files_.size()); }
  Origin origin(Location location) const;
  int line_start(Location location) const;
  // "file:line", to point to a second place in a hint.
  std::string where(Location location) const;

  void error(Location location, std::string message, std::string hint = "");
  // One that concerns the definition as a whole.
  void error(std::string message, std::string hint = "");
  void warning(Location location, std::string message, std::string hint = "");
  [[noreturn]] void give_up(Location location, std::string message, std::string hint = "");
  void note_lookup(std::string_view name, Location location);
  // Counts towards limits::definition_terms.
  void count_term(Location location, int weight = 1);

  int error_count() const { return errors_; }
  // Whether it has given up for having too many errors.
  bool is_full() const { return is_full_; }
  // In the order of the text.
  std::vector<Diagnostic> diagnostics() const;

 private:
  struct File {
    Source source;
    bool is_option = false;
    std::vector<int> line_starts;
  };
  struct Remark {
    Location location;
    bool is_error = true;
    std::string message;
    std::string hint;
  };

  void record(Remark remark);
  Diagnostic describe(const Remark& remark) const;

  std::deque<File> files_;
  std::vector<Remark> remarks_;
  int errors_ = 0;
  int terms_ = 0;
  bool is_full_ = false;
};

}  // namespace mapgen
