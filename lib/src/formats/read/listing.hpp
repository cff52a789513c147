#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "formats/read/reader.hpp"

namespace mapgen {

// --walls or --walkable as a list of values and names, with commas between. A reader passes every
// name and value of its file to offer(). From those, messages can say which listed words the file
// lacks and which it has, and the ReadRun learns of a listed word that looks like a typing slip.
class Listing {
 public:
  explicit Listing(const ReadOptions& options);

  // Whether `word` is listed. `sort` is a plural such as "layers", and must be a literal.
  bool offer(std::string_view sort, std::string_view word);
  // For a name of something that is not read, such as "an image layer", and so cannot be listed.
  void offer_unread(std::string_view word, std::string_view what);
  bool has(std::string_view word) const;

  // "the layers 'a' and 'b'; the numbers '1' and '2'".
  std::string offers() const;
  // The error for a file that does not say what blocks, when no option does.
  std::string request() const;
  // Names a listed word that was never offered, or is empty. A number may well be absent from a
  // map.
  std::string complaint() const;
  bool matched_any() const { return matched_any_; }

 private:
  void suspect_slips_for(std::string_view word);

  ReadRun& run_;
  std::string option_;
  std::map<std::string, bool, std::less<>> words_;  // and whether each was offered
  std::map<std::string_view, std::set<std::string>> offered_;
  bool matched_any_ = false;
};

}  // namespace mapgen
