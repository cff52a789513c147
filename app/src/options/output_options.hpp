#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/write/art.hpp"
#include "formats/write/writer.hpp"
#include "options/options.hpp"
#include "terminal/console.hpp"

namespace mapgen {

// -f, -o and the formats' own options, for every command that writes maps.
class OutputOptions {
 public:
  // Adds the format `struct`, which the command must write itself. Call it before declare().
  void offer_stamps() { offers_stamps_ = true; }
  void declare(Options& options);
  // Chooses the format and loads the tileset. Throws an Error for an option that does not apply.
  void resolve(Console& console);

  bool wants_stamps() const;
  const Format& format() const { return *format_; }
  const std::string& path() const { return path_; }
  const WriteOptions& values() const { return values_; }

 private:
  void load_art(Console& console);

  std::string format_name_;
  std::string path_;
  WriteOptions values_;
  bool fields_given_ = false;
  bool offers_stamps_ = false;
  const Format* format_ = nullptr;
  std::optional<std::string> tileset_;
  std::vector<std::string> art_pairs_;
  std::unique_ptr<Art> art_;
};

}  // namespace mapgen
