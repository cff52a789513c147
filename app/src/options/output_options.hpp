#pragma once

#include <string>

#include "formats/write/writer.hpp"
#include "options/options.hpp"
#include "terminal/console.hpp"

namespace mapgen {

// -f, -o and the formats' own options, for every command that writes maps.
class OutputOptions {
 public:
  void declare(Options& options);
  // Chooses the format, and throws an Error for an option that it does not take.
  void settle(Console& console);

  const Format& format() const { return *format_; }
  const std::string& path() const { return path_; }
  const WriteOptions& values() const { return values_; }

 private:
  std::string format_name_;
  std::string path_;
  WriteOptions values_;
  bool fields_given_ = false;
  const Format* format_ = nullptr;
};

}  // namespace mapgen
