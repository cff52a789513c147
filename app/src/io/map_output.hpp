#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <set>
#include <string>

#include "formats/write/pictures/contact_sheet.hpp"
#include "io/destination.hpp"
#include "options/output_options.hpp"

namespace mapgen {

struct Plan;

// Sends maps where the options say: one after another, onto a contact sheet, or each to a file.
// The files of a stack appear together, once its last level has been written.
class MapOutput {
 public:
  // The options must be resolved. Only for levels does {level} in the path mean anything.
  MapOutput(const OutputOptions& options, Console& console, bool has_levels = false);

  MapParts parts() const { return format_.parts(values_); }
  // Refuses at once what would fail after that many seeds of the plan were made.
  void expect(const Plan& plan, std::uint64_t count) const;

  void add(const Map& map);
  // Has `write` put something in the map's place. Not for a contact sheet.
  void add(const Map& map, const std::function<void(Output&)>& write);

  // Where can_prepare(), any thread may turn a map into bytes for add_prepared().
  bool can_prepare() const { return !sheet_ && !has_companion(); }
  void prepare(const Map& map, Output& bytes) const { format_.write(map, values_, bytes); }
  void add_prepared(std::uint64_t seed, std::string_view bytes);
  void flush() { buffer_.flush(); }

  // Until this, a file that holds every map does not appear; nor does it without a map.
  void finish();
  bool reader_left() const { return !files_.empty() && files_.front().reader_left(); }
  bool is_terminal() const {
    return !file_each_ && !files_.empty() && files_.front().is_terminal();
  }

 private:
  bool has_companion() const { return format_.companion != nullptr && values_.art == nullptr; }
  [[noreturn]] void refuse_several() const;
  std::string path_for(const std::string& label, int level = 0) const;
  void begin_map(const std::string& path);
  void finish_files();
  void write_companion(const Map& map, const std::string& path);

  const Format& format_;
  WriteOptions values_;
  std::string path_;
  bool has_levels_;
  bool file_each_;
  Console& console_;
  std::list<Destination> files_;      // not yet finished; the first takes the latest map
  std::set<std::string> companions_;  // the paths of those among them
  int latest_level_ = 0;
  Output buffer_;
  std::optional<ContactSheet> sheet_;
  std::uint64_t count_ = 0;
  std::set<std::string> paths_;  // that add() has written, as read maps can repeat a seed
};

}  // namespace mapgen
