#include "options/output_options.hpp"

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen {

void OutputOptions::declare(Options& options) {
  options.choice({"-f,--format", "FORMAT", "By -o's extension, or one of"}, format_names(),
                 format_name_);
  options.value({"-o,--output", "FILE", "Write here; with {seed} in it, a file for each map"},
                [&](const std::string& word) {
                  if (word.empty()) throw Error("the file's name is empty");
                  path_ = word;
                });
  options.value({"--fields", "LIST", "json: keep only these of " + list_of(field_names, "and")},
                [&](const std::string& word) {
                  values_.fields = parse_fields(word);
                  fields_given_ = true;
                });
  options.flag("--wide", "rounded: two columns for each cell", values_.wide);
  options.flag("--rounded", "png: round the walls", values_.rounded);
  options.number({"--scale", "N", "png, tiled: pixels for each cell (default 8, 16)"}, 1,
                 WriteOptions::largest_scale, values_.scale);
}

void OutputOptions::settle(Console& console) {
  format_ = format_name_.empty() ? format_for_file(path_) : find_format(format_name_);
  if (format_ == nullptr) {
    format_ = &format_table().front();
    const std::string extension = std::filesystem::path(path_).extension();
    if (!extension.empty()) {
      console.warning("no format goes by " + in_quotes(extension) + ", so this is " +
                      std::string(format_->name) + "; -f chooses another");
    }
  }
  const auto only_for = [&](bool given, const std::string& option,
                            const std::vector<std::string_view>& formats) {
    if (!given || std::find(formats.begin(), formats.end(), format_->name) != formats.end()) return;
    throw Error(option + " is for -f " + list_of(formats) + ", not " + std::string(format_->name));
  };
  only_for(fields_given_, "--fields", {"json"});
  only_for(values_.wide, "--wide", {"rounded"});
  only_for(values_.rounded, "--rounded", {"png"});
  only_for(values_.scale.has_value(), "--scale", {"png", "tiled"});
}

}  // namespace mapgen
