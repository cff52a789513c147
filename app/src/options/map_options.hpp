#pragma once

#include <memory>
#include <optional>
#include <string>

#include "formats/read/read_run.hpp"
#include "io/input_file.hpp"
#include "language/load.hpp"
#include "options/options.hpp"
#include "terminal/console.hpp"

namespace mapgen {

// --input, --walls and their kin, for every command that reads maps.
class MapOptions {
 public:
  void declare(Options& options);
  // Throws an Error if one was given, for a command that got a DEF instead of --maps.
  void refuse_if_given() const;
  // For a command that gives no verdict, and so reads a doubtful map with a warning.
  void give_no_verdict() { values_.gives_verdict = false; }
  bool gives_verdict() const { return values_.gives_verdict; }
  // Has an editor's level tell the ground under every thing, in Map::under.
  void keep_ground() { values_.keeps_ground = true; }
  // An expression or a name that will be asked of the maps, so that no object in it is left out.
  void ask(const std::string& question) { values_.questions.push_back(question); }
  // Has all files from here on judged together. The caller concludes the run.
  ReadRun& share_run(Console& console);
  // Hands --set to the legend. Throws an Error if it was given, and --legend was not.
  void set_params(const LoadOptions& given) const;
  // The first call loads --legend, and throws an Error if it is wrong.
  const ReadOptions& values(Console& console) const;
  const std::optional<std::string>& legend() const { return legend_; }
  const std::optional<Quest>& quest() const { return quest_; }

 private:
  mutable ReadOptions values_;
  mutable decltype(LoadOptions::params) params_;
  std::optional<std::string> legend_;
  std::optional<Quest> quest_;
};

// The maps of one file, or of standard input for "-". Warnings and notes go to the console.
class MapFile {
 public:
  MapFile(const std::string& path, const MapOptions& options, Console& console);

  // False at the end. Throws an Error if a map is malformed, or if the file holds none.
  bool next(Map& map);
  // Where the latest map begins, from 1.
  std::int64_t line() const { return reader_->line(); }
  // What the file calls the latest map, if anything.
  const std::string& title() const { return reader_->title(); }

 private:
  InputFile file_;
  std::optional<Quest> quest_;
  std::unique_ptr<MapReader> reader_;
};

}  // namespace mapgen
