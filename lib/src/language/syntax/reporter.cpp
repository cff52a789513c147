#include "language/syntax/reporter.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <map>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

// For errors and for warnings, each. More would scroll the first, which matter most, off the
// screen.
constexpr int most_remarks = 30;
constexpr Location nowhere{std::numeric_limits<int>::max()};

bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

int characters_in(std::string_view text) {
  return static_cast<int>(text.size() -
                          std::count_if(text.begin(), text.end(), continues_character));
}

std::string shown(std::string_view text) {
  std::string spaced(text);
  std::replace(spaced.begin(), spaced.end(), '\t', ' ');
  return printable(spaced);
}

// Shows the bytes from `first` of a line, and only their surroundings if the line is long.
void add_excerpt(Diagnostic& diagnostic, std::string_view line, std::size_t first,
                 std::size_t length) {
  constexpr std::size_t longest = 120;
  std::size_t left = line.size() > longest && first > longest / 2 ? first - longest / 2 : 0;
  while (left < first && continues_character(line[left])) ++left;
  std::size_t right = std::min(line.size(), left + longest);
  while (right > first && right < line.size() && continues_character(line[right])) --right;

  const std::string before = (left > 0 ? "..." : "") + shown(line.substr(left, first - left));
  const int marked = characters_in(shown(line.substr(first, std::min(length, right - first))));
  diagnostic.excerpt =
      before + shown(line.substr(first, right - first)) + (right < line.size() ? "..." : "");
  diagnostic.underline =
      std::string(characters_in(before), ' ') + '^' + std::string(std::max(marked - 1, 0), '~');
}

}  // namespace

int Reporter::add_source(Source source, bool is_option) {
  if (!is_draft)
    source.text.erase(0, source.text.size() - without_byte_order_mark(source.text).size());
  File& file = files_.emplace_back(File{std::move(source), is_option, {0}});
  const std::string& text = file.source.text;
  for (int index = 0; index < std::ssize(text); ++index) {
    if (text[index] == '\n' || (text[index] == '\r' && text[index + 1] != '\n')) {
      file.line_starts.push_back(index + 1);
    }
  }
  return static_cast<int>(files_.size()) - 1;
}

Origin Reporter::origin(Location location) const {
  const std::vector<int>& starts = files_[location.file].line_starts;
  const auto line =
      std::upper_bound(starts.begin(), starts.end(), location.offset) - starts.begin();
  return {source(location.file).name, static_cast<int>(line)};
}

int Reporter::line_start(Location location) const {
  return *std::prev(std::ranges::upper_bound(files_[location.file].line_starts, location.offset));
}

std::string Reporter::where(Location location) const {
  const Origin line = origin(location);
  return printable(line.file) + ':' + std::to_string(line.line);
}

void Reporter::record(Remark remark) {
  int alike = 0;
  for (const Remark& earlier : remarks_) {
    // A structure that is used twice can show one mistake twice.
    if (earlier.location.file == remark.location.file &&
        earlier.location.offset == remark.location.offset && earlier.message == remark.message) {
      return;
    }
    if (earlier.is_error == remark.is_error) ++alike;
  }
  if (alike < most_remarks) {
    remarks_.push_back(std::move(remark));
  } else if (remark.is_error) {
    remarks_.push_back({nowhere, true, "stopped after " + std::to_string(alike) + " errors"});
    is_full_ = true;
    throw GiveUp{};
  }
}

void Reporter::error(Location location, std::string message, std::string hint) {
  ++errors_;
  if (is_quiet) return;
  if (const auto after = suspects.upper_bound({location.file, location.offset});
      is_trial && after != suspects.begin()) {
    SuspectComment& suspect = std::prev(after)->second;
    if (suspect.location.file == location.file &&
        location.offset <= suspect.location.offset + suspect.location.length) {
      suspect.is_cleared = true;
      return;
    }
  }
  record({location, true, std::move(message), std::move(hint)});
}

void Reporter::error(std::string message, std::string hint) {
  error(nowhere, std::move(message), std::move(hint));
}

void Reporter::warning(Location location, std::string message, std::string hint) {
  record({location, false, std::move(message), std::move(hint)});
}

void Reporter::give_up(Location location, std::string message, std::string hint) {
  error(location, std::move(message), std::move(hint));
  throw GiveUp{};
}

void Reporter::note_lookup(std::string_view name, Location location) {
  if (is_draft) lookups.push_back({std::string(name), origin(location)});
}

void Reporter::count_term(Location location, int weight) {
  terms_ += weight;
  if (terms_ > limits::definition_terms) {
    give_up(location, "the definition is past the limit of 2 million keys, values and operators");
  }
}

Diagnostic Reporter::describe(const Remark& remark) const {
  Diagnostic diagnostic{remark.is_error, source(0).name, 0, 0, remark.message, remark.hint};
  if (remark.location.file == nowhere.file) return diagnostic;
  const File& file = files_[remark.location.file];
  const int line = origin(remark.location).line;
  const int start = file.line_starts[line - 1];
  std::string_view text = std::string_view(file.source.text).substr(start);
  text = text.substr(0, text.find_first_of("\r\n"));
  const std::size_t first = std::min<std::size_t>(remark.location.offset - start, text.size());

  diagnostic.file = file.source.name;
  diagnostic.line = file.is_option ? 0 : line;
  diagnostic.column = characters_in(without_byte_order_mark(text.substr(0, first))) + 1;
  diagnostic.length = std::max(characters_in(text.substr(first, remark.location.length)), 1);
  if (!file.is_option) diagnostic.location = remark.location;
  add_excerpt(diagnostic, text, first, remark.location.length);
  return diagnostic;
}

std::vector<Diagnostic> Reporter::diagnostics() const {
  std::multimap<std::pair<int, int>, const Remark*> in_order;
  for (const Remark& remark : remarks_) {
    in_order.emplace(std::pair(remark.location.file, remark.location.offset), &remark);
  }
  std::vector<Diagnostic> result;
  result.reserve(in_order.size());
  for (const auto& entry : in_order) result.push_back(describe(*entry.second));
  return result;
}

}  // namespace mapgen
