#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read/reader.hpp"

namespace mapgen {

// What the readers learn across all the files of one command. Some mistakes show only at the end:
// one map may lack a listed name or have no wall, but if all do, the list is wrong.
class ReadRun {
 public:
  explicit ReadRun(const ReadOptions& options);

  // The messages that are recorded from here on name this file.
  void enter(const std::string& file) { file_ = file; }

  // For a word of --walls or --walkable, in its plain spelling.
  bool is_matched(const std::string& word) const { return matched_.contains(word); }
  void note_match(const std::string& word) { matched_.insert(word); }
  // `message` is an error if nothing ever matches the word.
  void suspect_word(const std::string& word, const std::string& message);

  void note_blocking_map() { something_blocks_ = true; }
  // `message` is an error if no map of the run has anything that blocks, and else a warning.
  void note_map_without_walls(const std::string& message);

  // An object that `legend` has no tile for. `name` is what --ignore takes for it.
  void note_unmatched(const std::string& name, const std::string& legend);
  bool is_ignored(std::string_view name) const;
  // Whether an expression or an option has this name as one of its words.
  bool is_asked_about(std::string_view name) const;
  // Why one of these tiles cannot be read as the other, such as "differ in play". Empty if it can.
  std::string difference(const Tile& one, const Tile& other, const Map& map) const;

  // Throws an Error if a verdict is to be given, and otherwise warns, once for each message.
  void doubt(const std::string& message);
  // Raises the doubts that were recorded. If some maps were left unread, only those that they could
  // not have cleared.
  void conclude(bool is_complete = true);

  // The .tiled-project files for each folder of maps, so that a folder is listed only once.
  std::map<std::filesystem::path, std::vector<std::filesystem::path>> tiled_projects;

 private:
  bool gives_verdict_;
  std::function<void(const std::string&)> warn_;
  std::set<std::string> ignored_;  // these two in lower case
  std::set<std::string> asked_;
  std::string file_;
  std::set<std::string> matched_;
  std::map<std::string, std::string> suspect_words_;
  bool something_blocks_ = false;
  std::string open_map_;
  std::set<std::string> unmatched_;
  std::string unmatched_prefix_;
  std::set<std::string> told_;
};

}  // namespace mapgen
